//! What a screen has reached, such as a solved puzzle or a search.
//!
//! It is kept in the screen's entry of the browser's history, beside the address. So it outlasts Back
//! and a reload, and a screen that is opened by a link starts afresh.

use std::fmt::Display;
use std::str::FromStr;

use merels_game::Fields;

use super::route;
use crate::browser::dom;

/// An entry may outlast an update. One of another version counts as empty.
const VERSION: &str = "1";

fn entry() -> Fields {
    let state = dom::window().history().and_then(|history| history.state());
    let text = state.ok().and_then(|state| state.as_string());
    let fields = Fields::decode(&text.unwrap_or_default());
    match fields.get("v") {
        Some(VERSION) => fields,
        _ => Fields::default(),
    }
}

/// What was kept under this name when the player was last here.
pub fn recall<T: FromStr>(name: &str) -> Option<T> {
    entry().get(name)?.parse().ok()
}

/// Keeps a value for the player's return. Does nothing once the player has left that visit.
pub fn keep(visit: u32, name: &str, value: &dyn Display) {
    let (mut fields, value) = (entry(), value.to_string());
    // Browsers limit how often the history may be written.
    if route::current().visit != visit || fields.get(name) == Some(&value) {
        return;
    }
    fields.put("v", VERSION);
    fields.put(name, value);
    let (history, state) = (dom::window().history(), fields.to_string().into());
    history.and_then(|it| it.replace_state(&state, "")).ok();
}
