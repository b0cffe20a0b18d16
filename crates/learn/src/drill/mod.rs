//! Endings to win or to hold against best play, judged by the exact values in Master's files.
//!
//! The page asks a [`DrillQuestion`], and the worker, which has the engine, answers it.

mod referee;
mod start;

use merels_engine::{Engine, Monitor, Move, Setup, Value, knowledge::File};
use merels_game::protocol::PackedGame;
use serde::{Deserialize, Serialize};

use crate::Awaited;
pub use referee::{Ruling, Slip};
pub use start::{LONGEST_WIN_PLIES, quiet_position};

/// A draw counts as held after so many of the player's moves.
pub const MOVES_TO_HOLD: usize = 10;

/// A balance of men, and what to make of it. The player is White, and moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    /// The player's men and the opponent's.
    pub men: [u8; 2],
    /// [`Value::Win`] or [`Value::Draw`].
    pub goal: Value,
}

impl Drill {
    /// Each ending's drill to win and its drill to hold, which is played from the other side. Against
    /// four men it is the three that have the winning chances.
    pub const ENDINGS: [[Self; 2]; 6] = [
        Self::ending(3, 3),
        Self::ending(3, 4),
        Self::ending(6, 3),
        Self::ending(7, 3),
        Self::ending(6, 4),
        Self::ending(7, 4),
    ];

    const fn ending(attackers: u8, defenders: u8) -> [Self; 2] {
        let (win, hold) = ([attackers, defenders], [defenders, attackers]);
        [
            Self {
                men: win,
                goal: Value::Win,
            },
            Self {
                men: hold,
                goal: Value::Draw,
            },
        ]
    }

    /// All twelve.
    pub fn all() -> &'static [Self] {
        Self::ENDINGS.as_flattened()
    }

    /// The drill with this [`Drill::id`].
    pub fn find(id: &str) -> Option<Self> {
        Self::all().iter().copied().find(|drill| drill.id() == id)
    }

    /// The larger number of men, and the smaller.
    pub fn balance(self) -> [u8; 2] {
        let [ours, theirs] = self.men;
        [ours.max(theirs), ours.min(theirs)]
    }

    /// Its name in links and in saved progress, such as `6v4-win` or `6v4-hold`.
    pub fn id(self) -> String {
        let [more, fewer] = self.balance();
        let task = if self.is_to_win() { "win" } else { "hold" };
        format!("{more}v{fewer}-{task}")
    }

    /// Whether a draw is too little.
    pub fn is_to_win(self) -> bool {
        self.goal == Value::Win
    }

    /// The file that it needs beyond those that every visit stores, which cover three men against
    /// three or four.
    pub fn further_file(self) -> Option<File> {
        (self.balance()[0] > 4).then_some(File::ClubEndings)
    }
}

/// What the page wants to know about a drill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillQuestion {
    /// The drill.
    pub drill: Drill,
    /// Decides the position, and between replies of equal worth.
    pub seed: u64,
    /// The moves so far and what is awaited after them; `None` asks for the first position.
    pub turn: Option<(PackedGame, Awaited)>,
}

/// The answer to a [`DrillQuestion`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DrillAnswer {
    /// The first position, and the most plies that its win takes if it is won.
    Start(Setup, Option<u16>),
    /// For [`Awaited::Verdict`].
    Ruling(Ruling),
    /// For [`Awaited::Hint`].
    Hint(Move),
}

impl DrillQuestion {
    /// The answer, unless the engine lacks a file or the moves are illegal.
    pub fn answer(&self, engine: &mut Engine, monitor: &mut dyn Monitor) -> Option<DrillAnswer> {
        let mut referee = referee::Referee {
            drill: self.drill,
            seed: self.seed,
            engine,
            monitor,
        };
        Some(match &self.turn {
            None => {
                let (position, plies) = referee.start()?;
                DrillAnswer::Start(position.setup(), plies)
            }
            Some((line, Awaited::Hint)) => DrillAnswer::Hint(referee.hint(&line.game()?)?),
            Some((line, Awaited::Verdict(mv))) => {
                DrillAnswer::Ruling(referee.judge(line.game()?, *mv)?)
            }
        })
    }
}
