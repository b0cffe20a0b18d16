//! The positions that the rule would move to, and must not because they are lost.
//!
//! A file is a row of groups in the order of their names. Each has four bytes (both hands and both
//! counts of men, the mover's first) and the corrections for the question "is it banned?". A group
//! that is left out has no bans.
//!
//! The answer is right only for a position that the rule asks about in a game that it played from the
//! start. So a file holds only with the rule, the network and the book that it was made for.

use alloc::vec::Vec;

use super::Veto;
use crate::{
    Position,
    knowledge::{
        corrections::{Corrections, Fact},
        groups::{Name, name_of},
        values::Guess,
    },
};

/// A file of bans, ready to use.
#[derive(Debug, Default)]
pub struct Bans(Vec<(Name, Corrections)>);

impl Bans {
    /// Adds the group of `example`, with all its positions that the rule asks about.
    pub fn add_group(&mut self, example: &Position, allowed: &[Guess], banned: &[Guess]) {
        let answers = [(allowed, false), (banned, true)].into_iter();
        let facts = answers.flat_map(|(guesses, answer)| {
            guesses.iter().map(move |guess| Fact {
                key: guess.key,
                confidence: guess.win,
                answer,
            })
        });
        self.0.push((name_of(example), Corrections::new(facts)));
        self.0.sort_by_key(|&(name, _)| name);
    }

    /// The content of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (name, corrections) in &self.0 {
            bytes.extend(name);
            corrections.write(&mut bytes);
        }
        bytes
    }

    /// Reads a file's content, unless it is damaged.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut groups = Vec::new();
        while !bytes.is_empty() {
            let name: Name = bytes.split_off(..4)?.try_into().ok()?;
            groups.push((name, Corrections::read(&mut bytes)?));
        }
        (groups.is_sorted_by_key(|&(name, _)| name)).then_some(Self(groups))
    }
}

impl Veto for Bans {
    #[inline]
    fn forbids(&self, next: &Position, guess: Guess) -> bool {
        let wanted = u32::from_be_bytes(name_of(next));
        (self
            .0
            .binary_search_by_key(&wanted, |&(name, _)| u32::from_be_bytes(name)))
        .is_ok_and(|group| self.0[group].1.answer(guess.key, guess.win))
    }
}
