//! The Merels web page, in layers. Each imports only from those below it, and no screen from
//! another; `crates/site/tests/structure` holds it so.
//!
//! | Layer | Holds |
//! |---|---|
//! | `shell` | the frame round every screen, and which screen an address shows |
//! | `screens` | one module for each screen |
//! | [`widgets`] | what several screens show: the board, the share sheet, shortcuts |
//! | [`state`] | the stores that components subscribe to, and what changes them |
//! | [`ui`] | controls and words, which know nothing of the stores |
//! | [`browser`] | the browser's services, with no HTML |
//!
//! No rule of the game is written here: those are in `merels-engine` and `merels-game`.

pub mod browser;
mod screens;
mod shell;
pub mod state;
pub mod ui;
pub mod widgets;

pub use shell::start;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
