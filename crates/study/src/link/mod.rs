//! A study as the query of a link. The archive stores the same fields.

mod chapter;
mod game;
mod study;

pub(crate) use study::{Parts, field, hides_values};
