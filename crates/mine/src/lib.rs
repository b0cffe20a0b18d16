//! What players are given of the solution: proved puzzles, and the figures in the guide.
//!
//! `docs/puzzles.md` describes both.

mod check;
mod difficulty;
mod figures;
mod gain;
mod lines;
mod mining;
mod refute;
mod themes;

pub use check::{check_form, check_values};
pub use figures::figures;
pub use mining::mine;
