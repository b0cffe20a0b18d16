//! What `web/js/worker.js` provides.

use merels_engine::Monitor;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = merels)]
extern "C" {
    /// Milliseconds on a steady clock. Reading it also tells the page that this worker is alive.
    fn now() -> f64;
    /// Tells the page how far the request has come.
    pub fn progress(bytes: &[u8]);
}

/// The time since a request arrived.
pub struct Stopwatch {
    started: f64,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { started: now() }
    }
}

impl Monitor for Stopwatch {
    fn elapsed_ms(&mut self) -> u32 {
        (now() - self.started) as u32
    }
}
