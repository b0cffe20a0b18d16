//! What the page and the worker say to each other. Both come from one release, so the bytes
//! carry no version.

use merels_engine::{Game, Level, Move, Rules, Setup, Side};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::Import;

/// Work for the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back in the response, so that a stale one can be dropped.
    pub id: u32,
    /// What to do.
    pub job: Job,
}

/// What the worker can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Choose a move: [`Answer::Move`].
    Move {
        /// The game so far.
        line: Line,
        /// How well to play.
        level: Level,
        /// Decides between moves of equal worth.
        seed: u64,
        /// The mover's clock; `None` in an untimed game.
        clock: Option<Clock>,
    },
    /// Weigh an offer of a draw: [`Answer::Draw`].
    Judge {
        /// The game so far.
        line: Line,
        /// The computer's side, which need not be the one to move.
        side: Side,
    },
    /// Read a file of records with [`Import::read`]: [`Answer::Records`].
    ReadRecords {
        /// The file.
        bytes: Vec<u8>,
        /// The time, in milliseconds since 1970.
        now: u64,
    },
}

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// The time left.
    pub left_ms: u32,
    /// What a move adds.
    pub increment_ms: u32,
}

/// The worker's answer to a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Response {
    /// The request's id.
    pub id: u32,
    /// The answer.
    pub answer: Answer,
}

/// The result of a [`Job`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The move chosen.
    Move(Move),
    /// Whether the draw is accepted.
    Draw(bool),
    /// The games read, and the faults of the others.
    Records(Import),
    /// The job held no legal game, or no move was possible.
    Failed,
}

/// A [`Game`] in transit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    rules: Rules,
    start: Setup,
    moves: Vec<Move>,
}

impl From<&Game> for Line {
    fn from(game: &Game) -> Self {
        Self {
            rules: game.start().rules(),
            start: game.start().setup(),
            moves: game.moves().to_vec(),
        }
    }
}

impl Line {
    /// The game, unless it is illegal.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::from(self.start.position(self.rules).ok()?);
        self.moves.iter().try_for_each(|&mv| game.play(mv)).ok()?;
        Some(game)
    }
}

/// A message as bytes for `postMessage`.
pub fn to_bytes(message: &impl Serialize) -> Vec<u8> {
    // Only a sequence of unknown length fails, and no message has one.
    postcard::to_allocvec(message).unwrap_or_default()
}

/// The message in `bytes`, if they hold one.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
