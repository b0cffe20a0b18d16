//! The data folder: taking it, opening its database, and leaving that as one whole file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::store::schema;
use crate::{backup, certificate};

const DATABASE: &str = "merels.sqlite";
/// The copy that is made before a migration has this name, and then its version.
const EARLIER_VERSION: &str = "backup-of-version-";
/// A server that is being restarted may not have let go yet, and a backup takes a moment.
const WAIT_FOR_OTHERS: Duration = Duration::from_secs(3);
const IN_USE: &str = "another server is using it; stop that first";

/// While this lasts, no other server can use the folder. Two would each referee its games.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Makes it if it is missing.
    pub fn take(path: &Path) -> Result<Self> {
        let lock = lock(path).with_context(|| format!("cannot use {}", path.display()))?;
        Ok(Self {
            path: path.to_owned(),
            _lock: lock,
        })
    }

    /// Refuses a folder that has lost its database, where every player would be told that their game is gone.
    pub fn open_to_serve(&self) -> Result<Connection> {
        let path = database_in(&self.path);
        if !fs::metadata(&path).is_ok_and(|file| file.len() > 0) {
            let mut traces = earlier_versions(&self.path);
            traces.extend([log_of(&path), self.path.join(certificate::FOLDER)]);
            if let Some(trace) = traces.iter().find(|trace| trace.exists()) {
                bail!(
                    "{} is missing or empty, though {} shows that a server has run here. \
                     Restore a backup, or name a new folder to start with no games",
                    path.display(),
                    trace.display()
                );
            }
            tracing::warn!(path = %path.display(), "found no database; starting a new one");
        }
        self.open()
    }

    /// The database, in today's version.
    pub fn open(&self) -> Result<Connection> {
        let path = database_in(&self.path);
        let opened = self.connect(&path).map_err(explain);
        opened.with_context(|| format!("cannot use {}", path.display()))
    }

    fn connect(&self, path: &Path) -> Result<Connection> {
        let database = Connection::open(path)?;
        database.busy_timeout(WAIT_FOR_OTHERS)?;
        let version = schema::version(&database)?;
        // `FULL` waits for the disk at each commit.
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
            BEGIN IMMEDIATE; COMMIT;",
        )?;
        if (1..schema::VERSION).contains(&version) {
            let copy = self.path.join(format!("{EARLIER_VERSION}{version}.sqlite"));
            backup::write(&database, &copy).context("cannot back it up before migrating it")?;
            tracing::info!(version, backup = %copy.display(), "migrating the database");
        }
        schema::migrate(&database)?;
        Ok(database)
    }
}

fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder)?;
    tempfile::tempfile_in(folder).context("this user cannot write there")?;
    #[cfg(unix)]
    let lock = File::open(folder)?;
    #[cfg(not(unix))]
    let lock = File::create(folder.join("lock"))?;
    match patiently(|| lock.try_lock()) {
        Err(TryLockError::WouldBlock) => bail!(IN_USE),
        locked => locked?,
    }
    Ok(lock)
}

fn patiently<T, E>(mut attempt: impl FnMut() -> Result<T, E>) -> Result<T, E> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(_) if started.elapsed() < WAIT_FOR_OTHERS => sleep(Duration::from_millis(20)),
            result => return result,
        }
    }
}

pub fn database_in(folder: &Path) -> PathBuf {
    folder.join(DATABASE)
}

/// SQLite's write-ahead log, which holds the latest changes while a server runs.
pub fn log_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

/// The copies that were made before migrations.
pub fn earlier_versions(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_copy = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        name.to_string_lossy().starts_with(EARLIER_VERSION)
    };
    entries.filter(is_copy).map(|entry| entry.path()).collect()
}

/// Opens a database that is there, and that a server may be using.
pub fn read(path: &Path) -> Result<Connection> {
    ensure!(fs::metadata(path)?.is_file(), "it is not a file");
    let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    database.busy_timeout(WAIT_FOR_OTHERS)?;
    let version = schema::version(&database).map_err(explain)?;
    ensure!(version > 0, "it is not a database of Merels");
    Ok(database)
}

/// Moves everything into the one file, removes the others, and allows no further change.
pub fn close(database: &Connection) -> rusqlite::Result<()> {
    patiently(|| database.execute_batch("PRAGMA journal_mode = DELETE; PRAGMA query_only = ON"))
}

pub fn sqlite_code(error: &anyhow::Error) -> Option<ErrorCode> {
    error.downcast_ref::<rusqlite::Error>()?.sqlite_error_code()
}

/// Puts SQLite's complaints in the operator's terms.
pub fn explain(error: anyhow::Error) -> anyhow::Error {
    let cause = match sqlite_code(&error) {
        Some(ErrorCode::DatabaseBusy) => IN_USE,
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => "this user may not write to it",
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
            "it is damaged, or no database"
        }
        _ => return error,
    };
    error.context(cause)
}
