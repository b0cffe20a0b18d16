//! `#/embed`: a game, a study or a puzzle in a frame of someone else's page. Nothing here is stored,
//! and nothing stored is read.

mod frame;
mod puzzle;
mod study;

use merels_game::Fields;
use yew::prelude::*;

use crate::state::route::Route;
use puzzle::EmbeddedPuzzle;
use study::EmbeddedStudy;

/// What the route names.
pub fn embed(route: &Route) -> Html {
    let key = route.visit;
    match Fields::decode(&route.query).get("puzzle") {
        Some(id) => html! { <><EmbeddedPuzzle {key} id={id.to_owned()} /></> },
        None => html! { <><EmbeddedStudy {key} query={&route.query} /></> },
    }
}
