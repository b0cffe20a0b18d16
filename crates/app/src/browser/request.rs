//! A plain request to the server.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::socket;

const PATIENCE_MS: u32 = 10_000;

#[wasm_bindgen]
extern "C" {
    type Response;

    fn fetch(address: &str, options: &Object) -> Promise;

    #[wasm_bindgen(js_namespace = AbortSignal)]
    fn timeout(ms: u32) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn status(this: &Response) -> u16;

    #[wasm_bindgen(method)]
    fn text(this: &Response) -> Promise;
}

/// Gets `path` from the server for live games, or posts `body` to it, and gives the answer.
pub async fn ask_server(path: &str, body: Option<&str>) -> Option<String> {
    let address = socket::server()?.replacen("ws", "http", 1) + path;
    match body {
        Some(body) => fetch_text(&address, &[("method", "POST"), ("body", body)]).await,
        None => fetch_text(&address, &[]).await,
    }
}

/// `None` if the server, or a proxy for it, has failed.
pub(super) async fn fetch_text(address: &str, settings: &[(&str, &str)]) -> Option<String> {
    let options = Object::new();
    let set = |name: &str, value: JsValue| Reflect::set(&options, &name.into(), &value).ok();
    set("signal", timeout(PATIENCE_MS))?;
    for &(name, value) in settings {
        set(name, value.into())?;
    }
    let response = JsFuture::from(fetch(address, &options)).await.ok()?;
    let response: Response = response.unchecked_into();
    let text = JsFuture::from(response.text()).await.ok()?.as_string();
    text.filter(|_| response.status() < 500)
}
