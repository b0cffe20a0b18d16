//! Hints, game review and the analysis board, with no browser.
//!
//! The page keeps a [`Study`] and sends [`Question`]s; the worker, which has the engine, gives the
//! [`answer`]. Every search is limited by nodes, so a verdict is the same on every device.

mod calibration;
mod hint;
mod protocol;
mod reason;
mod review;
mod study;

pub use hint::Hint;
pub use protocol::{Question, Topic, answer};
pub use reason::{Reason, reasons, threats};
pub use review::{Review, TurningPoint, review};
pub use study::{Action, Entry, Label, Lesson, NodeId, Stage, Study, Tree};
