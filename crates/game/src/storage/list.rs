//! Reading the whole archive: its list, its scores, and the game that a link extends.

use merels_engine::{Level, Variant};

use super::archive::{ASIDE, BATCH, GAMES};
use super::arrival::receive_link;
use super::{
    Archive, Database, KeptAside, QuickStore, Received, StorageError, Transaction, Unreadable,
};
use crate::{GameId, SavedGame};

/// All that the archive holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameList {
    /// The games, the one played last first.
    pub games: Vec<SavedGame>,
    /// What could not be read.
    pub aside: Vec<KeptAside>,
    /// Why the list may be incomplete, if so.
    pub error: Option<StorageError>,
}

/// The player's results against one level in one variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelScore {
    /// The variant.
    pub variant: Variant,
    /// The level.
    pub level: Level,
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

impl<L: QuickStore + Clone, S: Database> Archive<L, S> {
    /// Calls `visit` with each key and text in the database under `prefix`, a batch at a time.
    pub(super) async fn scan(
        &self,
        prefix: &str,
        visit: &mut dyn FnMut(&str, &str),
    ) -> Result<(), StorageError> {
        let (mut after, before) = (prefix.to_owned(), format!("{prefix}~"));
        loop {
            let transaction = self.database.begin().await?;
            let mut batch = transaction.range(&after, &before, BATCH as u32).await?;
            batch.iter().for_each(|(key, text)| visit(key, text));
            match batch.pop() {
                Some((last, _)) => after = last,
                None => return Ok(()),
            }
        }
    }

    /// Lists the games, those still in the journal included.
    pub async fn list(&self) -> GameList {
        let mut aside = self.documents.kept_aside();
        let journal = self.journal(&mut aside);
        let mut games = Vec::new();
        let mut visit = |key: &str, text: &str| match SavedGame::from_text(text) {
            Ok(saved) if key.starts_with(GAMES) => games.push(saved),
            read => aside.push(KeptAside {
                key: key.to_owned(),
                why: read.err().unwrap_or(Unreadable::Newer),
            }),
        };
        let scanned = self.scan(GAMES, &mut visit).await;
        let error = scanned.and(self.scan(ASIDE, &mut visit).await).err();
        for journalled in journal {
            let by_writer = games
                .iter()
                .position(|game| game.stamp.writer == journalled.stamp.writer);
            match by_writer.or(games.iter().position(|game| game.id == journalled.id)) {
                Some(index) if journalled.updated >= games[index].updated => {
                    let id = games[index].id;
                    games[index] = journalled;
                    games[index].id = id;
                }
                Some(_) => {}
                None => games.push(journalled),
            }
        }
        games.retain(|game| !game.is_blank());
        games.sort_unstable_by_key(|game| std::cmp::Reverse((game.updated, game.id)));
        GameList {
            games,
            aside,
            error,
        }
    }
}

impl GameList {
    /// The scores of the finished games that [count](SavedGame::counts_as), or would without help, by
    /// variant and level.
    pub fn scores(&self) -> Vec<LevelScore> {
        let mut scores: Vec<LevelScore> = Vec::new();
        for game in &self.games {
            let (Some(outcome), Some(level)) = (game.outcome, game.scored_level()) else {
                continue;
            };
            let variant = game.setup.rules.variant;
            let order = |score: &LevelScore| {
                (score.variant as u8, score.level).cmp(&(variant as u8, level))
            };
            let index = scores.binary_search_by(order).unwrap_or_else(|index| {
                scores.insert(
                    index,
                    LevelScore {
                        variant,
                        level,
                        wins: 0,
                        draws: 0,
                        losses: 0,
                    },
                );
                index
            });
            match outcome.winner {
                None => scores[index].draws += 1,
                Some(winner) if winner == game.setup.side => scores[index].wins += 1,
                Some(_) => scores[index].losses += 1,
            }
        }
        scores
    }

    /// The game to open for a link that [`SavedGame::from_link`] has read: the one of which it is
    /// a copy, brought up to date, or else a new one called `id`. Opening it stores it.
    pub fn receive_link(&self, copy: SavedGame, id: GameId) -> Received {
        receive_link(&self.games, copy, id)
    }
}
