//! What the page asks the coach in the worker, and what comes back.

use merels_engine::{Engine, Limit, Monitor, Move, Step};
use merels_game::protocol::{Line, to_bytes};
use serde::{Deserialize, Serialize};

use crate::{calibration::calibrated, hint::hint, review};

/// A question about a game, or about the position at its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The game.
    pub line: Line,
    /// What to find out.
    pub topic: Topic,
}

/// What a [`Question`] is about, and the type of its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// A move to play, which must begin with this step if there is one: [`Hint`](crate::Hint).
    Hint(Option<Step>),
    /// The whole game: [`Review`](crate::Review).
    Review,
    /// Every legal move, within so many nodes: [`Analysis`](merels_engine::Analysis).
    Moves(u32),
    /// One move: [`Analysis`](merels_engine::Analysis).
    Attempt(Move),
}

/// All on one move, this looks about as far as the review does on its hardest decisions.
const ATTEMPT_NODES: u64 = 1_000_000;

/// The answer as bytes, unless its game is illegal or a hint has no move to name.
/// `progress` hears the percentage done of a review.
pub fn answer(
    engine: &mut Engine,
    question: &Question,
    monitor: &mut dyn Monitor,
    progress: &mut dyn FnMut(u8),
) -> Option<Vec<u8>> {
    let game = question.line.game()?;
    let analysis = match question.topic {
        Topic::Hint(pending) => return Some(to_bytes(&hint(engine, &game, pending, monitor)?)),
        Topic::Review => return Some(to_bytes(&review(engine, &game, monitor, progress))),
        Topic::Moves(nodes) => engine.analyse(&game, Limit::Nodes(nodes.into()), monitor),
        Topic::Attempt(mv) => engine.compare(&game, &[mv], Limit::Nodes(ATTEMPT_NODES), monitor),
    };
    Some(to_bytes(&calibrated(analysis, game.position().rules())))
}
