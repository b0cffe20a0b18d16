//! What the rule makes of a single move. All weights are in hundredths of a logit.
//!
//! Much of this is not for strength. A rule that always makes for the same few arrangements of its
//! own men meets fewer positions, which shortens both its bans and its proof.

use crate::{
    Board, Move, PointSet, Position,
    knowledge::network::{Forecast, LOGIT_ONE, Outputs},
};

/// The network's output for a hundredth of a logit.
pub(super) const HUNDREDTH: i32 = LOGIT_ONE / 100;

// The rule's taste in arrangements. A link joins a man's point to a neighbouring one.
const OWN_LINK: i32 = 110;
const THEIR_LINK: i32 = -30;
const LINK_TO_OWN_MAN: i32 = 10;
const ON_MIDDLE_RING: i32 = 15;
const IN_MILL: i32 = 40;
/// Once the men are placed, more taste than this share would walk into lost positions.
const TASTE_PERCENT_WHEN_MOVING: i32 = 20;

// What else decides the order in which moves are tried.
const STEP_OF_URGENCY: i32 = 4000;
const ALLOWS_CAPTURE: i32 = -1500;
const OPEN_MILL: i32 = 20;

// What else decides among moves that have all been tried.
const HOPE_PERCENT: i32 = 60;
const SURE_LOSS: i32 = -20_000;
const CAPTURE: i32 = 150;
const NEAREST_WIN: i32 = 600;

/// How surely a move gets on with a won game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Urgency {
    Quiet,
    /// A placement, or a threat that no slide can block.
    Pressing,
    Capture,
}

/// A move, and what can be said of it without the network.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    pub urgency: Urgency,
    /// The higher, the sooner it is tried.
    pub promise: i32,
    taste: i32,
}

impl Candidate {
    #[inline(always)]
    pub fn new(position: &Position, mv: Move) -> Self {
        let (board, next) = (position.board(), position.after(mv));
        let ([theirs, ours], empty) = (next.men_by_turn(), next.empty());
        let is_placing = mv.from().is_none();
        let threats = || (board.closable_by_slide(ours) & empty) - board.neighbours(theirs);
        let urgency = match mv.capture() {
            Some(_) => Urgency::Capture,
            None if is_placing || !threats().is_empty() => Urgency::Pressing,
            None => Urgency::Quiet,
        };
        let taste = taste(board, ours, theirs);
        Self {
            mv,
            urgency,
            promise: taste
                + STEP_OF_URGENCY * urgency as i32
                + ALLOWS_CAPTURE * i32::from(next.has_capture())
                + OPEN_MILL * count(board.third_points(ours) & empty),
            taste: if is_placing {
                taste
            } else {
                taste * TASTE_PERCENT_WHEN_MOVING / 100
            },
        }
    }

    /// Its worth, given the network's view of the position after it, which is the opponent's.
    ///
    /// Hope is a logit, so that it still tells moves apart where a win is unlikely, and sets traps.
    #[inline]
    pub fn score(&self, after: Outputs) -> i32 {
        let (hope, forecast) = (after.loss / HUNDREDTH, Forecast::from(after));
        let nearness = if hope > 0 { forecast.nearness } else { 0 };
        self.taste
            + hope * HOPE_PERCENT / 100
            + SURE_LOSS * forecast.win / Forecast::SURE
            + CAPTURE * i32::from(self.urgency == Urgency::Capture)
            + NEAREST_WIN * nearness / Forecast::SURE
    }
}

#[inline(always)]
fn taste(board: Board, ours: PointSet, theirs: PointSet) -> i32 {
    let links = |from: PointSet, to: PointSet| i32::from(board.count_slides(from, to));
    OWN_LINK * links(ours, board.all())
        + THEIR_LINK * links(theirs, board.all())
        + LINK_TO_OWN_MAN * links(ours, ours)
        + ON_MIDDLE_RING * count(ours & board.middle_ring())
        + IN_MILL * count(board.in_mills(ours))
}

#[inline(always)]
fn count(points: PointSet) -> i32 {
    points.len().into()
}
