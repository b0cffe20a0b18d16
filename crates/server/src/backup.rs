//! One whole copy of a database, which a server may be writing meanwhile.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;
use tempfile::NamedTempFile;

use crate::data;

/// The command `backup`. Gives the number of tables.
pub fn back_up(folder: &Path, file: &Path) -> Result<u64> {
    let path = data::database_in(folder);
    let database = data::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let written = ensure_replaceable(file, &path).and_then(|()| write(&database, file));
    written.with_context(|| format!("cannot write {}", file.display()))?;
    let count = "SELECT count(*) FROM tables";
    Ok(data::read(file)?.query_row(count, [], |row| row.get(0))?)
}

/// Only an earlier backup, or an empty file, gives way.
fn ensure_replaceable(file: &Path, database: &Path) -> Result<()> {
    let Ok(found) = file.metadata() else {
        return Ok(());
    };
    let is_live = file.canonicalize()? == database.canonicalize()? || data::log_of(file).exists();
    ensure!(!is_live, "it is a server's own database");
    if !found.is_file() || found.len() > 0 {
        data::read(file).context("it is there already, and is no backup")?;
    }
    Ok(())
}

/// The file is replaced only once its successor is on the disk.
pub fn write(database: &Connection, file: &Path) -> Result<()> {
    let file = std::path::absolute(file)?;
    let folder = file.parent().context("it is a folder")?;
    let copy = draft(database, folder)?;
    copy.as_file().sync_all()?;
    copy.persist(&file)?;
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// A copy in `folder` that only this user can read, and that is deleted unless it is persisted.
pub fn draft(database: &Connection, folder: &Path) -> Result<NamedTempFile> {
    let copy = NamedTempFile::new_in(folder)?;
    let name = copy.path().to_str().context("its path is not UTF-8")?;
    database.execute("VACUUM INTO ?", [name])?;
    Ok(copy)
}
