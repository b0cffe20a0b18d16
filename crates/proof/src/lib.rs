//! Proves that Unbeatable never loses, from its files alone. `docs/unbeatable.md` has the argument.

mod club;
mod files;
mod sets;
mod walk;

pub use club::check_club_endings;
pub use files::Files;
pub use walk::{Stage, walk};

use merels_engine::Position;

/// Why the proof fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The rule, as White, can be led into this position.
    #[error(
        "Unbeatable, as White, can be led into a position in which it has lost or has no move: {0}"
    )]
    Lost(Position),
    /// The club endings are wrong here, or one move on.
    #[error("the value in the club endings does not follow from the moves of {0}")]
    WrongEnding(Position),
}
