//! The site inside the program, which `build.rs` has prepared.

use axum::body::Bytes;

use super::file::File;

/// A file's name and digest, and its content: plain and gzipped.
type Entry = (&'static str, &'static str, Content, Option<Content>);
type Content = &'static [u8];

/// Sorted by name.
static FILES: &[Entry] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

pub fn find(name: &str) -> Option<File> {
    let index = FILES.binary_search_by_key(&name, |entry| entry.0).ok()?;
    let (_, digest, plain, gzipped) = FILES[index];
    Some(File {
        plain: Bytes::from_static(plain),
        gzipped: gzipped.map(Bytes::from_static),
        digest: digest.to_owned(),
    })
}
