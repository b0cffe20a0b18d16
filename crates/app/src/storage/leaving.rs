//! Leaves no transaction open in a page that the player has left. WebKit freezes such a page with
//! its locks held, and the next visit would wait for ever. The journal has whatever is cut off.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Promise;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{EventTarget, IdbTransaction};

use crate::ui::dom;

thread_local! {
    static OPEN: RefCell<Vec<IdbTransaction>> = const { RefCell::new(Vec::new()) };
    /// Pending from leaving the page until coming back to it.
    static RETURN: RefCell<Option<Promise>> = const { RefCell::new(None) };
    /// Capturing, so that it runs before the listener that saves a paused clock.
    static ON_LEAVING: EventListener = EventListener::new_with_options(
        &dom::window(),
        "pagehide",
        EventListenerOptions::run_in_capture_phase(),
        |_| {
            RETURN.set(Some(first_of(&dom::window(), &["pageshow"])));
            for transaction in OPEN.take() {
                transaction.abort().ok();
            }
        },
    );
}

fn first_of(target: &EventTarget, events: &[&str]) -> Promise {
    Promise::new(&mut |resolve, _| {
        for event in events {
            target
                .add_event_listener_with_callback(event, &resolve)
                .ok();
        }
    })
}

/// Waits while the player is away.
pub async fn until_here() {
    if let Some(returned) = RETURN.with_borrow(Clone::clone) {
        JsFuture::from(returned).await.ok();
    }
}

/// Aborts the transaction if the page is left before it has finished.
pub fn watch(transaction: &IdbTransaction) {
    ON_LEAVING.with(|_| ());
    let (transaction, finished) = (
        transaction.clone(),
        first_of(transaction, &["complete", "abort"]),
    );
    OPEN.with_borrow_mut(|open| open.push(transaction.clone()));
    spawn_local(async move {
        JsFuture::from(finished).await.ok();
        OPEN.with_borrow_mut(|open| open.retain(|other| *other != transaction));
    });
}
