//! Distils the solution into the files of Master's knowledge. `docs/master.md` has the commands.

mod book;
mod endings;
mod lessons;
mod network;

pub use book::make_book;
pub use endings::make_endings;
pub use network::{Schedule, train_network};

use std::{io, num::NonZeroU64};

use merels_engine::knowledge::File;

/// The bytes of a file with this content.
///
/// # Errors
///
/// If the compressor fails.
pub fn pack(file: File, content: &[u8]) -> io::Result<Vec<u8>> {
    // One iteration gets nearly all that there is to get, in seconds rather than minutes.
    let options = zopfli::Options {
        iteration_count: NonZeroU64::MIN,
        ..zopfli::Options::default()
    };
    let mut deflated = Vec::new();
    zopfli::compress(options, zopfli::Format::Deflate, content, &mut deflated)?;
    Ok(file.wrap(&deflated))
}
