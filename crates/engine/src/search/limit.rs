//! How long a search may go on, and who watches it.

use super::Line;

/// How long to think about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Limit {
    /// As in an untimed game: a fixed count of nodes, so that a seed repeats a game, but never
    /// more than 1.4 s on a slow device.
    Untimed,
    /// This many milliseconds.
    MoveTime(u32),
    /// This many nodes.
    Nodes(u64),
    /// This many plies.
    Depth(u8),
    /// A share of what is left on the mover's clock.
    Clock {
        /// What is left.
        remaining_ms: u32,
        /// What each move adds.
        increment_ms: u32,
    },
}

impl Limit {
    /// The longest that a search under this limit takes, or `u32::MAX` if time does not bound it.
    pub fn most_ms(self) -> u32 {
        Budget::new(self, u64::MAX, u8::MAX).hard_ms
    }
}

/// The caller's clock, its way to stop a search, and its view of the progress.
pub trait Monitor {
    /// The milliseconds since the search was asked for.
    fn elapsed_ms(&mut self) -> u32;

    /// Whether to answer now. It is asked every thousand nodes or so.
    fn should_stop(&mut self) -> bool {
        false
    }

    /// Hears of the best line after each depth.
    fn report(&mut self, _depth: u8, _nodes: u64, _best: &Line) {}
}

/// A [`Monitor`] whose time stands still, for limits in nodes or depth.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoClock;

impl Monitor for NoClock {
    fn elapsed_ms(&mut self) -> u32 {
        0
    }
}

const UNTIMED_MS: u32 = 1400;
/// Kept back on the clock for messages, animation and a busy device.
const RESERVE_MS: u32 = 2000;
/// A game has no known length, so each move gets this fraction of what is left.
const MOVES_TO_PLAN_FOR: u32 = 30;
const LONGEST_THOUGHT_MS: u32 = 5000;

/// A [`Limit`] as the numbers that the search compares.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub nodes: u64,
    pub depth: u8,
    /// No further depth is begun after this.
    pub soft_ms: u32,
    /// The search is broken off at this.
    pub hard_ms: u32,
}

impl Budget {
    /// A lone candidate needs no more than a look, for its score.
    pub fn for_choice_among(self, candidates: usize) -> Self {
        if candidates == 1 {
            Self {
                depth: self.depth.min(4),
                ..self
            }
        } else {
            self
        }
    }

    /// `untimed_nodes` and `depth` are the level's own.
    pub fn new(limit: Limit, untimed_nodes: u64, depth: u8) -> Self {
        let open = Self {
            nodes: u64::MAX,
            depth,
            soft_ms: u32::MAX,
            hard_ms: u32::MAX,
        };
        match limit {
            Limit::Untimed => Self {
                nodes: untimed_nodes,
                hard_ms: UNTIMED_MS,
                ..open
            },
            Limit::MoveTime(ms) => Self {
                hard_ms: ms,
                ..open
            },
            Limit::Nodes(nodes) => Self { nodes, ..open },
            Limit::Depth(plies) => Self {
                depth: plies.clamp(1, depth),
                ..open
            },
            Limit::Clock {
                remaining_ms,
                increment_ms,
            } => {
                let usable = remaining_ms.saturating_sub(RESERVE_MS);
                let share = (usable / MOVES_TO_PLAN_FOR).saturating_add(increment_ms / 2);
                let hard_ms = share.min(remaining_ms / 4).min(LONGEST_THOUGHT_MS);
                Self {
                    soft_ms: hard_ms / 2,
                    hard_ms,
                    ..open
                }
            }
        }
    }
}
