//! The site that `--site` names. A new build needs no restart, and each file is compressed once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use anyhow::{Result, ensure};
use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::header;
use axum::response::Response;
use flate2::Compression;
use tower_http::services::ServeFile;

use super::file::File;
use super::prepared::{PAGE, Prepared, is_compressible};

/// A larger file that cannot be compressed is sent from the disk.
const MOST_BYTES_KEPT: u64 = 256 * 1024;

/// What a file held when it was last read, and what was made of that.
type Kept = HashMap<PathBuf, (Bytes, File)>;

pub struct Folder {
    root: PathBuf,
    kept: Mutex<Kept>,
}

impl Folder {
    pub fn open(root: &Path) -> Result<Self> {
        ensure!(
            root.join(PAGE).is_file(),
            "{} holds no site; run scripts/build first",
            root.display()
        );
        Ok(Self {
            root: root.to_owned(),
            kept: Mutex::default(),
        })
    }

    pub async fn has(&self, name: &str) -> bool {
        let found = tokio::fs::metadata(self.root.join(name)).await;
        found.is_ok_and(|found| found.is_file())
    }

    pub async fn answer(self: Arc<Self>, name: &str, request: Request) -> io::Result<Response> {
        let path = self.root.join(name);
        if !is_compressible(name) && tokio::fs::metadata(&path).await?.len() > MOST_BYTES_KEPT {
            return stream(&path, request).await;
        }
        let owned_name = name.to_owned();
        let file = tokio::task::spawn_blocking(move || self.read(&owned_name)).await??;
        Ok(file.answer(name, request.headers()))
    }

    /// Compares the content, since two builds can give a file the same length and date.
    fn read(&self, name: &str) -> io::Result<File> {
        let path = self.root.join(name).canonicalize()?;
        let content = fs::read(&path)?;
        let known = self.kept().get(&path).cloned();
        if let Some((_, file)) = known.filter(|(earlier, _)| *earlier == content) {
            return Ok(file);
        }
        let prepared = Prepared::new(name, content.clone(), Compression::default());
        let file = File {
            plain: prepared.plain.into(),
            gzipped: prepared.gzipped.map(Bytes::from),
            digest: prepared.digest,
        };
        let content = if file.plain == content {
            file.plain.clone()
        } else {
            content.into()
        };
        let mut kept = self.kept();
        kept.retain(|path, _| path.exists());
        kept.insert(path, (content, file.clone()));
        Ok(file)
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Without dates, by which a file that was rolled back would pass for unchanged.
async fn stream(path: &Path, mut request: Request) -> io::Result<Response> {
    request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    let mut response = ServeFile::new(path).try_call(request).await?;
    response.headers_mut().remove(header::LAST_MODIFIED);
    Ok(response.map(Body::new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_compressed_once() {
        let site = tempfile::tempdir().unwrap();
        fs::write(site.path().join(PAGE), "page").unwrap();
        let folder = Folder::open(site.path()).unwrap();
        let [first, second] = [(); 2].map(|()| folder.read(PAGE).unwrap().gzipped.unwrap());
        assert_eq!(first.as_ptr(), second.as_ptr());
    }
}
