//! Keeping the screen on.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use crate::ui::dom;

// web-sys has these only behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Keeps the screen on until it is dropped.
struct Lock(Sentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Keeps the screen on while `wanted` holds and the component is shown, where the browser can.
#[hook]
pub fn use_wake_lock(wanted: bool) {
    use_effect_with(wanted, |&wanted| {
        let held = Rc::new(RefCell::new(None));
        let acquire = move || {
            let held = held.clone();
            yew::platform::spawn_local(async move {
                if let Ok(asking) = request("screen")
                    && let Ok(sentinel) = JsFuture::from(asking).await
                {
                    held.replace(Some(Lock(sentinel.unchecked_into())));
                }
            });
        };
        // The browser takes the lock away whenever the page is hidden. The listener owns it until then.
        let listener = wanted.then(|| {
            acquire();
            EventListener::new(&dom::document(), "visibilitychange", move |_| acquire())
        });
        || drop(listener)
    });
}
