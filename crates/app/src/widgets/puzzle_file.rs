//! Fetching the puzzles.

use std::rc::Rc;

use futures::future::{AbortHandle, Abortable};
use merels_learn::Collection;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::downloads::{failure, on_its_way};
use crate::browser::site_files::{LoadError, load};
use crate::state::site::until_retry;
use crate::ui::i18n::t;

async fn fetch() -> Result<Rc<Collection>, LoadError> {
    let collection = Collection::read(&load("puzzles.bin").await?);
    collection.map(Rc::new).map_err(|_| LoadError::Damaged)
}

/// All the puzzles, or else what to show until they are here.
#[hook]
pub fn use_puzzles() -> Result<Rc<Collection>, Html> {
    let arrived = use_state(|| None);
    let on_arrival = arrived.setter();
    use_effect_with((), |()| {
        let (handle, registration) = AbortHandle::new_pair();
        let fetching = async move {
            loop {
                let fetched = fetch().await;
                on_arrival.set(Some(fetched.clone()));
                if fetched.is_ok() {
                    break;
                }
                until_retry().await;
            }
        };
        spawn_local(async { Abortable::new(fetching, registration).await.unwrap_or(()) });
        move || handle.abort()
    });
    let arrived = (*arrived).clone().ok_or_else(on_its_way)?;
    arrived.map_err(|error| failure(t!("content-failed", cause = error.key())))
}
