//! What the game screen takes from the code of the other screens.

use std::rc::Rc;

use merels_game::Session;
use yew::prelude::*;

use super::advice::Advice;
use super::send::SendButton;
use crate::state::site::late::late;
use crate::widgets::share::share_sheet;

late! {
    /// The rating and the next step, on the result card.
    #[part(later)]
    pub fn advice(session: &Rc<Session>) -> Html {
        html! { <Advice {session} /> }
    }

    /// The button that sends a game by link.
    #[part(later)]
    pub fn send_button(session: &Rc<Session>) -> Html {
        html! { <SendButton {session} /> }
    }

    /// The content of the dialog that shares the game.
    #[part(later)]
    pub fn share(session: &Session) -> Html {
        let ply = session.shown_ply();
        let shown = (ply, session.game().positions()[ply]);
        share_sheet(&session.saved().clone().without_undone(), Some(shown))
    }
}
