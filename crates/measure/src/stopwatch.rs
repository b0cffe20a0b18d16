//! The real clock, for the engine.

use std::time::Instant;

use merels_engine::Monitor;

/// A [`Monitor`] that only tells the time since it was started.
pub struct Stopwatch(Instant);

impl Stopwatch {
    /// Starts it.
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// The rate at which `nodes` were searched since the start.
    pub fn nodes_per_second(&self, nodes: u64) -> u64 {
        (nodes as f64 / self.0.elapsed().as_secs_f64().max(1e-6)) as u64
    }
}

impl Monitor for Stopwatch {
    fn elapsed_ms(&mut self) -> u32 {
        self.0.elapsed().as_millis().try_into().unwrap_or(u32::MAX)
    }
}
