//! Proved puzzles of the standard game, and the file that holds them.
//!
//! Every legal move at each of the player's turns is either right or has its refutation here, so
//! answering a move needs no search. `merels-mine` makes the puzzles, and says what counts as one.
//!
//! ```
//! let puzzles = merels_puzzles::read(merels_puzzles::SHIPPED)?;
//! let first_turn = &puzzles[0].turns()?[0];
//! for mv in first_turn.position.legal_moves() {
//!     assert!(first_turn.right.contains(&mv) != first_turn.refutation(mv).is_some());
//! }
//! # Ok::<(), merels_puzzles::FileError>(())
//! ```

#![no_std]

extern crate alloc;

mod file;
mod puzzle;
mod theme;
mod turn;

pub use file::{FileError, read, write};
pub use puzzle::Puzzle;
pub use theme::{Theme, Themes};
pub use turn::{Refutation, Turn};

/// The shipped file. The page fetches it instead, and then these bytes are not linked in.
pub const SHIPPED: &[u8] = include_bytes!("../data/puzzles.bin");
