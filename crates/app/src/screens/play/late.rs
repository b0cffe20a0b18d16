//! The parts of the game screen that a first move does not need, and so arrive with the later code.

use std::rc::Rc;

use merels_game::Session;
use yew::prelude::*;

use super::advice::Advice;
use super::send::SendButton;
use crate::widgets::share::share_sheet;

/// A part of the game screen.
#[derive(Clone, Copy)]
pub enum LatePart {
    /// The rating and the next step on the result card.
    Advice,
    /// The content of the dialog that shares the game.
    Share,
    /// The button that sends a game by link.
    Send,
}

/// Draws a part, or else gives what may stand in for it while its code is on the way.
pub type DrawLate = Callback<(LatePart, Rc<Session>), Result<Html, Html>>;

/// Only the later code may call this.
pub fn draw_late_part(part: LatePart, session: &Rc<Session>) -> Html {
    match part {
        LatePart::Advice => html! { <Advice {session} /> },
        LatePart::Send => html! { <SendButton {session} /> },
        LatePart::Share => {
            let ply = session.shown_ply();
            let shown = (ply, session.game().positions()[ply]);
            share_sheet(&session.saved().clone().without_undone(), Some(shown))
        }
    }
}
