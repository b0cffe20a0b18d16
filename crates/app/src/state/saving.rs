//! Loading and saving. The rules are in `merels_game::storage`.

use merels_game::storage::{Received, StorageError};
use merels_game::{Document, SavedGame};
use wasm_bindgen_futures::spawn_local;

use super::storage_problems::{note_database, note_quick_store, note_unreadable};
use crate::browser::storage::{archive, ask_to_persist, bookmark, set_bookmark};
use crate::browser::time;

/// A stored document, or its default.
pub fn load<D: Document>() -> D {
    let document = archive().documents.load();
    note_unreadable(&archive().documents.kept_aside());
    document
}

/// Changes a document as it is stored now, and gives the result.
pub fn update<D: Document>(change: impl FnOnce(&mut D)) -> D {
    let (document, stored) = archive().documents.update(change);
    note_document_write(stored.err());
    document
}

fn note_document_write(error: Option<StorageError>) {
    note_quick_store(error);
    note_unreadable(&archive().documents.kept_aside());
}

/// Saves the game being played. It is in the journal when this returns.
pub fn save(saved: SavedGame) {
    let error = archive().write_journal(&saved).err();
    note_quick_store(error);
    set_bookmark(&saved);
    spawn_local(async move {
        let error = archive().store(&saved).await.err();
        note_database(error);
        if saved.outcome.is_some() {
            ask_to_persist().await;
        }
    });
}

/// The game that this tab was playing, or else the one played last.
pub async fn resume() -> Option<SavedGame> {
    let resumed = archive().last_game(bookmark()).await;
    note_database(resumed.error);
    note_unreadable(&resumed.aside);
    resumed.game
}

/// The game as another tab or an import has taken it further, if one has.
pub async fn later_state(own: &SavedGame) -> Option<SavedGame> {
    archive().later_state(own).await
}

/// The game to open for a link: the stored one of which it is a copy, or else a new one.
pub async fn receive_link(copy: SavedGame) -> Received {
    let (received, error) = archive().open_link(copy, time::entropy()).await;
    if error.is_some() {
        note_database(error);
    }
    received
}
