//! Reading the whole archive: its list, its scores, and the game that a link extends.

use merels_engine::{Level, Skill, Variant};
use merels_record::Record;

use super::archive::{ASIDE, BATCH, GAMES};
use super::arrival::receive_link;
use super::{
    Archive, Database, KeptAside, QuickStore, Received, StorageError, Transaction, Unreadable,
};
use crate::{GameId, GameWithTerms, Opponent, SavedGame};

/// All that the archive holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameList {
    /// The games, the one played last first.
    pub games: Vec<GameWithTerms>,
    /// What could not be read.
    pub aside: Vec<KeptAside>,
    /// Why the list may be incomplete, if so.
    pub error: Option<StorageError>,
}

/// The player's results against one skill in one variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkillScore {
    /// The variant.
    pub variant: Variant,
    /// The computer's skill.
    pub skill: Skill,
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

/// A [`GameList`] without the terms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Catalogue {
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
        let mut visit = |key: &str, text: &str| match GameWithTerms::from_text(text) {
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

    /// [`Archive::list`] without the terms.
    pub async fn catalogue(&self) -> Catalogue {
        let GameList {
            games,
            aside,
            error,
        } = self.list().await;
        let games = games.into_iter().map(|listed| listed.game).collect();
        Catalogue {
            games,
            aside,
            error,
        }
    }
}

impl GameList {
    /// The scores of finished games against the computer from the full, empty board, by variant
    /// and skill. A game that came in a link is somebody else's.
    pub fn scores(&self) -> Vec<SkillScore> {
        let mut scores: Vec<SkillScore> = Vec::new();
        for game in &self.games {
            let (Some(outcome), Some(skill)) = (game.outcome, game.skill()) else {
                continue;
            };
            if game.has_custom_start() || game.terms.came_in_link() {
                continue;
            }
            let variant = game.setup.rules.variant;
            let order = |score: &SkillScore| {
                (score.variant as u8, score.skill).cmp(&(variant as u8, skill))
            };
            let index = scores.binary_search_by(order).unwrap_or_else(|index| {
                scores.insert(
                    index,
                    SkillScore {
                        variant,
                        skill,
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

    /// The game to open for a link that [`GameWithTerms::from_link`] has read: the one of which it is
    /// a copy, brought up to date, or else a new one called `id`. Opening it stores it.
    pub fn receive_link(&self, copy: GameWithTerms, id: GameId) -> Received {
        receive_link(&self.games, copy, id)
    }
}

impl Catalogue {
    fn list_of(&self, is_wanted: fn(&&SavedGame) -> bool) -> GameList {
        let games = self.games.iter().filter(is_wanted).cloned();
        GameList {
            games: games.map(GameWithTerms::from).collect(),
            ..GameList::default()
        }
    }

    /// The scores of finished games against the computer from the empty board.
    pub fn scores(&self) -> Vec<LevelScore> {
        let by_level = |score: SkillScore| LevelScore {
            variant: score.variant,
            level: score.skill.nearest_level(),
            wins: score.wins,
            draws: score.draws,
            losses: score.losses,
        };
        self.list_of(|_| true)
            .scores()
            .into_iter()
            .map(by_level)
            .collect()
    }

    /// [`GameList::receive_link`] for a link without an identity, among the untimed games
    /// between two people.
    pub fn game_for_link(&self, link: Record, id: GameId, now: u64) -> SavedGame {
        let list = self.list_of(|game| {
            game.setup.opponent == Opponent::Human && game.setup.time_control.is_none()
        });
        list.receive_link(GameWithTerms::from_linked_record(link, now), id)
            .game
            .game
    }
}
