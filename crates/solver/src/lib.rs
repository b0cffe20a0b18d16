//! Solves the game by retrograde analysis, and reads the solution.
//!
//! Values ignore the move limit and repetition. `docs/programming/command-line.md` has the commands.
//!
//! ```
//! use merels_engine::{Position, Value, Variant};
//! use merels_solver::{Options, Tables, solve};
//!
//! let dir = tempfile::tempdir()?;
//! let options = Options { most_men: Some(3), ..Options::default() };
//! solve(dir.path(), Variant::Nine, options, &|_| {})?;
//!
//! let tables = Tables::open(dir.path(), Variant::Nine)?;
//! let position = Position::parse(Variant::Nine.into(), "WW./B../.B./W...../.../.../..B w 0 0")?;
//! assert_eq!(tables.value(&position)?, Value::Win);
//! assert_eq!(tables.distance(&position)?, Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Method
//!
//! The solver computes only the positions that *one* side wins, and calls that side the winner and
//! the other the loser. The other side's wins are the same tables with the colours exchanged.
//!
//! 1. Arrangements of the winner's men that one of the board's 16 symmetries turns into each other
//!    form a *class*, and only one of each class is solved.
//! 2. For that arrangement, a *block* has a bit for each way to put the loser's men on the free
//!    points, which says whether the winner wins. So it is a truth table over the free points.
//! 3. A move by the loser shifts bits within the block. A move by the winner, or a capture by the
//!    loser, reads another block with its variables renamed. Both take a few vector instructions.
//! 4. Wins and losses are extended in turn, one ply a pass, until nothing changes. The pass in which
//!    a bit appears is its distance, and what is left is drawn.
//! 5. The moving phase is solved first, starting where the winner has three men. The placing phase
//!    follows, backward from the last placement, with one pass for each.
//!
//! The tables do not model Morabaraba's no-return rule, which matters from five men a side.

mod census;
mod error;
mod geometry;
mod group;
mod plan;
mod solve;
mod store;
mod sweep;
mod table_id;
mod tables;
mod verify;

pub use census::{Census, census, count_classes};
pub use error::{SolveError, TableError, VerifyError};
pub use group::Group;
pub use plan::Options;
pub use solve::solve;
pub use tables::Tables;
pub use verify::{Verified, verify};

/// How far a long job has come.
#[derive(Clone, Copy, Debug)]
pub struct SolverProgress<'a> {
    /// From 0 to 1, counting only what was left to do at the start.
    pub fraction: f64,
    /// What is being worked on.
    pub task: &'a str,
}

/// Hears of a long job's progress.
pub type OnProgress<'a> = &'a (dyn Fn(SolverProgress) + Sync);
