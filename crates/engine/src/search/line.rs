//! What a search tells its caller.

use alloc::{vec, vec::Vec};

use super::{PROVED, RootMove, Search, Strategy, WIN, table_key};
use crate::{Move, Position, Score};

const LONGEST_LINE: usize = 24;

/// A move, what it is worth to the side that plays it, and the play expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Line {
    /// The move.
    pub first: Move,
    /// The opponent's best reply, and so on.
    pub continuation: Vec<Move>,
    /// What the move is worth.
    pub score: Score,
}

/// The result of a search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Analysis {
    /// The best first; none if there is no legal move.
    pub lines: Vec<Line>,
    /// The last depth that was finished, in plies.
    pub depth: u8,
    /// How many positions were visited.
    pub nodes: u64,
}

impl Analysis {
    /// The move to play.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first().map(|line| line.first)
    }
}

impl Search<'_> {
    /// The lines of `ranked`, with the search's figures.
    pub fn analysis(&self, strategy: &impl Strategy, ranked: &[RootMove], depth: u8) -> Analysis {
        Analysis {
            lines: ranked
                .iter()
                .map(|root| self.line(strategy, root))
                .collect(),
            depth,
            nodes: self.nodes,
        }
    }

    pub(super) fn line(&self, strategy: &impl Strategy, root: &RootMove) -> Line {
        let next = self.game.position().after(root.mv);
        let plies = (WIN - root.score.abs()) as u16;
        let score = match root.score {
            PROVED.. => Score::WinIn(plies),
            score if score <= -PROVED => Score::LossIn(plies),
            0 if self.ruling(&next, 1).is_some() || strategy.knows(&next) => Score::Draw,
            score => Score::Estimate(strategy.expectation(score) as i16),
        };
        Line {
            first: root.mv,
            continuation: self.continuation(strategy, next),
            score,
        }
    }

    /// The play from a position, as far as exact knowledge or the table has it.
    fn continuation(&self, strategy: &impl Strategy, mut position: Position) -> Vec<Move> {
        let (mut seen, mut moves) = (vec![*self.game.position()], Vec::new());
        while moves.len() < LONGEST_LINE
            && self.ruling(&position, 1).is_none()
            && !seen.iter().any(|earlier| earlier.repeats(&position))
            && let Some(mv) = strategy
                .known_move(&position)
                .or_else(|| Some(self.table.get(table_key(&position))?.best))
            && let Ok(next) = position.play(mv)
        {
            seen.push(position);
            moves.push(mv);
            position = next;
        }
        moves
    }
}
