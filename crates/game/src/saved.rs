//! A game as plain data: all that is needed to take it up again.

use merels_engine::{Game, IllegalMove, Move, Outcome, Position, Side, Step};
use merels_record::{Date, Ending, Header, Record};

use crate::GameSetup;

/// Names a game in the archive.
pub type GameId = u64;

/// Names one save of a game, so that a tab can tell its own from another's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// Drawn each time the game is opened.
    pub writer: u64,
    /// Counts that writer's saves.
    pub revision: u64,
}

/// A game as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// Its place in the archive.
    pub id: GameId,
    /// This save.
    pub stamp: Stamp,
    /// The save that its writer opened.
    pub parent: Stamp,
    /// When it was last played, in milliseconds since 1970.
    pub updated: u64,
    /// How it was set up.
    pub setup: GameSetup,
    /// What an imported record said about the occasion.
    pub header: Header,
    /// The position before the first move.
    pub start: Position,
    /// Every move, those that can be redone included.
    pub moves: Vec<Move>,
    /// How many of the moves are taken back.
    pub undone: usize,
    /// A step after all the moves that lacks its capture.
    pub pending: Option<Step>,
    /// How the game ended after all the moves.
    pub outcome: Option<Outcome>,
    /// In a timed game, the mover's milliseconds after each move.
    pub times: Vec<u32>,
    /// In a timed game, each side's milliseconds now.
    pub time_left: [u32; 2],
    /// Whether a hint was used.
    pub hinted: bool,
    /// Whether a move was taken back.
    pub taken_back: bool,
}

impl SavedGame {
    /// A game without moves. The rules are those of `start`.
    pub fn new(id: GameId, setup: GameSetup, start: Position, now: u64) -> Self {
        Self {
            id,
            stamp: Stamp::default(),
            parent: Stamp::default(),
            updated: now,
            time_left: [setup.time_control.map_or(0, |control| control.base_ms()); 2],
            setup: GameSetup {
                rules: start.rules(),
                ..setup
            },
            header: Header::default(),
            start,
            moves: Vec::new(),
            undone: 0,
            pending: None,
            outcome: None,
            times: Vec::new(),
            hinted: false,
            taken_back: false,
        }
    }

    /// A record as an untimed game for two people.
    pub fn from_record(id: GameId, record: Record, now: u64) -> Self {
        let setup = GameSetup {
            names: record.names,
            ..GameSetup::default()
        };
        Self {
            header: record.header,
            moves: record.game.moves().to_vec(),
            pending: record.pending,
            outcome: record.ending.map(Ending::outcome),
            ..Self::new(id, setup, *record.game.start(), now)
        }
    }

    /// The whole game as a record. `played` is its date, unless it came with one.
    ///
    /// # Errors
    /// If a move is illegal, which no game made by this crate holds.
    pub fn to_record(&self, played: Option<Date>) -> Result<Record, IllegalMove> {
        let name = |side: Side| match self.setup.computer() {
            Some((computer, level)) if computer == side => format!("Computer ({level})"),
            _ => self.setup.names[side.index()].clone(),
        };
        Ok(Record {
            header: Header {
                date: self.header.date.or(played),
                time_control: self.setup.time_control.or(self.header.time_control),
                ..self.header.clone()
            },
            names: Side::BOTH.map(name),
            pending: self.pending,
            ending: self.outcome.map(Ending::from),
            ..self.replay()?.into()
        })
    }

    /// The same game as it stands on the board: without the moves that are taken back.
    #[must_use]
    pub fn without_undone(mut self) -> Self {
        if self.undone > 0 {
            let played = self.moves.len() - self.undone;
            self.moves.truncate(played);
            self.times.truncate(played);
            (self.undone, self.pending, self.outcome) = (0, None, None);
        }
        self
    }

    /// Plays all the moves, and checks the pending step.
    ///
    /// # Errors
    /// The rule that one of them breaks.
    pub fn replay(&self) -> Result<Game, IllegalMove> {
        let mut game = Game::from(self.start);
        self.moves.iter().try_for_each(|&mv| game.play(mv))?;
        match self.pending.map(|step| game.position().play(step.into())) {
            None | Some(Err(IllegalMove::MustCapture)) => Ok(game),
            Some(Ok(_)) => Err(IllegalMove::NoMill),
            Some(Err(rule)) => Err(rule),
        }
    }

    /// Whose move follows `ply` plies.
    pub(crate) fn mover(&self, ply: usize) -> Side {
        let first = self.start.turn();
        if ply.is_multiple_of(2) { first } else { !first }
    }

    /// Whether it began from a position other than the empty board.
    pub fn has_custom_start(&self) -> bool {
        self.start != Position::start_with(self.start.rules(), self.start.turn())
    }

    /// Whether nothing has been played or set up, so that the archive need not keep it.
    pub fn is_blank(&self) -> bool {
        self.moves.is_empty() && self.outcome.is_none() && !self.has_custom_start()
    }

    /// Whether this game holds everything that was played in `other`.
    pub fn contains(&self, other: &Self) -> bool {
        let next = self.moves.get(other.moves.len());
        let next_step = next.map_or(self.pending, |mv| mv.step());
        self.start == other.start
            && self.moves.starts_with(&other.moves)
            && (other.pending.is_none() || other.pending == next_step)
            && (other.outcome.is_none() || (next.is_none() && other.outcome == self.outcome))
    }
}
