//! Coming back to the place where a page was left.
//!
//! The browser does this by itself only for a page that is there at once, and the guide's are fetched.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;

use crate::browser::dom;
use crate::state::reached;

/// Browsers limit how often the history may be written, so that waits until scrolling has stopped.
const REST_MS: u32 = 200;

/// Scrolls to where this entry of the history was left. False if it has not been read before.
pub fn restore() -> bool {
    let top = reached::recall("top");
    if let Some(top) = top {
        dom::window().scroll_to_with_x_and_y(0.0, top);
    }
    top.is_some()
}

/// Keeps the place in this visit's entry of the history, until the result is dropped.
pub fn remember(visit: u32) -> [EventListener; 2] {
    let save = move || {
        if let Ok(top) = dom::window().scroll_y() {
            reached::keep(visit, "top", &(top as i32));
        }
    };
    let (document, rest) = (dom::document(), Cell::new(None));
    let before_links = EventListenerOptions::run_in_capture_phase();
    [
        EventListener::new(&document, "scroll", move |_| {
            rest.set(Some(Timeout::new(REST_MS, save)))
        }),
        EventListener::new_with_options(&document, "click", before_links, move |_| save()),
    ]
}
