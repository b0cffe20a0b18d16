//! What buttons in several parts of the game screen share.

use merels_game::{Event, Session};
use yew::prelude::*;

use super::situation::match_goes_on;
use crate::browser::dom;
use crate::state::game::dispatch;
use crate::ui::i18n::t;
use crate::ui::{Button, button};

/// The button for the next game with the same opponent.
pub fn rematch(session: &Session) -> Button {
    let label = if match_goes_on(session) {
        t!("result-next-game")
    } else {
        t!("rematch")
    };
    button(label)
}

pub fn give_up_label(is_abortable: bool) -> String {
    if is_abortable {
        t!("abort")
    } else {
        t!("resign")
    }
}

/// For a button that goes away once it is pressed.
pub fn dispatch_and_refocus(event: Event) -> Callback<()> {
    Callback::from(move |()| {
        dispatch(event.clone());
        dom::focus_screen();
    })
}
