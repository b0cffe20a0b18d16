//! What several of these screens are made of.

use merels_engine::{Position, Side};
use merels_game::position_query;
use yew::prelude::*;

use crate::state::route::{Route, Screen};
use crate::ui::i18n::t;
use crate::ui::{Icon, icon};
use crate::widgets::board::man_icon;

/// What a screen with several addresses is told.
#[derive(Properties, PartialEq)]
pub struct RouteProps {
    pub route: Route,
}

/// The address of the analysis board with a position on it.
pub fn analysis_of(position: &Position) -> String {
    [Screen::Analysis.href(), position_query(position)].join("?")
}

/// A list item that leads to a lesson or a puzzle.
pub fn entry(href: String, picture: Html, title: String, detail: String, is_done: bool) -> Html {
    html! {
        <li><a class="card entry" {href}>
            { picture }
            <span>
                <b>{ title }</b>{ " " }<small>{ detail }</small>{ " " }
                if is_done { <span class="tag success">{ icon(Icon::CHECK) }{ t!("practice-done") }</span> }
            </span>
        </a></li>
    }
}

/// What a board does not show of a position: the men in hand, and who flies.
pub fn supplies(position: &Position) -> Html {
    let supply = |side: Side| {
        let text = match position.hand(side) {
            0 if position.flies(side) => t!("seat-flying", count = position.total(side)),
            0 => t!("seat-on-board", count = position.total(side)),
            count => t!("seat-hand", count = count),
        };
        html! { <span>{ man_icon(side) }<b>{ t!("side", side = side) }</b>{ " " }{ text }{ " " }</span> }
    };
    html! { <p class="supplies">{ for Side::BOTH.map(supply) }</p> }
}

/// A bar that is filled to `done` parts of `all`, with its caption.
pub fn meter(caption: String, done: usize, all: usize) -> Html {
    html! {
        <span class="meter">
            { caption }<progress aria-hidden="true" value={done.to_string()} max={all.to_string()} />
        </span>
    }
}
