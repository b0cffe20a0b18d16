//! Games coming in and kept: the archive, import and backup.

mod entry;
mod import;
mod intake;
mod scores;
mod screen;

pub use import::ImportScreen;
pub use intake::accept_drops;
pub use screen::ArchiveScreen;
