//! The address of a puzzle, and the page for one that names none.

use merels_learn::{Choice, ListedPuzzle};
use yew::prelude::*;

use crate::state::route::Screen;
use crate::ui::i18n::t;
use crate::ui::{button, page};

/// The path that stands for today's puzzle.
pub const DAILY: &str = "daily";

pub fn daily_address() -> String {
    [&Screen::Puzzles.href(), "/", DAILY].concat()
}

/// A puzzle's address. The choice travels with it, and decides which puzzle comes next.
pub fn address(entry: &ListedPuzzle, choice: Choice) -> String {
    format!(
        "{}/{:x}{}",
        Screen::Puzzles.href(),
        entry.id,
        choice.query()
    )
}

pub fn unknown(id: &str) -> Html {
    let content = html! {
        <>
            <p class="notice error" role="alert">{ t!("puzzle-unknown", id = id) }</p>
            <div class="row">{ button(t!("puzzles-all")).primary().to(Screen::Puzzles.href()) }</div>
        </>
    };
    page(t!("nav-puzzles").into(), content)
}
