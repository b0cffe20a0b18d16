//! What the players agreed beyond a [`GameSetup`], and the wrapper that keeps it with a game.

use std::ops::{Deref, DerefMut};

use merels_engine::{Outcome, Position, Side, Skill};

use crate::identity::Provenance;
use crate::setup::side_named;
use crate::{FieldError, Fields, GameSetup, LiveGame, NewGame, Opponent, SavedGame};

/// The most men that a person may start without.
pub const MAX_HANDICAP: u8 = 3;
/// The most games in a match.
pub const MAX_MATCH_GAMES: u8 = 99;

/// Who plays, with what help, and for how many games. The default is one ordinary game.
///
/// The terms stay with a game through saves, backups, links and records, and go on to its rematch.
///
/// ```
/// use merels_engine::Side;
/// use merels_game::{Event, Moment, NewGame, Session, WithTerms};
///
/// let mut new = WithTerms::from(NewGame::default());
/// new.terms.person_mut(Side::White).handicap = 2;
/// let (mut session, _) = Session::start(new, 7, Moment::new(0, 0));
/// assert_eq!(session.view().hands, [7, 9]);
///
/// session.update(Event::Rematch, 0);
/// assert_eq!(session.view().hands, [9, 7]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The two players, by [`Side::index`]. A rematch swaps them, as it does their names in
    /// [`GameSetup::names`].
    pub persons: [Person; 2],
    /// The colour of the person at the near end of the table.
    pub near: Side,
    /// How many games the match has; `None` for as many rematches as the players like.
    pub games: Option<u8>,
    /// The drawn games of the match before this one.
    pub draws: u16,
    /// Whether hints and take-backs are ruled out.
    pub strict: bool,
    /// Whether the game is shown so that it can be played without reading.
    pub children: bool,
    /// The side that is played at this device, if the opponent is far away.
    pub own_side: Option<Side>,
    /// The server's table, if the game is live.
    pub live: Option<LiveGame>,
    /// In a game by link, the side whose offer of a draw is unanswered.
    pub(crate) draw_offer: Option<Side>,
    /// The computer's skill, where the level in the set-up only comes near it.
    skill: Option<Skill>,
    pub(crate) provenance: Provenance,
}

/// What stays with a player when the colours swap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Person {
    /// How many men fewer they start with, up to [`MAX_HANDICAP`]. A set-up position overrules it.
    pub handicap: u8,
    /// Whether threats are marked on their turn; `None` leaves it to the settings.
    pub threat_aid: Option<bool>,
    /// The games of the match that they won before this one.
    pub wins: u16,
}

/// The running score of a match, or of a series of rematches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchScore {
    /// Each player's wins, by the [`Side::index`] of their colour in this game.
    pub wins: [u16; 2],
    /// The drawn games.
    pub draws: u16,
    /// How many games the match has, if that is fixed.
    pub games: Option<u8>,
}

impl MatchScore {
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
}

impl Terms {
    /// Whether the game came in a link, so that its moves may be anybody's.
    pub fn came_in_link(&self) -> bool {
        self.provenance.origin == Some(crate::Origin::Link)
    }

    /// The player of `side`.
    pub fn person(&self, side: Side) -> &Person {
        &self.persons[side.index()]
    }

    /// The player of `side`, to be changed.
    pub fn person_mut(&mut self, side: Side) -> &mut Person {
        &mut self.persons[side.index()]
    }

    /// The computer's skill in a game with this set-up, if it plays.
    pub fn skill(&self, setup: &GameSetup) -> Option<Skill> {
        let (_, level) = setup.computer()?;
        let finer = self.skill.filter(|skill| skill.nearest_level() == level);
        Some(finer.unwrap_or(level.into()))
    }

    /// Makes the computer the opponent in `setup`, at this skill.
    pub fn set_skill(&mut self, setup: &mut GameSetup, skill: Skill) {
        setup.opponent = Opponent::Computer(skill.nearest_level());
        self.skill = Some(skill).filter(|skill| skill.level().is_none());
    }

    /// The score of the match once this game has ended as `outcome`, or before it for `None`.
    pub fn score(&self, outcome: Option<Outcome>) -> MatchScore {
        let count = |before: u16, winner| {
            let adds = outcome.is_some_and(|outcome| outcome.winner == winner);
            before.saturating_add(adds.into())
        };
        MatchScore {
            wins: Side::BOTH.map(|side| count(self.person(side).wins, Some(side))),
            draws: count(self.draws, None),
            games: self.games,
        }
    }

    /// The terms of the next game. After the end of a match it is the first of a new one.
    pub(crate) fn for_rematch(&self, outcome: Option<Outcome>) -> Self {
        let score = self.score(outcome);
        let mut next = self.clone();
        if score.is_over() {
            next.set_score([0; 3]);
        } else {
            next.set_score([score.wins[0], score.wins[1], score.draws]);
        }
        next.persons.reverse();
        next.near = !next.near;
        next.own_side = next.own_side.map(|side| !side);
        next.draw_offer = None;
        next
    }

