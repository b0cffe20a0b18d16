//! Judging a drill's moves, and answering them.

use merels_engine::{Engine, Game, Level, Limit, Line, Monitor, Move, Reason, Score, Value};
use serde::{Deserialize, Serialize};

use super::{Drill, MOVES_TO_HOLD};
use crate::Verdict;

/// The values are looked up, so a reply needs little search, and the verdict can wait for it.
const NODES: Limit = Limit::Nodes(40_000);
/// The last twelve moves of a win with seven men are in no file, and a short search wanders there.
const WINNING_HINT_NODES: Limit = Limit::Nodes(400_000);
/// Of a move that loses, so many plies show why: the reply, a defence, and the next blow.
const REFUTATION_PLIES: usize = 3;

/// Why a move is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    /// It leaves the player with this, which is less than the goal.
    Leaves(Value),
    /// It keeps the win, but not one that is sure to beat the move limit.
    TooSlow,
    /// It lets a won position stand for the third time.
    Repeats,
}

/// What comes of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    /// Why it is wrong, if it is.
    pub slip: Option<Slip>,
    /// The reply, or the refutation.
    pub sequel: Vec<Move>,
    /// Whether it finishes the drill.
    pub is_last: bool,
    /// The most plies that the win takes after the reply.
    pub plies: Option<u16>,
}

impl Ruling {
    /// The same as an [`Attempt`](crate::Attempt) hears it.
    pub fn verdict(&self) -> Verdict {
        Verdict {
            right: self.slip.is_none(),
            sequel: self.sequel.clone(),
        }
    }
}

pub(super) struct Referee<'a> {
    pub drill: Drill,
    pub seed: u64,
    pub engine: &'a mut Engine,
    pub monitor: &'a mut dyn Monitor,
}

impl Referee<'_> {
    pub fn hint(&mut self, game: &Game) -> Option<Move> {
        let is_to_win = self.drill.is_to_win();
        let limit = if is_to_win { WINNING_HINT_NODES } else { NODES };
        Some(self.best(game, limit)?.first)
    }

    /// Master's move: the quickest way through a win, and in a draw the one that sets most traps.
    fn best(&mut self, game: &Game, limit: Limit) -> Option<Line> {
        let (engine, monitor) = (&mut *self.engine, &mut *self.monitor);
        let mut analysis = engine.choose(game, Level::MASTER, limit, self.seed, monitor);
        analysis.lines.pop()
    }

    /// The move that loses last. It is not told the earlier moves, since a search counts a position
    /// as drawn when it comes for the second time.
    fn longest_defence(&mut self, game: &Game) -> Option<Line> {
        let game = Game::from(*game.position());
        let analysis = self.engine.analyse(&game, NODES, self.monitor);
        analysis.lines.into_iter().next()
    }

    pub fn judge(&mut self, mut game: Game, mv: Move) -> Option<Ruling> {
        game.play(mv).ok()?;
        let mut ruling = Ruling {
            slip: None,
            sequel: Vec::new(),
            is_last: false,
            plies: None,
        };
        if game.outcome().is_none() {
            let leaves = -self.engine.known_value(game.position())?;
            let reply = match leaves {
                Value::Win => self.longest_defence(&game)?,
                Value::Draw | Value::Loss => self.best(&game, NODES)?,
            };
            ruling.sequel.push(reply.first);
            if leaves == Value::Loss {
                let rest = reply.continuation.iter().take(REFUTATION_PLIES - 1);
                ruling.sequel.extend(rest);
            }
            if leaves < self.drill.goal {
                ruling.slip = Some(Slip::Leaves(leaves));
                return Some(ruling);
            }
            match reply.score {
                _ if !self.drill.is_to_win() => {}
                Score::LossIn(plies) => ruling.plies = Some(plies - 1),
                _ => ruling.slip = Some(Slip::TooSlow),
            }
            game.play(reply.first).ok()?;
        }
        match game.outcome().map(|outcome| outcome.reason) {
            Some(Reason::Repetition) if self.drill.is_to_win() => ruling.slip = Some(Slip::Repeats),
            Some(Reason::MoveLimit) if self.drill.is_to_win() => ruling.slip = Some(Slip::TooSlow),
            Some(_) => ruling.is_last = true,
            None => {
                ruling.is_last = !self.drill.is_to_win() && game.moves().len() >= 2 * MOVES_TO_HOLD;
            }
        }
        Some(ruling)
    }
}
