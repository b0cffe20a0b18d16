//! As many puzzles as the player can solve in three minutes. Times are milliseconds of a steady clock.

use merels_engine::Rng;
use merels_game::Fields;
use merels_puzzles::Puzzle;

use crate::{Collection, ListedPuzzle};

/// How long a rush lasts.
pub const DURATION_MS: u64 = 180_000;
/// What a wrong move costs, so that guessing does not pay.
pub const PENALTY_MS: u64 = 10_000;
/// The grade rises whenever so many more are solved.
const SOLVED_PER_GRADE: u64 = 5;

/// What a run has come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RushResult {
    /// How many puzzles were solved.
    pub score: u64,
    /// The ids of the puzzles that met a wrong move.
    pub missed: Vec<u64>,
    /// The best score before it.
    pub best_before: u64,
}

impl RushResult {
    /// All of it in one line.
    pub fn text(&self) -> String {
        let mut fields = Fields::default();
        fields.put("score", self.score);
        fields.put_set("missed", &self.missed);
        fields.put("best", self.best_before);
        fields.to_string()
    }

    /// Reads a [`RushResult::text`].
    pub fn parse(text: &str) -> Option<Self> {
        let fields = Fields::decode(text);
        Some(Self {
            score: fields.require("score").ok()?,
            missed: fields.set("missed").ok()?,
            best_before: fields.require("best").ok()?,
        })
    }
}

/// One run.
#[derive(Clone, Debug)]
pub struct Rush {
    rng: Rng,
    ends: u64,
    /// The ids of the puzzles that were set, the present one last.
    set: Vec<u64>,
    missed: Vec<u64>,
    score: u64,
    is_answered: bool,
}

impl Rush {
    /// Starts the clock.
    pub fn start(seed: u64, now: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            ends: now + DURATION_MS,
            set: Vec::new(),
            missed: Vec::new(),
            score: 0,
            is_answered: true,
        }
    }

    /// The time that is left. The rush is over at 0.
    pub fn left_ms(&self, now: u64) -> u64 {
        self.ends.saturating_sub(now)
    }

    /// How many puzzles are solved.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The ids of the puzzles that met a wrong move.
    pub fn missed(&self) -> &[u64] {
        &self.missed
    }

    /// Draws a puzzle that this run has not had, and that lacks the last one's theme.
    pub fn set_next<'a>(&mut self, collection: &'a Collection) -> Option<&'a ListedPuzzle> {
        let grade = (1 + self.score / SOLVED_PER_GRADE).min(Puzzle::GRADES.into()) as u8;
        let last = self.set.last().and_then(|&id| collection.find(id));
        let repeats_theme = |puzzle: &Puzzle| {
            last.is_some_and(|it| puzzle.themes.contains(it.puzzle.themes.main()))
        };
        let fits =
            |entry: &&ListedPuzzle| !self.set.contains(&entry.id) && !repeats_theme(&entry.puzzle);
        let next = self
            .rng
            .pick(&Vec::from_iter(collection.of_grade(grade).filter(fits)))?;
        self.set.push(next.id);
        self.is_answered = false;
        Some(next)
    }

    /// Counts the present puzzle as solved or missed, and says whether it did. Only the first answer
    /// counts, and only in time.
    pub fn answer(&mut self, is_right: bool, now: u64) -> bool {
        if self.left_ms(now) == 0 || std::mem::replace(&mut self.is_answered, true) {
            return false;
        }
        if is_right {
            self.score += 1;
        } else {
            self.missed.extend(self.set.last());
            self.ends = self.ends.saturating_sub(PENALTY_MS);
        }
        true
    }
}
