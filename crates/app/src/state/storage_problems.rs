//! What has gone wrong with storage, and what the player has been told of it.

use merels_game::storage::{KeptAside, StorageError};
use merels_game::{Document, FieldError, Fields};
use yew::prelude::*;

use super::store::use_changes;
use super::stores;
use crate::browser::storage::archive;

/// The two stores fail and recover apart, so each has its last error.
#[derive(Clone, Default, PartialEq)]
pub(super) struct ProblemState {
    local_storage: Option<StorageError>,
    database: Option<StorageError>,
    unreadable: Vec<KeptAside>,
}

/// What the player should be told about saving.
pub struct StorageProblems {
    /// Why saves are failing.
    pub failure: Option<StorageError>,
    /// Stored items that could not be read, and that the player has not yet dismissed.
    pub unreadable: Vec<KeptAside>,
}

/// The keys of the unreadable items that the player has been told of.
#[derive(Default)]
struct Reported(Vec<String>);

impl Document for Reported {
    const NAME: &str = "reported";
    const VERSION: u32 = 1;

    fn write(&self, fields: &mut Fields) {
        fields.put_set("keys", &self.0);
    }

    fn read(fields: &Fields) -> Result<Self, FieldError> {
        fields.set("keys").map(Self)
    }
}

/// What is wrong; the component is drawn again when that changes.
#[hook]
pub fn use_storage_problems() -> StorageProblems {
    use_changes(stores().storage_problems.listeners());
    let state = stores().storage_problems.get();
    let mut unreadable = state.unreadable;
    if !unreadable.is_empty() {
        let Reported(keys) = archive().documents.load();
        unreadable.retain(|item| !keys.contains(&item.key));
    }
    StorageProblems {
        failure: state.local_storage.or(state.database),
        unreadable,
    }
}

/// Stops reporting these items, in later visits too.
pub fn dismiss(items: &[KeptAside]) {
    let add_keys =
        |Reported(keys): &mut Reported| keys.extend(items.iter().map(|item| item.key.clone()));
    let (_, stored) = archive().documents.update(add_keys);
    note_quick_store(stored.err());
    stores().storage_problems.listeners().notify();
}

fn change(edit: &dyn Fn(&mut ProblemState)) {
    stores().storage_problems.revise(edit);
}

/// Notes how the last write to `localStorage` went.
pub(super) fn note_quick_store(error: Option<StorageError>) {
    change(&|state| state.local_storage = error);
}

/// Notes how the last use of IndexedDB went.
pub(super) fn note_database(error: Option<StorageError>) {
    change(&|state| state.database = error);
}

pub(super) fn note_unreadable(items: &[KeptAside]) {
    change(&|state| {
        for item in items {
            if !state.unreadable.contains(item) {
                state.unreadable.push(item.clone());
            }
        }
    });
}

/// Deletes the damaged items among these for good.
pub async fn discard_damaged(items: &[KeptAside]) -> Result<(), StorageError> {
    archive().discard_damaged(items).await?;
    change(&|state| state.unreadable.retain(|item| !items.contains(item)));
    Ok(())
}
