//! `#/print`: sheets of paper as they will be printed, under the choices that shape them.

mod board;
mod game;
mod paper;
mod worksheet;

use yew::prelude::*;

use crate::state::route::Route;
use crate::widgets::problems::not_found;

/// What the route names.
pub fn print(route: &Route) -> Html {
    match route.path.as_str() {
        "" => html! { <worksheet::WorksheetScreen route={route.clone()} /> },
        "board" => board::screen(route),
        "game" => html! { <game::GameScreen route={route.clone()} /> },
        _ => not_found(route),
    }
}
