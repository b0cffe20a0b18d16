//! The changes of a study that can be undone and done again.

mod patch;
mod snapshot;

use std::collections::VecDeque;
use std::fmt::Write;
use std::hash::Hasher;
use std::sync::Arc;

use fnv::FnvHasher;

use crate::Study;
use crate::edit::TextField;
use patch::Patch;
use snapshot::{Place, Snapshot};

/// Of the stored form: `VERSION CHECKSUM`, and then a line for each step.
const VERSION: u32 = 1;

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Undo,
    Redo,
}

impl Direction {
    const BOTH: [Self; 2] = [Self::Undo, Self::Redo];

    fn word(self) -> &'static str {
        ["undo", "redo"][self as usize]
    }

    fn opposite(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// The way to the next state of the study, in one direction.
#[derive(Clone, Debug)]
struct Step {
    patch: Patch,
    from: Place,
    to: Place,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    /// By [`Direction`], the nearest last.
    steps: [VecDeque<Step>; 2],
    /// The field of the last change while it is still being typed in, and whether its text grew.
    typing: Option<(TextField, bool)>,
}

impl History {
    /// Letters that are typed in a row are one change, and so are those that are rubbed out in a row.
    pub fn record(&mut self, mut before: Snapshot, after: &Snapshot, field: Option<TextField>) {
        let [undo, redo] = &mut self.steps;
        let typing = field.map(|field| (field, after.text.len() >= before.text.len()));
        if std::mem::replace(&mut self.typing, typing) == typing
            && typing.is_some()
            && let Some(last) = undo.pop_back()
            && let Some(text) = last.patch.apply(&before.text)
        {
            before.text = text;
        }
        redo.clear();
        undo.push_back(Step {
            patch: Patch::between(&after.text, &before.text),
            from: after.place,
            to: before.place,
        });
        let mut bytes: usize = undo.iter().map(|step| step.patch.bytes()).sum();
        while undo.len() > Study::MAX_UNDO || (bytes > Study::MAX_BYTES && undo.len() > 1) {
            bytes -= undo.pop_front().map_or(0, |step| step.patch.bytes());
        }
    }

    fn read(lines: &str) -> Option<Self> {
        let mut history = Self::default();
        for line in lines.lines() {
            let mut words = line.split(' ');
            let word = words.next()?;
            let direction = Direction::BOTH.into_iter().find(|it| it.word() == word)?;
            let mut number = || words.next()?.parse().ok();
            let from = (number()?, number()?);
            let to = (number()?, number()?);
            let patch = Patch::read(words)?;
            history.steps[direction as usize].push_back(Step { patch, from, to });
        }
        Some(history)
    }
}

impl Study {
    /// How many changes can be undone. Fewer can if they took away more than [`Study::MAX_BYTES`]
    /// between them, but the last one always can.
    pub const MAX_UNDO: usize = 1000;

    /// Whether [`Edit::Undo`](crate::Edit::Undo) would do anything.
    pub fn can_undo(&self) -> bool {
        !self.history.steps[Direction::Undo as usize].is_empty()
    }

    /// Whether [`Edit::Redo`](crate::Edit::Redo) would do anything.
    pub fn can_redo(&self) -> bool {
        !self.history.steps[Direction::Redo as usize].is_empty()
    }

    pub(crate) fn stop_typing(&mut self) {
        if self.history.typing.is_some() {
            Arc::make_mut(&mut self.history).typing = None;
        }
    }

    /// Takes a step through the history, if there is one.
    pub(crate) fn travel(&mut self, direction: Direction) -> Option<()> {
        let step = Arc::make_mut(&mut self.history).steps[direction as usize].pop_back()?;
        let present = self.snapshot().text;
        let wanted = step.patch.apply(&present);
        let restored = wanted.as_ref().and_then(|text| self.restore(text, step.to));
        let reached = self.snapshot().text;
        let steps = &mut Arc::make_mut(&mut self.history).steps;
        // The steps further on fit no other text.
        if wanted.as_ref() != Some(&reached) {
            steps[direction as usize].clear();
        }
        restored?;
        steps[direction.opposite() as usize].push_back(Step {
            patch: Patch::between(&reached, &present),
            from: step.to,
            to: step.from,
        });
        Some(())
    }

    /// The stored form of its history.
    pub fn history_text(&self) -> String {
        let mut lines = String::new();
        for direction in Direction::BOTH {
            for Step { patch, from, to } in &self.history.steps[direction as usize] {
                let word = direction.word();
                writeln!(
                    lines,
                    "{word} {} {} {} {}{patch}",
                    from.0, from.1, to.0, to.1
                )
                .ok();
            }
        }
        self.first_line(&lines) + "\n" + &lines
    }

    /// Takes up a stored history, and says so, if that is whole and was written for just this content.
    pub fn resume_history(&mut self, text: &str) -> bool {
        let (first, lines) = text.split_once('\n').unwrap_or_default();
        let history = History::read(lines).filter(|_| first == self.first_line(lines));
        history.map(|it| self.history = it.into()).is_some()
    }

    fn first_line(&self, lines: &str) -> String {
        let mut hasher = FnvHasher::default();
        hasher.write(self.snapshot().text.as_bytes());
        hasher.write(lines.as_bytes());
        format!("{VERSION} {}", hasher.finish())
    }
}
