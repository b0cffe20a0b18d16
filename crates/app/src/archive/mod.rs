//! Games coming in, kept and going out: the archive, import, sharing and backup.

mod entry;
mod faults;
mod files;
mod import;
mod intake;
mod scores;
mod screen;
mod share;

pub use faults::{position_error, setup_error};
pub use import::ImportScreen;
pub use intake::accept_drops;
pub use screen::ArchiveScreen;
pub use share::{link_sheet, position_sheet, share_sheet};
