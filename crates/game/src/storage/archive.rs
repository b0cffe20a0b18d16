//! Every game played, kept so that neither a killed page nor a second tab loses a move.
//!
//! A save goes first into a journal on the slate, which is written at once, and then onto the
//! shelf, which is large and transactional. What a killed page left in the journal is filed by
//! the next page to open.

use merels_engine::Rng;

use super::{Documents, KeptAside, Shelf, Slate, StorageError, Transaction, Unreadable};
use crate::{GameId, SavedGame, Stamp};

pub(super) const JOURNAL: &str = "journal/";
pub(super) const GAMES: &str = "game/";
pub(super) const ASIDE: &str = "aside/";
/// Holds the id of the game that was played last.
const CURRENT: &str = "current";
/// So many games are read or written at a time, which keeps each task of the page short.
pub(super) const BATCH: usize = 250;

/// Everything that a player keeps.
pub struct Archive<L, S> {
    /// Settings and progress.
    pub documents: Documents<L>,
    pub(super) slate: L,
    pub(super) shelf: S,
}

/// The game that one tab is playing. It finds that tab's own line if two tabs have parted ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// The game.
    pub id: GameId,
    /// The tab's [`Stamp::writer`].
    pub writer: u64,
}

impl From<&SavedGame> for Bookmark {
    fn from(saved: &SavedGame) -> Self {
        Self {
            id: saved.id,
            writer: saved.stamp.writer,
        }
    }
}

impl Bookmark {
    /// Where this writer's line goes if the game's own place is taken by another's.
    fn fork(self) -> GameId {
        Rng::for_job(self.id, self.writer).next_u64()
    }
}

/// The game to go on with when the page opens.
#[derive(Debug, Default)]
pub struct Resumed {
    /// The game, if there is one.
    pub game: Option<SavedGame>,
    /// What was met on the way and could not be read.
    pub aside: Vec<KeptAside>,
    /// Why the shelf could not be used, if so.
    pub error: Option<StorageError>,
}

pub(super) fn game_key(id: GameId) -> String {
    format!("{GAMES}{id}")
}

fn journal_key(writer: u64) -> String {
    format!("{JOURNAL}{writer}")
}

/// Reads a stored game and checks every move.
fn playable(text: &str) -> Result<SavedGame, Unreadable> {
    let saved = SavedGame::from_text(text)?;
    saved.replay().map_err(|_| Unreadable::Damaged)?;
    Ok(saved)
}

impl<L: Slate + Clone, S: Shelf> Archive<L, S> {
    /// The archive in these stores.
    pub fn new(slate: L, shelf: S) -> Self {
        Self {
            documents: Documents::new(slate.clone()),
            slate,
            shelf,
        }
    }

    /// Writes a save to the journal, at once. [`Archive::file`] should follow.
    ///
    /// # Errors
    /// If the slate refuses it.
    pub fn note(&self, saved: &SavedGame) -> Result<(), StorageError> {
        self.slate
            .set(&journal_key(saved.stamp.writer), &saved.to_text())?;
        self.forget_note(saved.parent);
        Ok(())
    }

    /// Puts a save on the shelf as the game last played, and drops its entry in the journal.
    ///
    /// # Errors
    /// If the shelf refuses it; the entry then stays.
    pub async fn file(&self, saved: &SavedGame) -> Result<(), StorageError> {
        let transaction = self.shelf.begin().await?;
        if let Some(id) = place(&transaction, saved, Source::Table).await? {
            make_current(&transaction, id).await?;
        }
        transaction.commit().await?;
        self.forget_note(saved.stamp);
        Ok(())
    }

    fn forget_note(&self, stamp: Stamp) {
        let key = journal_key(stamp.writer);
        let noted = self.slate.get(&key).map(|text| SavedGame::from_text(&text));
        if matches!(noted, Some(Ok(noted)) if noted.stamp.revision <= stamp.revision) {
            self.slate.remove(&key);
        }
    }

    /// The journal's games, the oldest first. What cannot be read goes to `aside`.
    pub(super) fn journal(&self, aside: &mut Vec<KeptAside>) -> Vec<SavedGame> {
        let mut games: Vec<SavedGame> = Vec::new();
        for key in self.slate.keys(JOURNAL) {
            match self.slate.get(&key).map(|text| playable(&text)) {
                Some(Ok(saved)) => {
                    let place = games.partition_point(|game| game.updated <= saved.updated);
                    games.insert(place, saved);
                }
                Some(Err(why)) => aside.push(KeptAside { key, why }),
                None => {}
            }
        }
        games
    }