    pub(crate) fn set_score(&mut self, score: [u16; 3]) {
        [self.persons[0].wins, self.persons[1].wins, self.draws] = score;
    }

    /// The empty board, less the men that the players give up.
    pub fn handicapped(&self, start: Position) -> Position {
        let mut setup = start.setup();
        for (hand, person) in setup.hands.iter_mut().zip(&self.persons) {
            *hand -= person.handicap.min(MAX_HANDICAP);
        }
        setup.position(start.rules()).unwrap_or(start)
    }

    /// A game's first position is the one record of its handicaps.
    pub(crate) fn take_handicaps_from(&mut self, start: &Position) {
        [self.persons[0].handicap, self.persons[1].handicap] =
            handicaps_in(start).unwrap_or_default();
    }

    /// Whether a page that knows nothing of terms would play another game than these describe.
    pub(crate) fn change_the_rules(&self) -> bool {
        self.strict || self.games.is_some()
    }

    /// Writes what is not the default, except the handicaps and the skill.
    pub(crate) fn write(&self, fields: &mut Fields) {
        for (name, person) in THREAT_FIELDS.into_iter().zip(&self.persons) {
            if let Some(on) = person.threat_aid {
                fields.put(name, if on { "on" } else { "off" });
            }
        }
        if self.near == Side::Black {
            fields.put("near", self.near.id());
        }
        if let Some(games) = self.games {
            fields.put("games", u64::from(games));
        }
        let score = self.score(None);
        if score.played() > 0 {
            let counts = [score.wins[0], score.wins[1], score.draws];
            fields.put_numbers("score", &counts.map(u64::from));
        }
        for (name, on) in [("strict", self.strict), ("children", self.children)] {
            if on {
                fields.put(name, "on");
            }
        }
    }

    /// Names the skill where `setup` has written a level that only comes near it.
    pub(crate) fn write_skill(&self, setup: &GameSetup, fields: &mut Fields) -> bool {
        let finer = self.skill.filter(|_| self.skill == self.skill(setup));
        finer.inspect(|skill| fields.put("opponent", skill));
        finer.is_some()
    }

    /// Reads what [`Terms::write`] wrote.
    pub(crate) fn read(fields: &Fields) -> Result<Self, FieldError> {
        let mut terms = Self {
            near: fields.read("near", side_named)?.unwrap_or_default(),
            games: fields.number_in("games", 1, MAX_MATCH_GAMES)?,
            strict: switch(fields, "strict")?.unwrap_or(false),
            children: switch(fields, "children")?.unwrap_or(false),
            ..Self::default()
        };
        for (name, person) in THREAT_FIELDS.into_iter().zip(&mut terms.persons) {
            person.threat_aid = switch(fields, name)?;
        }
        terms.set_score(fields.counts("score")?);
        Ok(terms)
    }

    /// Takes the skill from the field that `setup` took its opponent from.
    pub(crate) fn read_skill(&mut self, setup: &mut GameSetup, fields: &Fields) {
        if let Ok(Some(skill)) = fields.parse("opponent") {
            self.set_skill(setup, skill);
        }
    }
}

const THREAT_FIELDS: [&str; 2] = ["white-threats", "black-threats"];

fn switch(fields: &Fields, name: &str) -> Result<Option<bool>, FieldError> {
    fields.read(name, |word| match word {
        "on" => Some(true),
        "off" => Some(false),
        _ => None,
    })
}

/// How many men each side lacks, if `start` is the empty board with at most a handicap.
pub(crate) fn handicaps_in(start: &Position) -> Option<[u8; 2]> {
    let is_handicap = |side| start.men(side).is_empty() && start.captured(side) <= MAX_HANDICAP;
    (is_handicap(Side::White) && is_handicap(Side::Black))
        .then(|| Side::BOTH.map(|side| start.captured(side)))
}

/// A [`NewGame`] or a [`SavedGame`] and its [`Terms`]. The
/// game's own fields and methods can be used on it directly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WithTerms<G> {
    /// The game.
    pub game: G,
    /// Its terms.
    pub terms: Terms,
}

/// A stored game and its terms.
pub type GameWithTerms = WithTerms<SavedGame>;
/// The choices for a new game, and its terms.
pub type NewGameWithTerms = WithTerms<NewGame>;

impl<G> WithTerms<G> {
    /// Joins a game and its terms.
    pub fn new(game: G, terms: Terms) -> Self {
        Self { game, terms }
    }
}

impl<G> Deref for WithTerms<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

impl<G> DerefMut for WithTerms<G> {
    fn deref_mut(&mut self) -> &mut G {
        &mut self.game
    }
}
