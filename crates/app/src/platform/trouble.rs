//! What keeps the computer from answering. The request waits, and the player is told.

use std::cell::Cell;

use gloo_events::EventListener;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::files::LoadError;
use super::signal;
use crate::ui::dom;

const RETRY: &str = "merels-retry";

#[derive(Clone, Copy)]
pub enum Trouble {
    /// Master's knowledge is still on its way.
    Downloading,
    Knowledge(LoadError),
    Engine(LoadError),
    /// One worker after another has died.
    Dying,
}

thread_local! {
    static CURRENT: Cell<Option<Trouble>> = const { Cell::new(None) };
}

pub fn current() -> Option<Trouble> {
    CURRENT.get()
}

/// Wakes everything that waits in [`until_retry`].
pub fn retry() {
    signal::send(RETRY);
}

/// Shows a trouble for as long as it lives, so a cancelled request leaves no message behind.
pub struct Report;

impl Report {
    pub fn new(trouble: Trouble) -> Self {
        set(Some(trouble));
        Self
    }
}

impl Drop for Report {
    fn drop(&mut self) {
        set(None);
    }
}

fn set(trouble: Option<Trouble>) {
    CURRENT.set(trouble);
    signal::send(signal::DOWNLOAD);
}

/// Waits until the player asks to try again, or the network comes back.
pub async fn until_retry() {
    let mut listeners = Vec::new();
    let woken = Promise::new(&mut |wake, _| {
        for name in [RETRY, "online"] {
            let wake = wake.clone();
            listeners.push(EventListener::new(&dom::window(), name, move |_| {
                wake.call0(&JsValue::NULL).ok();
            }));
        }
    });
    JsFuture::from(woken).await.ok();
}

/// Reports `trouble` until it is time to try again.
pub async fn report_until_retry(trouble: Trouble) {
    let _report = Report::new(trouble);
    until_retry().await;
}
