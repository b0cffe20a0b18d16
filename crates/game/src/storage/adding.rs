//! Adding many games at once, from a file of records or a backup.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use fnv::FnvHasher;
use merels_engine::Move;

use super::archive::{ASIDE, BATCH, Source, place};
use super::arrival::{Way, find, is_revised, merge, played};
use super::{
    Added, Archive, Arrival, Database, QuickStore, Received, StorageError, Transaction, checksum,
};
use crate::{SavedGame, Stamp};

/// Games are looked up by so many first moves.
const OPENING_PLIES: usize = 6;

/// What [`Archive::add_games`] did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AddReport {
    /// The counts.
    pub added: Added,
    /// The last game as the archive now has it, which is the one to open for a file of one game.
    pub last: Option<Received>,
}

/// Under what a game can be looked up.
#[derive(Hash)]
enum Key<'a> {
    Identity(u64),
    /// Games of this event and site whose opening is just these moves.
    Opening(&'a str, &'a str, &'a [Move]),
    /// Games of this event and site whose opening goes on after these moves.
    Longer(&'a str, &'a str, &'a [Move]),
}

impl Key<'_> {
    fn number(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        self.hash(&mut hasher);
        hasher.finish()
    }
}

/// The archive in memory, indexed so that a copy is compared with few of its games.
#[derive(Default)]
struct Index {
    games: Vec<SavedGame>,
    by_key: HashMap<u64, Vec<usize>>,
    /// How many of the games were there before the file.
    older: usize,
}

fn opening(game: &SavedGame) -> (&str, &str, &[Move]) {
    let (moves, _) = played(game);
    (
        &game.notes.header.event,
        &game.notes.header.site,
        &moves[..moves.len().min(OPENING_PLIES)],
    )
}

impl Index {
    fn new(games: Vec<SavedGame>) -> Self {
        let mut index = Self::default();
        for (number, game) in games.iter().enumerate() {
            let (event, site, moves) = opening(game);
            index.enter(Key::Identity(game.serial().number), number);
            index.enter(Key::Opening(event, site, moves), number);
            for plies in 0..moves.len() {
                index.enter(Key::Longer(event, site, &moves[..plies]), number);
            }
        }
        Self {
            older: games.len(),
            games,
            ..index
        }
    }

    fn enter(&mut self, key: Key, number: usize) {
        self.by_key.entry(key.number()).or_default().push(number);
    }

    fn under(&self, key: Key) -> impl Iterator<Item = usize> + use<'_> {
        self.by_key
            .get(&key.number())
            .into_iter()
            .flatten()
            .copied()
    }

    /// A file's own games are entered by identity alone, since one file holds no game under two.
    fn push(&mut self, game: SavedGame) {
        self.enter(Key::Identity(game.serial().number), self.games.len());
        self.games.push(game);
    }

    fn find(&self, copy: &SavedGame, way: Way) -> Option<(usize, Arrival)> {
        // A backup is restored game for game, even where two of them were once one.
        let is_candidate = |&number: &usize| {
            way != Way::Backup || number < self.older || self.games[number].id == copy.id
        };
        let mut by_identity = self
            .under(Key::Identity(copy.serial().number))
            .filter(is_candidate);
        find(&self.games, &mut by_identity, copy, way).or_else(|| {
            let (event, site, moves) = opening(copy);
            let shorter = (0..=moves.len())
                .flat_map(|plies| self.under(Key::Opening(event, site, &moves[..plies])));
            let mut by_opening = shorter.chain(self.under(Key::Longer(event, site, moves)));
            find(&self.games, &mut by_opening, copy, way)
        })
    }

    /// Stores what a copy adds, and says whether there was anything.
    async fn add(
        &mut self,
        transaction: &impl Transaction,
        copy: SavedGame,
    ) -> Result<(Received, bool), StorageError> {
        let way = if copy.stamp == Stamp::default() {
            Way::Record
        } else {
            Way::Backup
        };
        // A record of a live game that goes on cannot stand for it, since its moves would reach nobody.
        let needs_table = copy.setup.live().is_some() && copy.outcome.is_none();
        let can_stand_for =
            |&(number, _): &(usize, _)| !needs_table || self.games[number].setup.live().is_some();
        let (own, mut received) = match self.find(&copy, way).filter(can_stand_for) {
            None => (None, Received::from(copy)),
            // Of two saves by one writer, the later is the game.
            Some((number, _))
                if way == Way::Backup && self.games[number].stamp.writer == copy.stamp.writer =>
            {
                (
                    Some(number),
                    Received {
                        game: copy,
                        arrival: Arrival::Updated,
                    },
                )
            }
            Some((_, Arrival::Parted)) => {
                let mut game = copy;
                if way == Way::Record {
                    game.identity.serial = Some(game.serial());
                    game.id = checksum(&game.to_text());
                }
                (
                    None,
                    Received {
                        game,
                        arrival: Arrival::Parted,
                    },
                )
            }
            Some((number, arrival)) => {
                let own = &self.games[number];
                let mut received = merge(own, &copy, arrival, way);
                if arrival != Arrival::Updated && !is_revised(own, &received.game) {
                    return Ok((received, false));
                }
                received.game.stamp_as_successor_of(own);
                (Some(number), received)
            }
        };
        let Some(id) = place(transaction, &received.game, Source::File).await? else {
            received.arrival = Arrival::Known;
            return Ok((received, false));
        };
        received.game.id = id;
        match own {
            Some(number) => self.games[number] = received.game.clone(),
            None => self.push(received.game.clone()),
        }
        Ok((received, true))
    }
}

impl<L: QuickStore + Clone, S: Database> Archive<L, S> {
    /// Adds games in their stored form, without changing which was played last. A copy of a game
    /// that is here brings that game up to date.
    ///
    /// `go_on` is told how many are done before each batch, and stops the work by answering `false`.
    ///
    /// # Errors
    /// If storage fails. The batches before that stay, and adding them again does no harm.
    pub async fn add_games(
        &self,
        texts: &[&str],
        go_on: &mut dyn FnMut(usize) -> bool,
    ) -> Result<AddReport, StorageError> {
        let mut report = AddReport::default();
        if texts.is_empty() {
            return Ok(report);
        }
        let list = self.list().await;
        list.error.map_or(Ok(()), Err)?;
        let mut index = Index::new(list.games);
        for (number, batch) in texts.chunks(BATCH).enumerate() {
            if !go_on(number * BATCH) {
                break;
            }
            let transaction = self.database.begin().await?;
            for text in batch {
                match SavedGame::from_text(text) {
                    Ok(copy) if copy.is_blank() => {}
                    Ok(copy) => {
                        let (received, is_stored) = index.add(&transaction, copy).await?;
                        report.last = Some(received);
                        if is_stored {
                            report.added.games += 1;
                        } else {
                            report.added.known += 1;
                        }
                    }
                    Err(_) => {
                        transaction.put(&format!("{ASIDE}{}", checksum(text)), text)?;
                        report.added.aside += 1;
                    }
                }
            }
            transaction.commit().await?;
        }
        Ok(report)
    }
}