    /// Files what killed pages left, and finds this tab's game or else the one played last.
    pub async fn resume(&self, bookmark: Option<Bookmark>) -> Resumed {
        let mut resumed = Resumed::default();
        let mut journal = self.journal(&mut resumed.aside);
        match self.recover(&journal, bookmark).await {
            Ok(None) => {}
            Ok(Some((key, text))) => match playable(&text) {
                Ok(saved) => resumed.game = Some(saved),
                Err(why) => resumed.aside.push(KeptAside { key, why }),
            },
            Err(error) => {
                let own = journal
                    .iter()
                    .position(|saved| Some(saved.into()) == bookmark);
                resumed.game = own.map(|own| journal.swap_remove(own)).or(journal.pop());
                resumed.error = Some(error);
                if resumed.game.is_none() {
                    let shelved = self.marked(bookmark).await.ok().flatten();
                    resumed.game = shelved.and_then(|(_, text)| playable(&text).ok());
                }
            }
        }
        resumed
    }

    async fn recover(
        &self,
        journal: &[SavedGame],
        bookmark: Option<Bookmark>,
    ) -> Result<Option<(String, String)>, StorageError> {
        for saved in journal {
            self.file(saved).await?;
        }
        self.marked(bookmark).await
    }

    /// The key and text of the bookmarked game, or else of the one played last.
    async fn marked(
        &self,
        bookmark: Option<Bookmark>,
    ) -> Result<Option<(String, String)>, StorageError> {
        let transaction = self.shelf.begin().await?;
        let marked = match bookmark {
            Some(bookmark) => Some(own_line(&transaction, bookmark).await?.id),
            None => None,
        };
        for key in marked
            .into_iter()
            .chain(current(&transaction).await?)
            .map(game_key)
        {
            if let Some(text) = transaction.get(&key).await? {
                return Ok(Some((key, text)));
            }
        }
        Ok(None)
    }

    /// The game as another tab has played it on, if one has and nothing of `own` would be lost.
    pub async fn played_on(&self, own: &SavedGame) -> Option<SavedGame> {
        let (_, text) = self.marked(Some(own.into())).await.ok()??;
        let stored = playable(&text).ok()?;
        (stored.id == own.id && stored.contains(own) && !own.contains(&stored)).then_some(stored)
    }

    /// Deletes a game.
    ///
    /// # Errors
    /// If the shelf fails.
    pub async fn delete(&self, id: GameId) -> Result<(), StorageError> {
        // Without a shelf the journal has the only copy, which a failure must leave in place.
        let transaction = self.shelf.begin().await?;
        for saved in self.journal(&mut Vec::new()) {
            if saved.id == id {
                self.forget_note(saved.stamp);
            }
        }
        transaction.delete(&game_key(id))?;
        transaction.commit().await
    }
}

async fn current(transaction: &impl Transaction) -> Result<Option<GameId>, StorageError> {
    Ok(transaction
        .get(CURRENT)
        .await?
        .and_then(|id| id.parse().ok()))
}

/// Marks the game played last. The one before it goes if nothing was played in it.
async fn make_current(transaction: &impl Transaction, id: GameId) -> Result<(), StorageError> {
    if let Some(before) = current(transaction).await? {
        if before == id {
            return Ok(());
        }
        let text = transaction
            .get(&game_key(before))
            .await?
            .unwrap_or_default();
        if SavedGame::from_text(&text).is_ok_and(|saved| saved.is_blank()) {
            transaction.delete(&game_key(before))?;
        }
    }
    transaction.put(CURRENT, &id.to_string())
}

/// A writer that has parted ways with others stays on its own line.
async fn own_line(
    transaction: &impl Transaction,
    mut bookmark: Bookmark,
) -> Result<Bookmark, StorageError> {
    while transaction.get(&game_key(bookmark.fork())).await?.is_some() {
        bookmark.id = bookmark.fork();
    }
    Ok(bookmark)
}

/// Where a save comes from, which decides between two that hold the same moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// It is being played, so its clocks, names and marks are the latest.
    Table,
    /// A record or a backup.
    File,
}

/// Writes a game where it destroys nothing that another writer stored, and says where.
/// It is not written if the shelf already holds all of it in a later save.
pub(super) async fn place(
    transaction: &impl Transaction,
    saved: &SavedGame,
    source: Source,
) -> Result<Option<GameId>, StorageError> {
    let mut bookmark = own_line(transaction, saved.into()).await?;
    while let Some(text) = transaction.get(&game_key(bookmark.id)).await? {
        if let Ok(stored) = SavedGame::from_text(&text) {
            let same_writer = stored.stamp.writer == saved.stamp.writer;
            if same_writer && stored.stamp.revision >= saved.stamp.revision {
                return Ok(None);
            }
            let follows = stored.stamp == saved.parent && stored.id == saved.id;
            if same_writer || follows {
                break;
            }
            match (saved.contains(&stored), stored.contains(saved)) {
                (true, false) => break,
                (true, true) if source == Source::Table => break,
                (_, true) => return Ok(None),
                (false, false) => {}
            }
        }
        bookmark.id = bookmark.fork();
    }
    let placed = SavedGame {
        id: bookmark.id,
        ..saved.clone()
    };
    transaction.put(&game_key(placed.id), &placed.to_text())?;
    Ok(Some(placed.id))
}
