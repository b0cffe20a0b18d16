//! A message that is shown for a moment.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::store::use_changes;
use super::stores;
use crate::ui::announce;

const SHOWN_MS: u32 = 4000;

pub(super) struct Toast {
    text: AttrValue,
    _expiry: Timeout,
}

/// Shows `text` for a moment at the foot of the screen, and announces it.
pub fn toast(text: &str) {
    announce(text);
    stores().toast.set(Some(Toast {
        text: Rc::<str>::from(text).into(),
        _expiry: Timeout::new(SHOWN_MS, || stores().toast.set(None)),
    }));
}

/// Takes the message away, as when the player has gone to what it tells of.
pub fn dismiss() {
    stores().toast.set(None);
}

/// The message to show, if any.
#[hook]
pub fn use_toast() -> Option<AttrValue> {
    use_changes(stores().toast.listeners());
    stores()
        .toast
        .read(|toast| Some(toast.as_ref()?.text.clone()))
}
