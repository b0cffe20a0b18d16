//! Distils the solution into the files of Master's knowledge. `docs/master.md` has the commands.

mod book;
mod endings;
mod lessons;
mod network;

pub use book::make_book;
pub use endings::make_endings;
pub use network::{Schedule, train_network};

use merels_engine::knowledge::File;

/// The bytes of a file with this content.
pub fn pack(file: File, content: &[u8]) -> Vec<u8> {
    use miniz_oxide::deflate::core::{
        CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
        create_comp_flags_from_zip_params,
    };

    // Weights have no repeats worth pointing back to, so plainer strategies often do better.
    let strategies = [
        CompressionStrategy::Default,
        CompressionStrategy::Filtered,
        CompressionStrategy::RLE,
    ];
    let deflate = |strategy: CompressionStrategy| {
        let mut compressor =
            CompressorOxide::new(create_comp_flags_from_zip_params(9, 0, strategy as i32));
        let mut deflated = Vec::new();
        compress_to_output(&mut compressor, content, TDEFLFlush::Finish, |bytes| {
            deflated.extend_from_slice(bytes);
            true
        });
        deflated
    };
    file.wrap(
        &strategies
            .map(deflate)
            .into_iter()
            .min_by_key(Vec::len)
            .unwrap_or_default(),
    )
}
