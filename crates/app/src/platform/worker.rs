//! Asks a Web Worker. Each request has a worker to itself, so cancelling is ending that worker,
//! and an answer can reach nobody but who asked. A worker that has answered serves the next request.

use std::cell::Cell;

use futures::future::{AbortHandle, Abortable};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Promise, Uint8Array};
use merels_engine::Variant;
use merels_engine::knowledge::File;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::MessageEvent;
use yew::Callback;

use super::trouble::{Trouble, report_until_retry};
use super::{host, knowledge};

/// A busy worker gives a sign of life every second, and a killed one sends no event at all.
/// These are the silences after which the first, second and third count as dead.
const PATIENCE_MS: [u32; 3] = [4_000, 15_000, 60_000];

/// Which part of the worker reads a request. The numbers are those of `merels_worker::handle`.
#[derive(Clone, Copy)]
pub enum Desk {
    /// Moves and records: `merels_game::protocol`.
    Game = 0,
    /// Hints, review and analysis.
    Coach = 1,
}

/// Something for the worker to do.
pub struct Job {
    /// Who reads the request.
    pub desk: Desk,
    /// The request, encoded.
    pub request: Vec<u8>,
    /// The variant whose knowledge must be loaded first, if any.
    pub knowledge: Option<Variant>,
}

impl Job {
    fn files(&self) -> Option<&'static [File]> {
        self.knowledge.map(File::needed_for)
    }
}

/// A job in progress. Dropping it cancels the job, and nothing more is heard of it.
#[must_use]
pub struct Task(AbortHandle);

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Starts a job. Unless cancelled it gets exactly one answer: a dead worker is replaced, and what
/// cannot be mended is shown to the player while the job waits. A restart repeats the progress.
pub fn start(job: Job, on_progress: Callback<Vec<u8>>, on_answer: Callback<Vec<u8>>) -> Task {
    let (handle, registration) = AbortHandle::new_pair();
    let watched = handle.clone();
    let on_progress = Callback::from(move |bytes| {
        if !watched.is_aborted() {
            on_progress.emit(bytes);
        }
    });
    let work = Abortable::new(answer(job, on_progress), registration);
    spawn_local(async move {
        if let Ok(bytes) = work.await {
            on_answer.emit(bytes);
        }
    });
    Task(handle)
}

thread_local! {
    static IDLE: Cell<Option<Worker>> = const { Cell::new(None) };
}

/// Does a job as [`start`] does. Dropping the future cancels it.
pub async fn answer(job: Job, on_progress: Callback<Vec<u8>>) -> Vec<u8> {
    loop {
        for patience in PATIENCE_MS {
            let mut worker = match IDLE.take().filter(|worker| worker.suits(&job)) {
                Some(worker) => worker,
                None => Worker::start().await,
            };
            if let Some(bytes) = worker.run(&job, patience, on_progress.clone()).await {
                IDLE.set(Some(worker));
                return bytes;
            }
        }
        report_until_retry(Trouble::Dying).await;
    }
}

/// A running worker, which ends when this is dropped.
struct Worker {
    thread: web_sys::Worker,
    knows: Option<&'static [File]>,
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

impl Worker {
    async fn start() -> Self {
        loop {
            match JsFuture::from(host::start_worker()).await {
                Ok(thread) => {
                    return Self {
                        thread: thread.unchecked_into(),
                        knows: None,
                    };
                }
                Err(rejection) => report_until_retry(Trouble::Engine(rejection.into())).await,
            }
        }
    }

    /// A worker's memory never shrinks, so other knowledge gets a new one.
    fn suits(&self, job: &Job) -> bool {
        self.knows
            .zip(job.files())
            .is_none_or(|(known, needed)| known == needed)
    }

    /// The answer, or `None` if the worker died. `worker.js` describes the messages.
    async fn run(
        &mut self,
        job: &Job,
        patience: u32,
        on_progress: Callback<Vec<u8>>,
    ) -> Option<Vec<u8>> {
        let files = match job.files().filter(|&needed| self.knows != Some(needed)) {
            Some(needed) => {
                self.knows = Some(needed);
                knowledge::contents(needed).await
            }
            None => Array::new(),
        };
        let request = Uint8Array::from(&job.request[..]);
        self.thread
            .post_message(&Array::of3(&(job.desk as u8).into(), &request, &files))
            .ok()?;

        let mut listeners = None;
        let outcome = Promise::new(&mut |answered, died| {
            listeners = Some(self.listen(patience, on_progress.clone(), answered, died));
        });
        let answer = JsFuture::from(outcome).await.ok()?;
        Some(answer.unchecked_into::<Uint8Array>().to_vec())
    }

    fn listen(
        &self,
        patience: u32,
        on_progress: Callback<Vec<u8>>,
        answered: Function,
        died: Function,
    ) -> [EventListener; 2] {
        let die = move || drop(died.call0(&JsValue::NULL));
        let on_error = {
            let die = die.clone();
            EventListener::new_with_options(
                &self.thread,
                "error",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    // Otherwise the worker's trap would go on to the window, and count as the app's.
                    event.prevent_default();
                    die();
                },
            )
        };
        let watchdog = Cell::new(Timeout::new(patience, die.clone()));
        let on_message = EventListener::new(&self.thread, "message", move |event| {
            watchdog.set(Timeout::new(patience, die.clone()));
            let message: Array = event
                .unchecked_ref::<MessageEvent>()
                .data()
                .unchecked_into();
            let (kind, bytes) = (message.get(0), message.get(1));
            if kind == "answer" {
                answered.call1(&JsValue::NULL, &bytes).ok();
            } else if kind == "progress" {
                on_progress.emit(bytes.unchecked_into::<Uint8Array>().to_vec());
            }
        });
        [on_error, on_message]
    }
}
