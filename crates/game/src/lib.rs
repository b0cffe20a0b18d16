//! The game as a player meets it, with no browser: input, clocks, saves, links and the worker's
//! messages.
//!
//! A [`Session`] turns [`Event`]s and the time into [`Effect`]s, which its host carries out.
//! [`TurnInput`] and [`BoardView`] serve any other screen with a board.

mod fields;
mod import;
mod input;
mod link;
pub mod protocol;
mod saved;
mod session;
mod setup;
pub mod storage;
mod view;

pub use fields::{FieldError, Fields};
pub use import::Import;
pub use input::{Progress, Refusal, TurnInput};
pub use link::{LinkError, NewGame, parse_game_link, position_link, position_query};
pub use merels_record::{HouseRule, TimeControl};
pub use saved::{GameId, SavedGame, Stamp};
pub use session::{Effect, Event, Notice, Pause, Session};
pub use setup::{GameSetup, MAX_INCREMENT, MAX_MINUTES, Opponent, Starter, minutes_text};
pub use storage::Document;
pub use view::BoardView;
