//! Making a file ready to send. `build.rs` does it for the site that is built in.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

pub const PAGE: &str = "index.html";
/// How a page says that it has no server, and that its host is one.
const NO_SERVER: &str = r#"<meta name="merels-server" content="">"#;
const THIS_SERVER: &str = r#"<meta name="merels-server" content="./">"#;
/// Master's knowledge and the pictures are compressed already.
const COMPRESSIBLE: [&str; 8] = [
    "css",
    "html",
    "js",
    "svg",
    "txt",
    "wasm",
    "webmanifest",
    "xml",
];

pub struct Prepared {
    pub plain: Vec<u8>,
    pub gzipped: Option<Vec<u8>>,
    /// The validator. It follows from the content, since a rollback makes dates run backwards.
    pub digest: String,
}

impl Prepared {
    pub fn new(name: &str, mut plain: Vec<u8>, effort: Compression) -> Self {
        if name == PAGE {
            let page = String::from_utf8_lossy(&plain);
            plain = page.replacen(NO_SERVER, THIS_SERVER, 1).into_bytes();
        }
        let gzipped = is_compressible(name).then(|| {
            let mut encoder = GzEncoder::new(Vec::new(), effort);
            let written = encoder.write_all(&plain).and_then(|()| encoder.finish());
            written.expect("writing to memory does not fail")
        });
        Self {
            digest: format!("{:.32x}", Sha256::digest(&plain)),
            plain,
            gzipped,
        }
    }
}

pub fn is_compressible(name: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, extension)| COMPRESSIBLE.contains(&extension))
}
