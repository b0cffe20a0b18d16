//! The worker's side of `web/js/serve.js`.

use merels_engine::Monitor;
use wasm_bindgen::prelude::*;

use crate::{Job, JobRequest, decode};

/// Both ends come from one release, so this would be a bug. The page replaces a worker that dies.
const UNREADABLE: &str = "a request that the worker cannot read";

#[wasm_bindgen(js_namespace = merels)]
extern "C" {
    /// Milliseconds on a steady clock. Reading it also tells the page that this worker is alive.
    fn now() -> f64;
    /// Sends a reply ahead of the last one.
    fn send(reply: &[u8]);
}

/// The request in a message from the page.
pub fn receive(message: &[u8]) -> JobRequest {
    decode(message).expect_throw(UNREADABLE)
}

/// Does the job of a request, and gives the message that answers it.
pub fn answer<J: Job>(request: &JobRequest, tool: &mut J::Tool) -> Vec<u8> {
    let clock = &mut Stopwatch { started: now() };
    request
        .run::<J>(tool, clock, &mut send)
        .expect_throw(UNREADABLE)
}

struct Stopwatch {
    started: f64,
}

impl Monitor for Stopwatch {
    fn elapsed_ms(&mut self) -> u32 {
        (now() - self.started) as u32
    }
}
