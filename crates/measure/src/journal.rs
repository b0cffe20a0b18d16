//! Results kept job by job, so that a run can be resumed or extended.
//!
//! The first line names the settings, and each further line is one job's result as JSON.

use std::{
    collections::BTreeMap,
    fs::{File, TryLockError},
    io::{Read, Write},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const HEADING: &str = "# merels results 1: ";

#[derive(Serialize, Deserialize)]
struct JournalLine<T> {
    job: usize,
    result: T,
}

pub(crate) struct Journal(File);

impl Drop for Journal {
    // Closing is not enough: a program that another thread is just starting shares the file and its lock.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

impl Journal {
    /// Opens or starts the file, and returns the results that it holds.
    pub fn open<T: DeserializeOwned>(
        path: &Path,
        settings: &str,
    ) -> Result<(Self, BTreeMap<usize, T>)> {
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another run is writing to it");
        }
        let mut journal = Self(file);
        let file = &mut journal.0;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let heading = format!("{HEADING}{settings}\n");
        if heading.as_bytes().starts_with(&bytes) {
            file.write_all(&heading.as_bytes()[bytes.len()..])?;
            return Ok((journal, BTreeMap::new()));
        }

        // A run that was killed may have left half a line.
        let whole = bytes
            .iter()
            .rposition(|&byte| byte == b'\n')
            .map_or(0, |end| end + 1);
        let text = String::from_utf8_lossy(&bytes[..whole]);
        let mut lines = text.lines();
        let found = lines.next().and_then(|line| line.strip_prefix(HEADING));
        let found = found.context("it is no file of results that this release can read")?;
        ensure!(
            found == settings,
            "it holds the results of another run ({found}); choose another file"
        );
        let mut results = BTreeMap::new();
        for (number, line) in (2..).zip(lines) {
            let entry: JournalLine<T> =
                serde_json::from_str(line).with_context(|| format!("line {number} is damaged"))?;
            results.insert(entry.job, entry.result);
        }
        file.set_len(whole as u64)?;
        Ok((journal, results))
    }

    pub fn append(&mut self, job: usize, result: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(&JournalLine { job, result })? + "\n";
        self.0
            .write_all(line.as_bytes())
            .context("cannot write to the file of results")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_of_the_handle_does_not_keep_the_lock() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let open = || Journal::open::<u8>(file.path(), "").map(|(journal, _)| journal);
        let first = open().unwrap();
        let _inherited = first.0.try_clone().unwrap();
        assert!(open().is_err());
        drop(first);
        open().unwrap();
    }
}
