//! What a player has done so far. Everything is a set, so that restoring a backup only adds to it.

use merels_game::{Document, FieldError, Fields};

use crate::drill::Drill;
use crate::{Attempt, AttemptStage, Lesson};

/// The lessons that are finished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonProgress {
    done: Vec<String>,
}

impl LessonProgress {
    /// Whether this lesson is finished.
    pub fn is_done(&self, id: &str) -> bool {
        self.done.iter().any(|done| done == id)
    }

    /// Notes a lesson as finished.
    pub fn finish(&mut self, id: &str) {
        if !self.is_done(id) {
            self.done.push(id.to_owned());
        }
    }

    /// How many lessons are finished.
    pub fn count(&self) -> usize {
        Lesson::ids().iter().filter(|id| self.is_done(id)).count()
    }

    /// The first lesson that is not finished.
    pub fn next(&self) -> Option<&'static str> {
        Lesson::ids().into_iter().find(|id| !self.is_done(id))
    }
}

impl Document for LessonProgress {
    const NAME: &str = "lessons";
    const VERSION: u32 = 1;

    fn write(&self, fields: &mut Fields) {
        fields.put_set("done", &self.done);
    }

    fn read(fields: &Fields) -> Result<Self, FieldError> {
        Ok(Self {
            done: fields.set("done")?,
        })
    }
}

/// The puzzles that were tried, by their ids, and the days whose puzzle was solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleProgress {
    solved: Numbers,
    /// Those that took a wrong move or a hint before they were first solved.
    slipped: Numbers,
    days: Numbers,
}

impl PuzzleProgress {
    /// Whether a puzzle was solved, with or without help.
    pub fn is_solved(&self, id: u64) -> bool {
        self.solved.contains(id)
    }

    /// Whether a puzzle was solved at the first try.
    pub fn is_flawless(&self, id: u64) -> bool {
        self.is_solved(id) && !self.slipped.contains(id)
    }

    /// Notes how an attempt stands. `day` is today, if this is today's puzzle.
    /// A slip is noted at once, so that starting the puzzle again does not undo it.
    pub fn note(&mut self, id: u64, attempt: &Attempt, day: Option<u32>) {
        if !attempt.is_flawless() && !self.is_solved(id) {
            self.slipped.insert(id);
        }
        if attempt.stage() == AttemptStage::Solved {
            self.solved.insert(id);
            if let Some(day) = day {
                self.days.insert(day.into());
            }
        }
    }

    /// For how many days in a row the daily puzzle was solved. Today's may still be to come.
    pub fn streak(&self, today: u32) -> usize {
        let earlier = (0..today)
            .rev()
            .take_while(|&day| self.days.contains(day.into()))
            .count();
        earlier + usize::from(self.has_solved_day(today))
    }

    /// Whether the puzzle of this day was solved on it.
    pub fn has_solved_day(&self, day: u32) -> bool {
        self.days.contains(day.into())
    }
}

impl Document for PuzzleProgress {
    const NAME: &str = "puzzles";
    const VERSION: u32 = 1;

    fn write(&self, fields: &mut Fields) {
        for (name, numbers) in [
            ("solved", &self.solved),
            ("slipped", &self.slipped),
            ("days", &self.days),
        ] {
            fields.put_set(name, &numbers.0);
        }
    }

    fn read(fields: &Fields) -> Result<Self, FieldError> {
        Ok(Self {
            solved: fields.set("solved")?,
            slipped: fields.set("slipped")?,
            days: fields.set("days")?,
        })
    }
}

/// The drills that were finished without a slip or a hint, and the best rush.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeProgress {
    /// Each is a drill's id, a dot and the seed of its position.
    drills: Vec<String>,
    best_rush: u64,
}

impl PracticeProgress {
    /// A drill is done when so many of its positions were finished without help.
    pub const DRILL_POSITIONS: usize = 3;

    /// How many positions of a drill count towards [`Self::DRILL_POSITIONS`].
    pub fn finished(&self, drill: Drill) -> usize {
        let id = drill.id() + ".";
        let own = self.drills.iter().filter(|item| item.starts_with(&id));
        own.count().min(Self::DRILL_POSITIONS)
    }

    /// Notes a position as finished without help.
    pub fn finish(&mut self, drill: Drill, seed: u64) {
        let item = format!("{}.{seed}", drill.id());
        if self.finished(drill) < Self::DRILL_POSITIONS && !self.drills.contains(&item) {
            self.drills.push(item);
        }
    }

    /// The most puzzles that were solved in one rush.
    pub fn best_rush(&self) -> u64 {
        self.best_rush
    }

    /// Notes the score of a rush.
    pub fn note_rush(&mut self, score: u64) {
        self.best_rush = self.best_rush.max(score);
    }
}

impl Document for PracticeProgress {
    const NAME: &str = "practice";
    const VERSION: u32 = 1;

    fn write(&self, fields: &mut Fields) {
        fields.put_set("drills", &self.drills);
        // A set, or an old backup would replace a better score.
        fields.put_set("rush", [self.best_rush]);
    }

    fn read(fields: &Fields) -> Result<Self, FieldError> {
        let Numbers(scores) = fields.set("rush")?;
        Ok(Self {
            drills: fields.set("drills")?,
            best_rush: scores.last().copied().unwrap_or(0),
        })
    }
}

/// A set in a sorted list, which is far less code for the page than a tree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Numbers(pub Vec<u64>);

impl Numbers {
    pub fn contains(&self, number: u64) -> bool {
        self.0.binary_search(&number).is_ok()
    }

    pub fn insert(&mut self, number: u64) {
        if let Err(place) = self.0.binary_search(&number) {
            self.0.insert(place, number);
        }
    }
}

impl FromIterator<u64> for Numbers {
    fn from_iter<T: IntoIterator<Item = u64>>(numbers: T) -> Self {
        let mut set = Self::default();
        numbers.into_iter().for_each(|number| set.insert(number));
        set
    }
}
