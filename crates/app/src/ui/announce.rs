//! Speaking to a screen reader.

use std::cell::Cell;

use crate::browser::{dom, time};

/// Enough for everything that one turn says; older lines have been spoken and would only pile up.
const LINES_KEPT: u32 = 6;
/// By then a screen reader has surely taken a line into its queue.
const HEARD_AFTER_MS: u64 = 2000;

thread_local! {
    static LAST_SPOKEN_AT: Cell<u64> = const { Cell::new(0) };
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
    LAST_SPOKEN_AT.set(time::steady());
    if region.child_element_count() > LINES_KEPT
        && let Some(oldest) = region.first_element_child()
    {
        oldest.remove();
    }
}

/// Removes what has been said, which someone who reads a new screen line by line would meet at its end.
pub fn forget_announcements() {
    if time::steady() > LAST_SPOKEN_AT.get() + HEARD_AFTER_MS
        && let Some(region) = dom::find("#announcements")
    {
        region.set_text_content(None);
    }
}
