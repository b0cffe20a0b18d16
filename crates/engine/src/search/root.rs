//! Deepening at the root.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{INFINITY, PROVED, Search, Strategy, WIN};
use crate::Move;

/// Which of the root's moves need a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Best,
    All,
}

/// A move with its score in the strategy's own unit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RootMove {
    pub mv: Move,
    /// `-INFINITY` where it is only known that another move is better.
    pub score: i32,
    /// How much worse than another the move may score, and still be preferred.
    pub bonus: i32,
}

impl RootMove {
    pub fn new(mv: Move, bonus: i32) -> Self {
        Self {
            mv,
            score: -INFINITY,
            bonus,
        }
    }

    /// The moves with no bonus.
    pub fn plain(moves: &[Move]) -> Vec<Self> {
        moves.iter().map(|&mv| Self::new(mv, 0)).collect()
    }

    /// Taste has no say among proved results.
    fn merit(&self) -> i32 {
        if self.score.abs() < PROVED {
            self.score + self.bonus
        } else {
            self.score
        }
    }

    /// The score that this move must pass to have more than `merit`.
    fn score_to_beat(&self, merit: i32) -> i32 {
        if merit.abs() < PROVED {
            merit - self.bonus
        } else {
            merit
        }
    }
}

impl Search<'_> {
    /// Ranks the moves, the best first, and returns those wanted with the depth reached. Of equal
    /// moves the earlier one stays ahead.
    pub fn deepen(
        &mut self,
        strategy: &impl Strategy,
        mut ranked: Vec<RootMove>,
        wanted: Wanted,
    ) -> (Vec<RootMove>, u8) {
        let root = self.game.position();
        let all_known = ranked
            .iter()
            .all(|candidate| strategy.knows(&root.after(candidate.mv)));
        let scored = if wanted == Wanted::Best {
            1
        } else {
            ranked.len()
        };
        let mut finished = 0;
        while finished < self.budget.depth && !ranked.is_empty() {
            self.search_root(strategy, &mut ranked, finished + 1, wanted);
            if self.stopped {
                break;
            }
            finished += 1;
            let best = self.line(strategy, &ranked[0]);
            self.monitor.report(finished, self.nodes, &best);
            self.check_budget();
            let settled = ranked[..scored]
                .iter()
                .all(|candidate| WIN - candidate.score.abs() <= finished.into());
            if all_known
                || settled
                || self.stopped
                || self.monitor.elapsed_ms() >= self.budget.soft_ms
            {
                break;
            }
        }
        ranked.truncate(scored);
        (ranked, finished)
    }

    /// If it is broken off, the moves that it finished still count, as the best came first.
    fn search_root(
        &mut self,
        strategy: &impl Strategy,
        ranked: &mut [RootMove],
        depth: u8,
        wanted: Wanted,
    ) {
        for index in 0..ranked.len() {
            let next = self.game.position().after(ranked[index].mv);
            let mut score_within = |alpha: i32, beta: i32| {
                -strategy.score(self, &next, i32::from(depth) - 1, 1, -beta, -alpha)
            };
            let contested = wanted == Wanted::Best && index > 0;
            let floor = if contested {
                ranked[index].score_to_beat(ranked[0].merit())
            } else {
                -INFINITY
            };
            let promising = !contested || score_within(floor, floor + 1) > floor;
            let score = if promising {
                score_within(floor, INFINITY)
            } else {
                floor
            };
            if self.stopped {
                break;
            }
            ranked[index].score = if score > floor { score } else { -INFINITY };
            if contested && score > floor {
                ranked[..=index].rotate_right(1);
            }
        }
        if wanted == Wanted::All {
            ranked.sort_by_key(|candidate| Reverse(candidate.merit()));
        }
    }
}
