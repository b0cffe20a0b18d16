//! The system's notifications. Phones show them only for a service worker, and `sw.js` answers a tap on one.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::dom;

#[wasm_bindgen]
extern "C" {
    type Registration;

    #[wasm_bindgen(catch, js_namespace = Notification, js_name = requestPermission)]
    fn request_permission() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"], js_name = getRegistration)]
    fn registration() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, method, js_name = showNotification)]
    fn show(this: &Registration, title: &str, options: &Object) -> Result<Promise, JsValue>;
}

/// There are none over plain HTTP, nor in Safari on a phone unless the app is installed.
pub fn are_possible() -> bool {
    dom::window().is_secure_context()
        && Reflect::has(&dom::window(), &"Notification".into()) == Ok(true)
}

/// Has the browser ask the player, and says whether they may be shown.
pub async fn ask() -> bool {
    let answer = async { JsFuture::from(request_permission()?).await };
    answer.await.is_ok_and(|answer| answer == "granted")
}

/// Shows one that leads to `address`, in place of an earlier one that did.
pub async fn show(title: &str, body: &str, address: &str) -> Result<(), JsValue> {
    let options = Object::new();
    for (name, value) in [("body", body), ("tag", address)] {
        Reflect::set(&options, &name.into(), &value.into())?;
    }
    Reflect::set(&options, &"renotify".into(), &true.into())?;
    let registration: Registration = JsFuture::from(registration()?).await?.unchecked_into();
    JsFuture::from(registration.show(title, &options)?)
        .await
        .map(drop)
}
