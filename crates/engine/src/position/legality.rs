//! Why a move is illegal. The generator decides; this only finds the words.

use super::Position;
use crate::{Move, Point, Step};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "each message documents its case")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("no men are left in hand to place")]
    EmptyHand,
    #[error("every man in hand must be placed before any moves")]
    MustPlace,
    #[error("there is no man on the point to move from")]
    NoManThere,
    #[error("that man is the opponent's")]
    OpponentsMan,
    #[error("that point is not empty")]
    Occupied,
    #[error("a man slides only along a line to the next point")]
    NotAdjacent,
    #[error("a cow that went from one mill into another may not go straight back to close a mill")]
    NoReturn,
    #[error("the move closes a mill, so it must take a man")]
    MustCapture,
    #[error("the move closes no mill, so it takes no man")]
    NoMill,
    #[error("there is no enemy man on the point to capture")]
    NoEnemyThere,
    #[error("that man is in a mill")]
    InMill,
    #[error("only a blocked player may pass, and only under that house rule")]
    MayNotPass,
}

impl Position {
    /// Checks a step, leaving aside the capture that it may need.
    ///
    /// # Errors
    ///
    /// The rule that the step breaks.
    pub fn check_step(&self, step: Step) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        if self.targets(step.from).contains(step.to) {
            return Ok(());
        }
        Err(match step.from {
            None if self.hands[0] == 0 => IllegalMove::EmptyHand,
            Some(from) if self.men[1].contains(from) => IllegalMove::OpponentsMan,
            Some(_) if !self.may_move() => IllegalMove::MustPlace,
            Some(from) if !self.men[0].contains(from) => IllegalMove::NoManThere,
            Some(from) if self.reach(from).contains(step.to) => IllegalMove::NoReturn,
            Some(_) if self.empty().contains(step.to) => IllegalMove::NotAdjacent,
            _ => IllegalMove::Occupied,
        })
    }

    fn check_capture(&self, step: Step, capture: Option<Point>) -> Result<(), IllegalMove> {
        let victims = self.captures_after(step);
        match capture {
            None if victims.is_empty() => Ok(()),
            None => Err(IllegalMove::MustCapture),
            Some(man) if victims.contains(man) => Ok(()),
            Some(_) if !self.closes_mill(step) => Err(IllegalMove::NoMill),
            Some(man) if self.men[1].contains(man) => Err(IllegalMove::InMill),
            Some(_) => Err(IllegalMove::NoEnemyThere),
        }
    }

    /// The position after a move.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks.
    pub fn play(&self, mv: Move) -> Result<Self, IllegalMove> {
        match mv.step() {
            Some(step) => {
                self.check_step(step)?;
                self.check_capture(step, mv.capture())?;
            }
            None if self.outcome().is_some() => return Err(IllegalMove::GameOver),
            None if self.has_step() || mv != Move::PASS => return Err(IllegalMove::MayNotPass),
            None => {}
        }
        Ok(self.after(mv))
    }
}
