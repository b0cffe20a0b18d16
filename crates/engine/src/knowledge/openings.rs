//! The exact value of every early position, kept as the corrections that the network needs.
//!
//! A file is a row of groups. Each has four bytes (both hands and both counts of men, the mover's
//! first), then LEB128 numbers: how many positions the network gets wrong, and for each of them
//! twice the positions passed over since the last, plus 1 if the truth is its last guess rather
//! than its second. So a file holds only with the network that it was made for.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{
    groups::{Name, Numbering, name_of},
    network::{Forecast, Network},
    numbers::{read_number, write_number},
};
use crate::{Board, Position, Value};

/// The values in the order in which the network would guess them.
fn guesses(network: &Network, position: &Position) -> [Value; 3] {
    let Forecast { win, loss, .. } = network.forecast(position);
    let mut guesses = [Value::Draw, Value::Win, Value::Loss];
    guesses.sort_by_key(|value| {
        Reverse(match value {
            Value::Win => win,
            Value::Draw => Forecast::SURE - win - loss,
            Value::Loss => loss,
        })
    });
    guesses
}

/// Appends a group to a file's content. `solved` has all its positions, in the order of their numbers.
pub fn write_group(content: &mut Vec<u8>, network: &Network, solved: &[(Position, Value)]) {
    let Some((first, _)) = solved.first() else {
        return;
    };
    let (mut corrections, mut passed) = (Vec::new(), 0);
    for (position, value) in solved {
        let [likeliest, _, last] = guesses(network, position);
        if *value == likeliest {
            passed += 1;
        } else {
            corrections.push(2 * core::mem::take(&mut passed) + u64::from(*value == last));
        }
    }
    content.extend(name_of(first));
    write_number(content, corrections.len() as u64);
    for correction in corrections {
        write_number(content, correction);
    }
}

#[derive(Debug, Default)]
pub(crate) struct Openings {
    /// For each position of a group, which of the network's guesses is right.
    groups: Vec<(Name, Vec<u8>)>,
    numbering: Numbering,
}

impl Openings {
    pub fn new(board: Board, mut bytes: &[u8]) -> Option<Self> {
        let mut openings = Self::default();
        while !bytes.is_empty() {
            let name = bytes.split_off(..4)?.try_into().ok()?;
            let mut right_guesses = alloc::vec![0; openings.numbering.admit(board, name)?];
            let mut rest = right_guesses.iter_mut();
            for _ in 0..read_number(&mut bytes)? {
                let correction = usize::try_from(read_number(&mut bytes)?).ok()?;
                *rest.nth(correction / 2)? = 1 + (correction % 2) as u8;
            }
            openings.groups.push((name, right_guesses));
        }
        Some(openings)
    }

    /// The value with no move limit, if the position is covered.
    pub fn value(&self, network: &Network, position: &Position) -> Option<Value> {
        let wanted = name_of(position);
        let (_, right_guesses) = self.groups.iter().find(|(name, _)| *name == wanted)?;
        let (number, twin) = self.numbering.find(position);
        Some(guesses(network, &twin)[usize::from(right_guesses[number])])
    }
}
