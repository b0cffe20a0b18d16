//! What a player has done so far. Everything is a set, so that restoring a backup only adds to it.

use merels_game::{Document, FieldError, Fields};

use crate::Lesson;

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
