//! What a player keeps, and the care taken of it. The host supplies two plain key-value stores.

mod archive;
mod backend;
mod backup;
mod catalogue;
mod document;
mod format;
mod seal;

pub use archive::{Archive, Bookmark, Resumed};
pub use backend::{Shelf, Slate, StorageError, Transaction};
pub use backup::{Added, RestoreError, is_backup};
pub use catalogue::{Catalogue, Score};
pub use document::{Document, Documents, KeptAside};
pub use seal::Unreadable;

pub(crate) use seal::checksum;
