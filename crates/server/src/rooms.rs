//! The tables at which someone is connected, and the one way to change a table: judge, store, show.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use merels_game::Moment;
use merels_live::{Purpose, Refusal, SeatKey, Table, TableId};
use tokio::sync::watch;

use crate::limits::{Limits, Usage, Visitor};
use crate::store::Store;

/// The uptime is stored this often, so a crash gives the running clocks back no more than this.
const NOTE_TIME_EVERY: Duration = Duration::from_secs(1);
const NOTES_BETWEEN_SWEEPS: u64 = 600;

/// A table in memory, for as long as a socket holds it.
pub struct Room {
    id: TableId,
    /// Locked until a change is on the disk, so nobody sees one that a crash could undo.
    pub table: tokio::sync::Mutex<Option<Table>>,
    pub changed: watch::Sender<()>,
}

pub struct Rooms {
    store: Store,
    rooms: Mutex<HashMap<TableId, Weak<Room>>>,
    usage: Mutex<Usage>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn unavailable(id: TableId, error: &anyhow::Error) -> Refusal {
    tracing::error!(table = %id, %error, "the database has failed");
    Refusal::Unavailable
}

impl Rooms {
    pub fn open(folder: &Path, limits: Limits) -> anyhow::Result<Self> {
        let (store, open_games) = Store::open(folder)?;
        Ok(Self {
            store,
            rooms: Mutex::default(),
            usage: Mutex::new(Usage::new(limits, open_games)),
        })
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn usage(&self) -> MutexGuard<'_, Usage> {
        lock(&self.usage)
    }

    /// The room of a table, after doing what a visitor has come for.
    pub async fn enter(
        &self,
        id: TableId,
        key: Option<SeatKey>,
        purpose: Purpose,
        visitor: Visitor,
    ) -> Result<Arc<Room>, Refusal> {
        let room = self.room(id);
        let mut table = room.table.lock().await;
        if table.is_none() {
            *table = (self.store.load(id).await).map_err(|error| unavailable(id, &error))?;
        }
        if let (None, Purpose::Create(new), Some(key)) = (&*table, &purpose, key) {
            let entropy = getrandom::u64().map_err(|_| Refusal::Unavailable)?;
            let created = Table::new(id, (**new).clone(), key, entropy, self.store.uptime.now());
            self.usage().open_game(id, visitor)?;
            self.save(id, &created)
                .await
                .inspect_err(|_| self.usage().close_game(id))?;
            tracing::info!(table = %id, "table opened");
            *table = Some(created);
        }
        drop(table);
        self.change(&room, |table, at| {
            table.advance(at);
            if let (Purpose::Join(name), Some(key)) = (&purpose, key) {
                table.join(key, name, at);
            }
        })
        .await?;
        Ok(room)
    }

    /// Changes a table, stores it if need be, and tells everyone there. On a failure it stays as it was.
    pub async fn change(
        &self,
        room: &Room,
        change: impl FnOnce(&mut Table, Moment),
    ) -> Result<(), Refusal> {
        let mut held = room.table.lock().await;
        let table = held.as_mut().ok_or(Refusal::NoSuchTable)?;
        let (mut changed, at) = (table.clone(), self.store.uptime.now());
        change(&mut changed, at);
        if changed.revision() != table.revision() {
            self.save(room.id, &changed).await?;
            if table.is_open() && !changed.is_open() {
                tracing::info!(table = %room.id, "game ended");
            }
        }
        if changed.looks_different_from(table, at.steady) {
            room.changed.send_replace(());
        }
        *table = changed;
        Ok(())
    }

    async fn save(&self, id: TableId, table: &Table) -> Result<(), Refusal> {
        (self.store.save(id, table).await).map_err(|error| unavailable(id, &error))?;
        if table.is_open() {
            self.usage().reopen_game(id);
        } else {
            self.usage().close_game(id);
        }
        Ok(())
    }

    fn room(&self, id: TableId) -> Arc<Room> {
        let mut rooms = lock(&self.rooms);
        rooms.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(Room {
                id,
                table: tokio::sync::Mutex::default(),
                changed: watch::Sender::new(()),
            });
            rooms.insert(id, Arc::downgrade(&room));
            room
        })
    }

    /// Forgets a room that nobody holds any more.
    pub fn tidy(&self, id: TableId) {
        let mut rooms = lock(&self.rooms);
        if rooms.get(&id).is_some_and(|room| room.strong_count() == 0) {
            rooms.remove(&id);
        }
    }

    /// Deletes the games that are past their time. The store logs its own failures.
    pub async fn sweep(&self) {
        for id in self.store.expire().await.unwrap_or_default() {
            self.usage().close_game(id);
            tracing::info!(table = %id, "table expired");
        }
        self.usage().forget_old_openers();
    }

    /// Stores the uptime and sweeps, for ever.
    pub async fn keep_house(&self) {
        for note in 1_u64.. {
            if note.is_multiple_of(NOTES_BETWEEN_SWEEPS) {
                self.sweep().await;
            }
            tokio::time::sleep(NOTE_TIME_EVERY).await;
            if self.usage().has_open_games() {
                self.store.note_time().await.ok();
            }
        }
    }
}
