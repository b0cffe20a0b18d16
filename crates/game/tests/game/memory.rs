//! Stores in memory that fail when told to.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Bound::Excluded;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use merels_game::storage::{
    Added, Archive, Arrival, Database, QuickStore, StorageError, Transaction,
};

use merels_game::{Import, SavedGame, record_files};
use merels_record::Date;

use crate::table::Table;

#[derive(Clone, Default)]
pub struct Store {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    /// A full store can still be read; a denied one cannot.
    pub failure: Rc<Cell<Option<StorageError>>>,
}

impl Store {
    fn readable(&self) -> Result<(), StorageError> {
        self.failure
            .get()
            .filter(|&error| error == StorageError::Denied)
            .map_or(Ok(()), Err)
    }
}

impl QuickStore for Store {
    fn get(&self, key: &str) -> Option<String> {
        self.readable().ok()?;
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.failure.get().map_or(Ok(()), Err)?;
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        if self.readable().is_ok() {
            self.items.borrow_mut().remove(key);
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let wanted = |key: &&String| key.starts_with(prefix) && self.readable().is_ok();
        self.items
            .borrow()
            .keys()
            .rev()
            .filter(wanted)
            .cloned()
            .collect()
    }
}

pub struct Batch {
    store: Store,
    writes: RefCell<BTreeMap<String, Option<String>>>,
}

impl Database for Store {
    type Transaction = Batch;

    async fn begin(&self) -> Result<Batch, StorageError> {
        self.readable()?;
        Ok(Batch {
            store: self.clone(),
            writes: RefCell::default(),
        })
    }
}

impl Transaction for Batch {
    async fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        let written = self.writes.borrow().get(key).cloned();
        Ok(written.unwrap_or_else(|| self.store.get(key)))
    }

    async fn range(
        &self,
        after: &str,
        before: &str,
        limit: u32,
    ) -> Result<Vec<(String, String)>, StorageError> {
        let items = self.store.items.borrow();
        let range = items.range::<str, _>((Excluded(after), Excluded(before)));
        Ok(range
            .take(limit as usize)
            .map(|(key, text)| (key.clone(), text.clone()))
            .collect())
    }

    fn put(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.writes
            .borrow_mut()
            .insert(key.into(), Some(value.into()));
        Ok(())
    }

    fn delete(&self, key: &str) -> Result<(), StorageError> {
        self.writes.borrow_mut().insert(key.into(), None);
        Ok(())
    }

    async fn commit(self) -> Result<(), StorageError> {
        for (key, value) in self.writes.into_inner() {
            match value {
                Some(value) => self.store.set(&key, &value)?,
                None => self.store.remove(&key),
            }
        }
        Ok(())
    }
}

/// One browser's storage.
#[derive(Clone, Default)]
pub struct Browser {
    pub quick: Store,
    pub database: Store,
}

impl Browser {
    /// The storage as a page that has just opened sees it.
    pub fn page(&self) -> Archive<Store, Store> {
        Archive::new(self.quick.clone(), self.database.clone())
    }

    pub fn save(&self, saved: &SavedGame) {
        self.page().write_journal(saved).unwrap();
        ready(self.page().store(saved)).unwrap();
    }

    pub fn resume(&self) -> Option<SavedGame> {
        ready(self.page().last_game(None)).game
    }

    pub fn games(&self) -> Vec<SavedGame> {
        ready(self.page().list()).games
    }

    /// Opens a link, or what follows its `?`, as the page does.
    pub fn follow(&self, link: &str, entropy: u64) -> (Table, Arrival) {
        let query = link.split_once('?').map_or(link, |(_, query)| query);
        let copy = SavedGame::from_link(query, 2_000_000).unwrap();
        let (received, _) = ready(self.page().open_link(copy, entropy));
        let table = Table::open(&received.game, entropy, 2_000_000);
        self.save(table.last_save());
        (table, received.arrival)
    }

    pub fn import(&self, file: &str) -> Added {
        let import = Import::read(file.as_bytes(), None, 2_000_000, &mut || (), &mut |_| false);
        assert_eq!(import.errors, []);
        let texts: Vec<&str> = import.games.iter().map(String::as_str).collect();
        ready(self.page().add_games(&texts, &mut |_| true))
            .unwrap()
            .added
    }

    pub fn export(&self) -> String {
        let games = self.games();
        let record = |game: &SavedGame| {
            game.as_played()
                .to_record(Date::parse("2026.03.01"))
                .unwrap()
                .to_pgn()
        };
        record_files(&mut games.iter().map(record)).concat()
    }
}

/// These stores never make a future wait.
pub fn ready<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => unreachable!(),
    }
}
