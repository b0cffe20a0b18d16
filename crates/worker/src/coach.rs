//! Hints, review and analysis: `merels_coach`'s questions.

use merels_engine::Engine;
use merels_game::protocol::from_bytes;

use crate::host::{Stopwatch, progress};

/// A review's progress goes to the page as one byte, the percentage done.
pub fn handle(engine: &mut Engine, request: &[u8]) -> Option<Vec<u8>> {
    let report = &mut |percent| progress(&[percent]);
    merels_coach::answer(
        engine,
        &from_bytes(request)?,
        &mut Stopwatch::start(),
        report,
    )
}
