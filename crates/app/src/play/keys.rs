//! The game's keyboard shortcuts. The board has keys of its own, and sees them first.

use gloo_events::{EventListener, EventListenerOptions};
use merels_engine::Side;
use merels_game::{Event, Session};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::dialogs::Sheet;
use super::{clock, record};
use crate::board::{Scene, describe};
use crate::i18n::t;
use crate::settings;
use crate::table::{self, dispatch};
use crate::ui::{announce, dom};

/// Keys, and the end of the id of the message that says what they do.
type Row = (&'static [&'static str], &'static str);

/// What a game and the analysis board have in common.
const COMMON: [Row; 10] = [
    (&["Tab"], "board"),
    (&["←", "↑", "↓", "→"], "points"),
    (&["Enter"], "choose"),
    (&["Esc"], "cancel"),
    (&["A–G"], "type"),
    (&["S"], "position"),
    (&["←", "→"], "step"),
    (&["Home", "End"], "ends"),
    (&["T"], "turn"),
    (&["?"], "list"),
];

/// The list of the game's shortcuts.
pub fn shortcuts() -> Html {
    table_with(&[
        (&["U", "Ctrl+Z"], "undo"),
        (&["R", "Ctrl+Y"], "redo"),
        (&["H"], "hint"),
        (&["P"], "pause"),
    ])
}

/// The list of the common shortcuts and a screen's own.
pub fn table_with(own: &[Row]) -> Html {
    let row = |&(keys, id): &Row| {
        let keys = keys
            .iter()
            .map(|&key| html! { <><kbd>{ key }</kbd>{ " " }</> });
        html! { <tr><th scope="row">{ for keys }</th><td>{ t!(&format!("shortcut-{id}")) }</td></tr> }
    };
    html! { <table class="shortcuts small"><tbody>{ for COMMON.iter().chain(own).map(row) }</tbody></table> }
}

#[hook]
pub fn use_keys(show: Callback<Option<Sheet>>) {
    use_effect_with((), move |()| {
        let listener = listen(Box::new(move |key, event| {
            if let Some(session) = table::session() {
                press(&session, key, event, &show);
            }
        }));
        || drop(listener)
    });
}

/// Hears a key, in lower case.
pub type Shortcuts = Box<dyn Fn(&str, &KeyboardEvent)>;

/// Passes on the keys that no dialog, field or board wants, and sends a move's letters to their field.
pub fn listen(shortcuts: Shortcuts) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&dom::window(), "keydown", options, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        if event.default_prevented() || event.alt_key() || dom::find("dialog[open]").is_some() {
            return;
        }
        let key = event.key().to_ascii_lowercase();
        let in_field = dom::find("input:focus").is_some();
        match key.as_str() {
            "escape" if in_field => dom::focus(".point[tabindex='0']"),
            _ if in_field => {}
            _ if event.ctrl_key() || event.meta_key() => shortcuts(&key, event),
            _ if key.len() == 1 && !settings::current().letter_keys => {}
            // The letter is left to land in the field.
            "a" | "b" | "c" | "d" | "e" | "f" | "g" | "x" => dom::focus(record::TYPED_MOVE),
            _ => shortcuts(&key, event),
        }
    })
}

fn press(session: &Session, key: &str, event: &KeyboardEvent, show: &Callback<Option<Sheet>>) {
    let shown = session.shown_ply();
    match (event.ctrl_key() || event.meta_key(), key) {
        (true, "z") if event.shift_key() => dispatch(Event::Redo),
        (true, "z") => dispatch(Event::Undo),
        (true, "y") => dispatch(Event::Redo),
        (true, _) => return,
        (_, "arrowleft") => dispatch(Event::Browse(shown.saturating_sub(1))),
        (_, "arrowright") => dispatch(Event::Browse(shown + 1)),
        (_, "home") => dispatch(Event::Browse(0)),
        (_, "end") => dispatch(Event::Browse(usize::MAX)),
        (_, "escape") => dispatch(Event::Cancel),
        (_, "u") => dispatch(Event::Undo),
        (_, "r") => dispatch(Event::Redo),
        (_, "p") if session.pause().is_some() => dispatch(Event::Resume),
        (_, "p") if session.setup().time_control.is_some() => dispatch(Event::Pause),
        (_, "h") => crate::coach::ask_for_hint(),
        (_, "s") => announce(&position_in_words(session)),
        (_, "t") => settings::turn_board(),
        (_, "?") => show.emit(Some(Sheet::Shortcuts)),
        _ => return,
    }
    event.prevent_default();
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
        let left = session.time_left(side, table::now());
        sentences
            .extend(left.map(|ms| t!("said-time", side = side, time = clock::face(ms, false))));
    }
    sentences.push(
        match session.outcome().filter(|_| session.browsing().is_none()) {
            Some(outcome) => crate::wording::result(outcome),
            None => t!("status-turn", side = view.turn),
        },
    );
    sentences.join(" ")
}
