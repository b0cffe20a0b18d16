//! The running score of a match.

use std::collections::{HashMap, HashSet};

use merels_engine::{Outcome, Side};

use crate::{FieldError, Fields, GameId, Origin, SavedGame};

/// The most games in a match.
pub const MAX_MATCH_GAMES: u8 = 99;

/// The running score of a match, or of a series of rematches.
///
/// ```
/// use merels_engine::{Outcome, Reason, Side};
/// use merels_game::MatchScore;
///
/// let one_up = MatchScore { wins: [1, 0], draws: 0, games: Some(3) };
/// assert!(!one_up.is_over());
/// assert!(one_up.after(Some(Outcome::win(Side::White, Reason::Blocked))).is_over());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MatchScore {
    /// Each player's wins, by the [`Side::index`] of their colour in this game.
    pub wins: [u16; 2],
    /// The drawn games.
    pub draws: u16,
    /// How many games the match has; `None` for as many rematches as the players like.
    pub games: Option<u8>,
}

impl MatchScore {
    /// A match of so many games, before its first.
    pub const fn new(games: Option<u8>) -> Self {
        Self {
            wins: [0; 2],
            draws: 0,
            games,
        }
    }

    /// How many games are finished.
    pub fn played(&self) -> u32 {
        u32::from(self.wins[0]) + u32::from(self.wins[1]) + u32::from(self.draws)
    }

    /// The player who has won more games.
    pub fn leader(&self) -> Option<Side> {
        let leads = |side: &Side| self.wins[side.index()] > self.wins[(!*side).index()];
        Side::BOTH.into_iter().find(leads)
    }

    /// Whether every game is played, or the leader can no longer be caught.
    pub fn is_over(&self) -> bool {
        self.games.is_some_and(|games| {
            let left = u32::from(games).saturating_sub(self.played());
            left == 0 || u32::from(self.wins[0].abs_diff(self.wins[1])) > left
        })
    }

    /// Whether this is a match that is yet to be decided.
    pub fn goes_on(&self) -> bool {
        self.games.is_some() && !self.is_over()
    }

    /// The score with one more game. An unfinished one counts for nobody.
    #[must_use]
    pub fn after(mut self, outcome: Option<Outcome>) -> Self {
        if let Some(outcome) = outcome {
            let count = match outcome.winner {
                Some(winner) => &mut self.wins[winner.index()],
                None => &mut self.draws,
            };
            *count = count.saturating_add(1);
        }
        self
    }

    pub(crate) fn write(&self, fields: &mut Fields) {
        if let Some(games) = self.games {
            fields.put("games", u64::from(games));
        }
        if self.played() > 0 {
            let counts = [self.wins[0], self.wins[1], self.draws];
            fields.put_numbers("score", &counts.map(u64::from));
        }
    }

    pub(crate) fn read(fields: &Fields) -> Result<Self, FieldError> {
        let games = fields.number_in("games", 1, MAX_MATCH_GAMES)?;
        let [white, black, draws] = fields.counts("score")?;
        Ok(Self {
            wins: [white, black],
            draws,
            games,
        })
    }
}

/// The finished games after which a match at this device waits for its next game. `games` is the
/// archive, the game played last first.
pub fn matches_between_games(games: &[SavedGame]) -> Vec<GameId> {
    // A game that was played on from an earlier position has the seed of the one that it replaces.
    let mut seen = HashSet::new();
    let of_matches: Vec<_> = (games.iter())
        .filter(|game| game.setup.score.games.is_some() && !game.setup.opponent.is_far_away())
        .filter(|game| game.origin() == Origin::Played)
        .filter(|game| seen.insert((game.setup.seed, game.setup.score)))
        .collect();
    // No game names the one before it, so each answers for one that leads to its score.
    let mut begun = HashMap::<_, usize>::new();
    for game in &of_matches {
        let setup = &game.setup;
        *begun
            .entry((setup.rules.variant, setup.level(), setup.score))
            .or_default() += 1;
    }
    let mut waiting = Vec::new();
    for game in of_matches.into_iter().rev() {
        if game.outcome.is_some() && game.match_score().goes_on() {
            let next = game.rematch().setup;
            match begun.get_mut(&(next.rules.variant, next.level(), next.score)) {
                Some(count @ 1..) => *count -= 1,
                _ => waiting.push(game.id),
            }
        }
    }
    waiting
}
