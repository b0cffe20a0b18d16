//! Saving in the browser. The rules are in `merels_game::storage`; this joins them to the
//! browser's stores and tells the player when something fails.

mod leaving;
mod notices;
mod shelf;
mod slate;

use std::cell::{Cell, LazyCell};
use std::rc::Rc;

use merels_game::storage::{Archive, Bookmark, Slate};
use merels_game::{Document, Fields, SavedGame};
use merels_record::Record;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

pub use notices::{StorageNotices, aside_text};
use notices::{Store, report, report_aside};
use shelf::IndexedDb;
use slate::WebStorage;

const BOOKMARK: &str = "bookmark";

thread_local! {
    static ARCHIVE: LazyCell<Rc<Archive<WebStorage, IndexedDb>>> =
        const { LazyCell::new(|| Rc::new(Archive::new(WebStorage::Local, IndexedDb::default()))) };
    static ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
}

#[wasm_bindgen]
extern "C" {
    /// It throws where there is no `navigator.storage`, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

/// Everything that the player keeps.
pub fn archive() -> Rc<Archive<WebStorage, IndexedDb>> {
    ARCHIVE.with(|archive| Rc::clone(archive))
}

/// A stored document, or its default.
pub fn load<D: Document>() -> D {
    let document = archive().documents.load();
    report_documents();
    document
}

/// Changes a document as it is stored now, and gives the result.
pub fn update<D: Document>(change: impl FnOnce(&mut D)) -> D {
    let (document, stored) = archive().documents.update(change);
    report(Store::Slate, stored.err());
    report_documents();
    document
}

fn report_documents() {
    report_aside(archive().documents.kept_aside());
}

/// Saves the game being played. It is in the journal when this returns.
pub fn save(saved: SavedGame) {
    report(Store::Slate, archive().note(&saved).err());
    let mut bookmark = Fields::default();
    bookmark.put("id", saved.id);
    bookmark.put("writer", saved.stamp.writer);
    // Without its bookmark a tab merely resumes the game that any tab played last.
    WebStorage::Tab.set(BOOKMARK, &bookmark.to_string()).ok();
    spawn_local(async move {
        report(Store::Shelf, archive().file(&saved).await.err());
        if !saved.is_blank() {
            ask_to_persist().await;
        }
    });
}

/// Asks the browser, once a visit, not to clear the storage when it runs short of space.
pub async fn ask_to_persist() {
    if !ASKED_TO_PERSIST.replace(true)
        && let Ok(asking) = persist()
    {
        JsFuture::from(asking).await.ok();
    }
}

fn bookmark() -> Option<Bookmark> {
    let fields = Fields::decode(&WebStorage::Tab.get(BOOKMARK)?);
    Some(Bookmark {
        id: fields.require("id").ok()?,
        writer: fields.require("writer").ok()?,
    })
}

/// The game that this tab was playing, or else the one played last.
pub async fn resume() -> Option<SavedGame> {
    let resumed = archive().resume(bookmark()).await;
    report(Store::Shelf, resumed.error);
    report_aside(resumed.aside);
    resumed.game
}

/// The game as another tab has played it on, if one has.
pub async fn played_on(own: &SavedGame) -> Option<SavedGame> {
    archive().played_on(own).await
}

/// The game to open for a link: the stored one that it extends, or else a new one called `id`.
pub async fn open_link(link: Record, id: u64) -> SavedGame {
    let catalogue = archive().catalogue().await;
    catalogue.game_for_link(link, id, js_sys::Date::now() as u64)
}
