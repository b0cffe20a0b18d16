//! The exact values of some positions, kept as the corrections that the network's guesses need.

use super::{
    corrections::{CONFIDENCES, Corrections, Fact},
    network::{Forecast, LOGIT_ONE, Network, Outputs},
};
use crate::{Position, Value};

/// What the network makes of a position, which is the same for all its symmetric twins.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub(super) key: u64,
    pub(super) win: u8,
    loss: u8,
    pub(super) nearness: u8,
}

impl Guess {
    /// Asks the network.
    pub fn new(network: &Network, position: &Position) -> Self {
        Self::with_outputs(network, position).0
    }

    /// As [`Guess::new`], but quicker, for a position whose key is [canonical](Position::canonical).
    pub fn of_canonical(network: &Network, position: &Position) -> Self {
        Self::from_outputs(position.key(), network.outputs(position))
    }

    #[inline]
    pub(super) fn with_outputs(network: &Network, position: &Position) -> (Self, Outputs) {
        let canonical = position.canonical_form();
        let outputs = network.outputs(&canonical);
        (Self::from_outputs(canonical.key(), outputs), outputs)
    }

    #[inline]
    pub(super) fn from_outputs(key: u64, outputs: Outputs) -> Self {
        // Steps of half a logit, with even odds in the middle.
        let confidence = |logit: i32| {
            let steps = logit.div_euclid(LOGIT_ONE / 2) + CONFIDENCES as i32 / 2;
            steps.clamp(0, CONFIDENCES as i32 - 1) as u8
        };
        let nearness = Forecast::from(outputs).nearness * (CONFIDENCES as i32 - 1) / Forecast::SURE;
        Self {
            key,
            win: confidence(outputs.win),
            loss: confidence(outputs.loss),
            nearness: nearness as u8,
        }
    }

    /// The position's value, if it was among those that [`value_questions`] was given.
    #[inline]
    pub(super) fn corrected(self, [wins, losses]: &[Corrections; 2]) -> Value {
        if wins.answer(self.key, self.win) {
            Value::Win
        } else if losses.answer(self.key, self.loss) {
            Value::Loss
        } else {
            Value::Draw
        }
    }
}

/// The answers to "is it won?", and for the other positions to "is it lost?".
pub(super) fn value_questions(solved: &[(Guess, Value)]) -> [Corrections; 2] {
    let wins = solved.iter().map(|&(guess, value)| Fact {
        key: guess.key,
        confidence: guess.win,
        answer: value == Value::Win,
    });
    let not_won = solved.iter().filter(|(_, value)| *value != Value::Win);
    let losses = not_won.map(|&(guess, value)| Fact {
        key: guess.key,
        confidence: guess.loss,
        answer: value == Value::Loss,
    });
    [Corrections::new(wins), Corrections::new(losses)]
}
