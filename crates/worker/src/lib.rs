//! The work that would stall the page. The page and the workers share this crate, so both know each
//! [`Job`] and the type of its answer. The programs in `bin/` and in `merels-painter` do the jobs.

#[cfg(test)]
mod bullet_tests;
mod coach;
mod drill;
pub mod host;
mod pictures;
mod play;
mod protocol;
mod records;

pub use coach::HintJob;
pub use pictures::{Paint, PictureJob};
pub use protocol::{Job, JobKind, JobRequest, Program, Reply, Workplace, decode};
pub use records::{RecordsJob, RecordsRead};
