//! The browser's stores, joined into the archive that `merels_game::storage` defines.

mod device_store;
mod indexed_db;
mod leaving;
mod web_storage;

use merels_game::storage::{Archive, Bookmark, Documents, QuickStore};
use merels_game::{Fields, SavedGame};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

pub use device_store::DeviceStore;
pub use indexed_db::IndexedDb;
pub use web_storage::WebStorage;

const BOOKMARK: &str = "bookmark";
/// Holds when the browser was last asked to keep the storage.
const ASKED_TO_PERSIST: &str = "asked-to-persist";
/// Chrome and Safari decide by how much a site is used, so a later request may succeed.
const ASK_AGAIN_AFTER_MS: u64 = 30 * 24 * 60 * 60 * 1000;

thread_local! {
    static ARCHIVE: &'static Archive<WebStorage, IndexedDb> =
        Box::leak(Box::new(Archive::new(WebStorage::Local, IndexedDb::default())));
    static DEVICE: &'static Documents<DeviceStore> = Box::leak(Box::new(Documents::new(DeviceStore)));
}

#[wasm_bindgen]
extern "C" {
    /// It throws where there is no `navigator.storage`, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

/// Everything that the player keeps.
pub fn archive() -> &'static Archive<WebStorage, IndexedDb> {
    ARCHIVE.with(|archive| *archive)
}

/// The documents of this browser alone.
pub fn device_documents() -> &'static Documents<DeviceStore> {
    DEVICE.with(|documents| *documents)
}

/// Asks the browser not to clear the storage when it runs short of space. Firefox passes the question
/// on to the player, so call this only at a quiet moment. It asks at most once in thirty days.
pub async fn ask_to_persist() {
    let now = super::time::now();
    let asked = WebStorage::Local.get(ASKED_TO_PERSIST);
    let asked = asked.and_then(|time| time.parse::<u64>().ok());
    if asked.is_none_or(|asked| now.abs_diff(asked) > ASK_AGAIN_AFTER_MS)
        && WebStorage::Local
            .set(ASKED_TO_PERSIST, &now.to_string())
            .is_ok()
        && let Ok(asking) = persist()
    {
        JsFuture::from(asking).await.ok();
    }
}

/// Which game this tab is playing.
pub fn bookmark() -> Option<Bookmark> {
    let fields = Fields::decode(&WebStorage::Tab.get(BOOKMARK)?);
    Some(Bookmark {
        id: fields.require("id").ok()?,
        writer: fields.require("writer").ok()?,
    })
}

/// Remembers which game this tab is playing.
pub fn set_bookmark(saved: &SavedGame) {
    let mut bookmark = Fields::default();
    bookmark.put("id", saved.id);
    bookmark.put("writer", saved.stamp.writer);
    // Without its bookmark a tab merely resumes the game that any tab played last.
    WebStorage::Tab.set(BOOKMARK, &bookmark.to_string()).ok();
}
