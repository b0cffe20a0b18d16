//! The work that would stall the page: searching, and reading records. `web/js/worker.js` calls it.
//!
//! A request that makes no sense panics. Both ends come from one release, so it would be a bug,
//! and the page replaces a worker that dies.

#[cfg(test)]
mod bullet;
mod coach;
mod game;
mod host;

use std::cell::RefCell;

use merels_engine::{Engine, Level};
use wasm_bindgen::prelude::*;

use host::Stopwatch;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
}

/// Takes in one file of Master's knowledge. The page has checked it against the release.
#[wasm_bindgen]
pub fn learn(file: &[u8]) {
    let learnt = ENGINE.with_borrow_mut(|engine| engine.learn(file));
    learnt.ok().expect_throw("unreadable knowledge");
}

/// Answers one request. `desk` says who reads it, as the app's `platform::worker::Desk` numbers them.
#[wasm_bindgen]
pub fn handle(desk: u8, request: &[u8]) -> Vec<u8> {
    let answer = ENGINE.with_borrow_mut(|engine| match desk {
        0 => game::handle(engine, request, &mut Stopwatch::start()),
        1 => coach::handle(engine, request),
        BENCHMARK => bench(engine, request),
        _ => None,
    });
    answer.expect_throw("a request that the worker cannot read")
}

/// The desk that only `scripts/bench worker` asks.
const BENCHMARK: u8 = 255;

/// Does the work of `merels bench` for the level that `request` names, and counts its nodes.
fn bench(engine: &mut Engine, request: &[u8]) -> Option<Vec<u8>> {
    let level: Level = str::from_utf8(request).ok()?.parse().ok()?;
    Some(engine.bench(level).to_le_bytes().into())
}
