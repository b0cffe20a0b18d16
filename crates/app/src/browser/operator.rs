//! What the operator of this site's own server tells its players.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::dom;

#[wasm_bindgen]
extern "C" {
    type Response;

    fn fetch(address: &str, options: &Object) -> Promise;

    #[wasm_bindgen(method)]
    fn json(this: &Response) -> Promise;
}

/// The server's `--contact` and `--notice`.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Operator {
    /// How to reach them.
    pub contact: Option<String>,
    /// Anything else, in lines of plain text.
    pub notice: Option<String>,
}

/// Offline, it is what the browser last saw. A static host has nothing to ask.
pub async fn ask() -> Option<Operator> {
    dom::find("meta[name=merels-server][content='./']")?;
    match get("default").await {
        None => get("force-cache").await,
        fresh => fresh,
    }
}

async fn get(cache: &str) -> Option<Operator> {
    let options = Object::new();
    Reflect::set(&options, &"cache".into(), &cache.into()).ok()?;
    let response = JsFuture::from(fetch("operator", &options)).await.ok()?;
    let json = response.unchecked_into::<Response>().json();
    let answer = JsFuture::from(json).await.ok()?;
    let field = |name: &str| {
        let text = Reflect::get(&answer, &name.into()).ok()?.as_string();
        text.filter(|text| !text.is_empty())
    };
    Some(Operator {
        contact: field("contact"),
        notice: field("notice"),
    })
}
