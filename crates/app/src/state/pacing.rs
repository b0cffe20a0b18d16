//! Long work on the page's own thread, cut into slices between which the player is answered.

use std::cell::OnceCell;
use std::rc::Rc;

use futures::FutureExt;
use futures::channel::oneshot;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{dom, time};

const SLICE_MS: u64 = 30;

/// Knows when the present slice began.
pub struct Pacer(u64);

impl Pacer {
    /// Begins the first slice.
    pub fn start() -> Self {
        Self(time::steady())
    }

    /// Lets the browser do other things, if the slice is used up.
    pub async fn pause(&mut self) {
        if time::steady() - self.0 >= SLICE_MS {
            let (wake, woken) = oneshot::channel();
            dom::after(0, || wake.send(()).unwrap_or(()));
            woken.await.ok();
            *self = Self::start();
        }
    }
}

/// What `work` gives for this key, or `None` until then. Work that never waits is there at once.
#[hook]
pub fn use_outcome<K, T, W, F>(key: K, work: W) -> Option<Rc<T>>
where
    K: PartialEq + 'static,
    T: 'static,
    W: FnOnce(&K) -> F,
    F: Future<Output = T> + 'static,
{
    let redraw = use_force_update();
    let outcome = use_memo(key, |key| {
        let outcome = Rc::new(OnceCell::new());
        let shared = Rc::clone(&outcome);
        let mut work = work(key)
            .map(move |it| shared.set(Rc::new(it)))
            .boxed_local();
        if (&mut work).now_or_never().is_none() {
            spawn_local(work.map(move |_| redraw.force_update()));
        }
        outcome
    });
    outcome.get().cloned()
}
