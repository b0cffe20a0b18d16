//! The club endings: the exact value of every moving position in which a side has three or four
//! men, kept as the corrections that the network needs.
//!
//! Only the positions in which the mover has at least as many men are stored, which takes a third of
//! the room. The others are worked out from their moves, which all lead to stored ones.
//!
//! A file is a row of groups. Each has four bytes (both hands and both counts of men, the mover's
//! first), a byte that counts its questions, and the corrections for each question.
//!
//! - A stored group asks "is it won?", and of the other positions "is it lost?".
//! - Any other asks of its lost positions "is the end beyond the first band of distances?", of those
//!   where it is "beyond the second?", and so on.
//!
//! So a file holds only with the network that it was made for.

mod distances;

use alloc::vec::Vec;

pub use distances::write_distances;

pub use super::values::Guess;
use super::{
    corrections::Corrections,
    groups::{Name, name_of},
    network::{Forecast, Network, Outputs},
    values::value_questions,
};
use crate::{Position, Value};

/// The weaker side has at most this many men.
pub(super) const MOST_MEN: u8 = 4;

/// Whether a file stores the group with these hands and men, the mover's first.
#[inline]
pub fn is_stored(hands: [u8; 2], [ours, theirs]: [u8; 2]) -> bool {
    hands == [0, 0] && theirs <= MOST_MEN && theirs <= ours
}

/// Appends the values of the stored group of `example` to a file's content. `solved` has every
/// position of the group, in at least one of its symmetric forms.
pub fn write_values(content: &mut Vec<u8>, example: &Position, solved: &[(Guess, Value)]) {
    write_group(content, example, &value_questions(solved));
}

fn write_group(content: &mut Vec<u8>, example: &Position, questions: &[Corrections]) {
    content.extend(name_of(example));
    content.push(questions.len() as u8);
    for question in questions {
        question.write(content);
    }
}

/// A file of club endings, ready to use.
#[derive(Debug, Default)]
pub struct ClubEndings(Vec<(Name, Vec<Corrections>)>);

impl ClubEndings {
    /// Reads a file's content, unless it is damaged.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut groups = Vec::new();
        while !bytes.is_empty() {
            let name = bytes.split_off(..4)?.try_into().ok()?;
            let questions = (0..*bytes.split_off_first()?).map(|_| Corrections::read(&mut bytes));
            groups.push((name, questions.collect::<Option<_>>()?));
        }
        Some(Self(groups))
    }

    #[inline]
    fn questions(&self, wanted: Name) -> Option<&[Corrections]> {
        Some(&self.0.iter().find(|(name, _)| *name == wanted)?.1)
    }

    /// The value with no move limit, if the position is covered.
    pub fn value(&self, network: &Network, position: &Position) -> Option<Value> {
        let stored_value = |position: &Position| Some(self.look_up(network, position)?.0);
        let [our_hand, their_hand, ours, theirs] = name_of(position);
        if ours == theirs || !is_stored([their_hand, our_hand], [theirs, ours]) {
            return stored_value(position);
        }
        let mut best = Value::Loss;
        for mv in position.legal_moves() {
            best = best.max(-stored_value(&position.after(mv))?);
        }
        Some(best)
    }

    /// The network's forecast with its chances put right, if the position is stored.
    #[inline]
    pub(crate) fn forecast(&self, network: &Network, position: &Position) -> Option<Forecast> {
        let (value, outputs) = self.look_up(network, position)?;
        let chance_of = |wanted: Value| if value == wanted { Forecast::SURE } else { 0 };
        Some(Forecast {
            win: chance_of(Value::Win),
            loss: chance_of(Value::Loss),
            ..outputs.into()
        })
    }

    #[inline]
    fn look_up(&self, network: &Network, position: &Position) -> Option<(Value, Outputs)> {
        let name @ [our_hand, their_hand, ours, theirs] = name_of(position);
        // Most positions of a search leave here.
        if !is_stored([our_hand, their_hand], [ours, theirs]) {
            return None;
        }
        let questions = self.questions(name)?.try_into().ok()?;
        let (guess, outputs) = Guess::with_outputs(network, position);
        Some((guess.corrected(questions), outputs))
    }
}
