//! A folder's files, held in memory.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};

/// Contents by path. Paths are relative and use `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Every file below `root`, except hidden ones.
pub fn read(root: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(root).with_context(|| format!("cannot read {}", root.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            let inner = read(&entry.path())?.into_iter();
            files.extend(inner.map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        } else {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Makes `files` the whole content of `root`.
pub fn replace(root: &Path, files: &Files) -> Result<()> {
    fs::remove_dir_all(root)?;
    for (name, bytes) in files {
        let path = root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
