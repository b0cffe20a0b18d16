//! Events on the window, by which services and scripts tell components that something changed.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::ui::dom;

/// The browser has made or withdrawn its offer to install.
pub const INSTALL: &str = "merels-install";
/// A new release is ready.
pub const UPDATE: &str = "merels-update";
/// A download has moved on, or something has started or stopped waiting for one.
pub const DOWNLOAD: &str = "merels-download";

pub fn send(name: &str) {
    if let Ok(event) = Event::new(name) {
        dom::window().dispatch_event(&event).ok();
    }
}

/// Draws the component again at each such event.
#[hook]
pub fn use_signal(name: &'static str) {
    let redraw = use_force_update();
    // Not an effect: on a busy device Yew pauses before those, and an event could pass meanwhile.
    use_memo((), move |()| {
        EventListener::new(&dom::window(), name, move |_| redraw.force_update())
    });
}
