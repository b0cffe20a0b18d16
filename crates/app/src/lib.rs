//! The Merels web page.
//!
//! A tap travels from a component to `merels-game`, comes back as effects, and those are run by the modules that
//! wrap the browser's services. No rule of the game is written here.

pub mod archive;
pub mod board;
pub mod coach;
mod editor;
pub mod feedback;
pub mod i18n;
pub mod later;
mod learn;
pub mod platform;
pub mod play;
pub mod route;
mod screens;
pub mod settings;
pub mod setup;
mod share;
mod shell;
pub mod storage;
pub mod table;
pub mod ui;
pub mod wording;

use wasm_bindgen::UnwrapThrowExt;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Shows the app in the document's `#app`.
pub fn start() {
    platform::start();
    archive::accept_drops();
    table::lay();
    feedback::unlock_on_gestures();
    let root = ui::dom::find("#app").unwrap_throw();
    yew::Renderer::<shell::App>::with_root(root.into()).render();
}
