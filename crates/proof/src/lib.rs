//! Proves that Unbeatable never loses, from its files alone. `docs/how-it-works/computer.md` has the argument.
//!
//! Repetition and the move limit are left out, since they only end a game in a draw. The whole proof
//! is too long for a test. So the tests hold the files and the rule's choices against the checksums
//! in `proved.txt`, and run the same code on Six Men's Morris, where one missing ban must fail it.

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
