//! Master's knowledge: the files in `knowledge/`. They download in the background, and only
//! a request that needs them waits.

use std::cell::Cell;

use js_sys::Array;
use merels_engine::knowledge::File;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::files::LoadError;
use super::trouble::{self, Report, Trouble};
use super::{host, signal};

const FOLDER: &str = "knowledge/";

/// How far the background download has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// So many percent have arrived.
    Loading(u8),
    /// Everything has arrived.
    Ready,
    /// A file could not be had. It is fetched again when the player asks or the network returns.
    Failed(LoadError),
}

thread_local! {
    static FAILURE: Cell<Option<LoadError>> = const { Cell::new(None) };
}

/// The state of the download.
pub fn status() -> Status {
    match (host::percent(FOLDER), FAILURE.get()) {
        (100, _) => Status::Ready,
        (_, Some(error)) => Status::Failed(error),
        (percent, None) => Status::Loading(percent),
    }
}

pub(super) fn download_all() {
    spawn_local(async {
        while let Err(rejection) = JsFuture::from(host::keep_all(FOLDER)).await {
            FAILURE.set(Some(rejection.into()));
            signal::send(signal::DOWNLOAD);
            trouble::until_retry().await;
            FAILURE.set(None);
        }
    });
}

/// The files as arrays of bytes, however long it takes to get them.
pub(super) async fn contents(files: &[File]) -> Array {
    let contents = Array::new();
    for file in files {
        contents.push(&load(&[FOLDER, file.name()].concat()).await);
    }
    contents
}

async fn load(name: &str) -> JsValue {
    loop {
        let waiting = (host::percent(name) < 100).then(|| Report::new(Trouble::Downloading));
        let loaded = JsFuture::from(host::load(name)).await;
        drop(waiting);
        match loaded {
            Ok(bytes) => return bytes,
            Err(rejection) => {
                trouble::report_until_retry(Trouble::Knowledge(rejection.into())).await
            }
        }
    }
}
