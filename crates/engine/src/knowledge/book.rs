//! Master's own choices in the opening, each known to keep the position's value.
//!
//! A file holds a count, then columns, which pack better than rows: the steps between the sorted
//! keys as LEB128 numbers, and each move's point and capture. A position with several choices
//! has an entry for each.

use alloc::vec::Vec;

use super::numbers::{read_number, write_number};
use crate::{Move, MoveList, Point, Position, Step};

/// A book of placements.
#[derive(Debug, Default)]
pub struct Book {
    /// Sorted canonical keys, each with a move in that orientation.
    entries: Vec<(u64, Move)>,
}

/// Numbers a position's men among those with its counts, so that neighbouring keys are close.
fn key(position: &Position) -> u64 {
    let ([ours, theirs], [our_hand, their_hand]) =
        (position.men_by_turn(), position.hands_by_turn());
    let all = position.board().all();
    let men = ours.rank_in(all) as u64 * (all - ours).count_subsets(theirs.len()) as u64
        + theirs.rank_in(all - ours) as u64;
    let counts = [our_hand, their_hand, ours.len(), theirs.len()]
        .into_iter()
        .fold(0, |counts, count| counts << 4 | u64::from(count));
    counts << 40 | men
}

impl Book {
    /// The book of these placements.
    pub fn new(choices: impl IntoIterator<Item = (Position, Move)>) -> Self {
        let entry = |(position, mv): (Position, Move)| {
            let (_, symmetry) = position.canonical();
            (
                key(&position.transformed(symmetry)),
                mv.transformed(position.board(), symmetry),
            )
        };
        let mut entries: Vec<_> = choices.into_iter().map(entry).collect();
        entries.sort_unstable();
        entries.dedup();
        Self { entries }
    }

    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut bytes, mut last) = (Vec::new(), 0);
        write_number(&mut bytes, self.entries.len() as u64);
        for &(key, _) in &self.entries {
            write_number(&mut bytes, key - core::mem::replace(&mut last, key));
        }
        for field in [Move::to, Move::capture] {
            bytes.extend(
                self.entries
                    .iter()
                    .map(|&(_, mv)| field(mv).map_or(u8::MAX, u8::from)),
            );
        }
        bytes
    }

    /// The book that a file's contents hold, unless they are malformed.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let count = usize::try_from(read_number(&mut bytes)?).ok()?;
        let (mut steps, moves) =
            bytes.split_at_checked(bytes.len().checked_sub(count.checked_mul(2)?)?)?;
        let (mut entries, mut key) = (Vec::with_capacity(count), 0u64);
        for (&to, &capture) in moves.iter().zip(&moves[count..]) {
            key = key.checked_add(read_number(&mut steps)?)?;
            entries.push((
                key,
                Move::new(
                    Step {
                        from: None,
                        to: Point::new(to.into())?,
                    },
                    Point::new(capture.into()),
                ),
            ));
        }
        steps.is_empty().then_some(Self { entries })
    }

    /// Those of `moves` that the book chooses, or that are the same as a choice by symmetry.
    pub fn choices(&self, position: &Position, moves: &[Move]) -> MoveList {
        let canonical = position.canonical_form();
        let key = key(&canonical);
        let entries = self.entries[self.entries.partition_point(|entry| entry.0 < key)..].iter();
        let outcomes: Vec<_> = entries
            .take_while(|entry| entry.0 == key)
            .map(|entry| canonical.after(entry.1).canonical().0)
            .collect();
        moves
            .iter()
            .copied()
            .filter(|&mv| {
                !outcomes.is_empty() && outcomes.contains(&position.after(mv).canonical().0)
            })
            .collect()
    }
}
