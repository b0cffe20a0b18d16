//! Deepening at the root, and the lines that it finds.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::{INFINITY, PROVED, Search, Strategy, WIN, table_key};
use crate::{Move, Score};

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

/// A move with its score in the strategy's own unit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RootMove {
    pub mv: Move,
    pub score: i32,
    /// The score was found to be out of the margin, and is no more than a bound.
    pub outclassed: bool,
}

impl Search<'_> {
    /// Ranks `moves`, the best first, and returns them with the depth reached. Those within
    /// `margin` of the best get exact scores. Of equal moves the earlier one stays ahead.
    pub fn deepen(
        &mut self,
        strategy: &impl Strategy,
        moves: &[Move],
        margin: i32,
    ) -> (Vec<RootMove>, u8) {
        let mut ranked: Vec<_> = moves
            .iter()
            .map(|&mv| RootMove {
                mv,
                score: -INFINITY,
                outclassed: true,
            })
            .collect();
        let mut finished = 0;
        while finished < self.budget.depth && !ranked.is_empty() {
            self.search_root(strategy, &mut ranked, finished + 1, margin);
            if self.stopped {
                break;
            }
            finished += 1;
            let best = self.line(strategy, &ranked[0]);
            self.monitor.report(finished, self.nodes, &best);
            self.check_budget();
            let settled =
                |root: &RootMove| root.outclassed || WIN - root.score.abs() <= finished.into();
            let forced = ranked.len() == 1 && margin < INFINITY;
            if forced
                || ranked.iter().all(settled)
                || self.stopped
                || self.monitor.elapsed_ms() >= self.budget.soft_ms
            {
                break;
            }
        }
        (ranked, finished)
    }

    /// If it is broken off, the moves that it finished still count, as the best came first.
    fn search_root(
        &mut self,
        strategy: &impl Strategy,
        ranked: &mut [RootMove],
        depth: u8,
        margin: i32,
    ) {
        let (mut best, mut done) = (-INFINITY, 0);
        for root in ranked.iter_mut() {
            let next = self.game.position().after(root.mv);
            let mut score_within = |alpha: i32, beta: i32| {
                -strategy.score(self, &next, i32::from(depth) - 1, 1, -beta, -alpha)
            };
            let floor = if margin < INFINITY {
                (best - margin).max(-INFINITY)
            } else {
                -INFINITY
            };
            let mut score = if floor > -INFINITY {
                score_within(floor, floor + 1)
            } else {
                INFINITY
            };
            if score > floor {
                score = score_within(floor, INFINITY);
            }
            if self.stopped {
                break;
            }
            *root = RootMove {
                mv: root.mv,
                score,
                outclassed: score <= floor,
            };
            best = best.max(score);
            done += 1;
        }
        let (searched, rest) = ranked.split_at_mut(done);
        for root in searched.iter_mut() {
            root.outclassed |= margin < INFINITY && root.score < best - margin;
        }
        if margin < INFINITY {
            rest.iter_mut().for_each(|root| root.outclassed |= done > 0);
        }
        ranked.sort_by_key(|root| {
            Reverse(if root.outclassed {
                -INFINITY
            } else {
                root.score
            })
        });
    }

    /// The line of a move, as far as the table remembers it.
    pub fn line(&self, strategy: &impl Strategy, root: &RootMove) -> Line {
        let start = self.game.position().after(root.mv);
        let (mut position, mut seen, mut continuation) =
            (start, vec![*self.game.position()], Vec::new());
        while continuation.len() < LONGEST_LINE
            && !seen.iter().any(|earlier| earlier.repeats(&position))
            && let Some(entry) = self.table.get(table_key(&position))
            && let Ok(next) = position.play(entry.best)
        {
            seen.push(position);
            continuation.push(entry.best);
            position = next;
        }
        let plies = (WIN - root.score.abs()) as u16;
        let score = match root.score {
            PROVED.. => Score::WinIn(plies),
            score if score <= -PROVED => Score::LossIn(plies),
            0 if self.draws_at_once(root.mv) => Score::Draw,
            score => Score::Estimate(strategy.expectation(score) as i16),
        };
        Line {
            first: root.mv,
            continuation,
            score,
        }
    }

    fn draws_at_once(&self, mv: Move) -> bool {
        let next = self.game.position().after(mv);
        next.outcome().is_some()
            || next.plies_to_move_limit() == Some(0)
            || self.path.is_repetition(&next)
    }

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
}
