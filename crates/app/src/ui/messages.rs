//! Passing messages: spoken to a screen reader, or shown for a moment.

use std::cell::Cell;

use gloo_timers::callback::Timeout;

use super::dom;

const TOAST_MS: u32 = 4000;
/// Enough for everything that one turn says; older lines have been spoken and would only pile up.
const LINES_KEPT: u32 = 6;

thread_local! {
    static TOAST_TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// Has a screen reader say `text` after what it is saying now, even if it has just said the same.
pub fn announce(text: &str) {
    let (Some(region), Ok(line)) = (
        dom::find("#announcements"),
        dom::document().create_element("p"),
    ) else {
        return;
    };
    line.set_text_content(Some(text));
    region.append_child(&line).ok();
    if region.child_element_count() > LINES_KEPT
        && let Some(oldest) = region.first_element_child()
    {
        oldest.remove();
    }
}

/// Shows `text` for a moment at the foot of the screen, and announces it.
pub fn toast(text: &str) {
    announce(text);
    if let Some(toast) = dom::find("#toast") {
        toast.set_text_content(Some(text));
        toast.set_hidden(false);
        TOAST_TIMER.set(Some(Timeout::new(TOAST_MS, move || toast.set_hidden(true))));
    }
}
