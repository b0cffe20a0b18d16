//! The game's keyboard shortcuts.

use std::rc::Rc;

use merels_engine::Side;
use merels_game::{Event, Session};
use yew::prelude::*;

use super::clock;
use super::open_dialog::{GameDialog, OpenDialog};
use crate::browser::time;
use crate::state::game::{self, dispatch};
use crate::state::site::late::{call_when_here, late};
use crate::state::{hint, settings};
use crate::ui::announce;
use crate::ui::i18n::t;
use crate::widgets::board::{Scene, describe};
use crate::widgets::shortcuts;

/// The list of the game's shortcuts.
pub fn shortcuts() -> Html {
    shortcuts::table(&[
        (&["U", "Ctrl+Z"], "undo"),
        (&["R", "Ctrl+Y"], "redo"),
        (&["H"], "hint"),
        (&["P"], "pause"),
    ])
}

#[hook]
pub fn use_keys(session: &Rc<Session>, show: Callback<Option<OpenDialog>>) {
    let drawn = use_mut_ref(|| Rc::clone(session));
    drawn.replace(Rc::clone(session));
    use_effect_with((), move |()| {
        let listener = shortcuts::listen(Box::new(move |key, event| {
            let session = Rc::clone(&drawn.borrow());
            press(&session, key, event, &show);
        }));
        || drop(listener)
    });
}

fn press(session: &Session, key: &str, event: &KeyboardEvent, show: &Callback<Option<OpenDialog>>) {
    match (event.ctrl_key() || event.meta_key(), key) {
        (true, "z") if event.shift_key() => dispatch(Event::Redo),
        (true, "z") => undo(session),
        (true, "y") => dispatch(Event::Redo),
        (true, _) => return,
        (_, "arrowleft") => game::browse_by(-1),
        (_, "arrowright") => game::browse_by(1),
        (_, "home") => dispatch(Event::Browse(0)),
        (_, "end") => dispatch(Event::Browse(usize::MAX)),
        (_, "escape") => dispatch(Event::Cancel),
        (_, "u") => undo(session),
        (_, "r") => dispatch(Event::Redo),
        (_, "p") if session.setup().time_control.is_some() => game::toggle_pause(),
        (_, "h") => hint::ask(),
        (_, "s") => call_when_here(read_position),
        (_, "t") => settings::turn_board(),
        (_, "?") => show.emit(Some(GameDialog::Shortcuts.into())),
        _ => return,
    }
    event.prevent_default();
}

fn undo(session: &Session) {
    if session.setup().strict {
        game::say(t!("refusal-strict"));
    } else {
        dispatch(Event::Undo);
    }
}

late! {
    #[part(play)]
    fn read_position() -> () {
        if let Some(session) = game::session() {
            announce(&position_in_words(&session));
        }
    }
}

/// All that the screen shows of the position: men, hands, clocks and turn.
pub fn position_in_words(session: &Session) -> String {
    if session.pause().is_some() {
        return t!("refusal-paused");
    }
    let view = session.view();
    let mut sentences = vec![describe(&Scene::from(&view))];
    for side in Side::BOTH {
        if view.hands != [0; 2] {
            sentences.push(t!(
                "said-hand",
                side = side,
                count = view.hands[side.index()]
            ));
        }
        let left = session.time_left(side, time::steady());
        sentences
            .extend(left.map(|ms| t!("said-time", side = side, time = clock::face(ms, false))));
    }
    sentences.push(
        match session.outcome().filter(|_| session.browsing().is_none()) {
            Some(outcome) => crate::ui::wording::result(outcome),
            None => t!("status-turn", side = view.turn),
        },
    );
    sentences.join(" ")
}
