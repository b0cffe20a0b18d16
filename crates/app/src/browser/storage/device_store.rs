//! Documents that belong to this browser alone, and so are in no backup.

use merels_game::storage::{QuickStore, StorageError};

use super::WebStorage;

const PREFIX: &str = "device/";

/// A corner of the local storage that the archive does not look into.
pub struct DeviceStore;

impl QuickStore for DeviceStore {
    fn get(&self, key: &str) -> Option<String> {
        WebStorage::Local.get(&[PREFIX, key].concat())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        WebStorage::Local.set(&[PREFIX, key].concat(), value)
    }

    fn remove(&self, key: &str) {
        WebStorage::Local.remove(&[PREFIX, key].concat());
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let keys = WebStorage::Local.keys(&[PREFIX, prefix].concat());
        keys.iter()
            .map(|key| key[PREFIX.len()..].to_owned())
            .collect()
    }
}
