//! Counting move sequences, to compare move generators.

use crate::Position;

/// How many sequences of `depth` whole moves start from a position.
///
/// A sequence stops at two men, a full board or a blocked side; the other endings are ignored.
///
/// ```
/// use merels_engine::{Position, Variant, perft};
///
/// assert_eq!(perft(&Position::start(Variant::Nine.into()), 2), 24 * 23);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().len() as u64,
        _ => position
            .legal_moves()
            .iter()
            .map(|&mv| perft(&position.after(mv), depth - 1))
            .sum(),
    }
}
