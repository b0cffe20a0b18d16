//! A name and chapters, and the limits that they keep to.

use std::sync::Arc;

use merels_record::plain_comment;

use crate::commands::with_words;
use crate::history::{Direction, History};
use crate::{Action, Chapter, Edit, StudyFault, StudyRefusal};

/// A name and one or more chapters. A copy shares its trees with the original until they change.
#[derive(Clone, Debug)]
pub struct Study {
    pub(crate) name: String,
    pub(crate) chapters: Vec<Chapter>,
    shown: usize,
    pub(crate) history: Arc<History>,
}

/// A name as it is kept: on one line, and cut at its limit.
fn plain_name(text: &str) -> String {
    let text = plain_comment(text).replace('\n', " ");
    let cut = String::from_iter(text.trim().chars().take(Study::MAX_NAME));
    cut.trim_end().to_owned()
}

impl Study {
    /// The most moves that can be made in a chapter, side lines included.
    pub const MAX_MOVES: usize = Chapter::MAX_SIDE_MOVES;
    /// The most chapters.
    pub const MAX_CHAPTERS: usize = 64;
    /// The longest [`Study::content`].
    pub const MAX_BYTES: usize = 1 << 20;
    /// The most characters in the name of a study or a chapter.
    pub const MAX_NAME: usize = 100;

    /// A study that shows the first of these chapters, or an empty board if there is none.
    ///
    /// # Errors
    /// If it passes a limit.
    pub fn new(name: &str, mut chapters: Vec<Chapter>) -> Result<Self, StudyFault> {
        if chapters.is_empty() {
            chapters.push(Chapter::default());
        }
        for chapter in &mut chapters {
            chapter.title = plain_name(&chapter.title);
        }
        let study = Self {
            name: plain_name(name),
            chapters,
            shown: 0,
            history: Arc::default(),
        };
        if study.chapters.len() > Self::MAX_CHAPTERS {
            Err(StudyFault::TooManyChapters)
        } else if study.chapters.iter().any(Chapter::has_too_many_side_moves) {
            Err(StudyFault::TooManyMoves)
        } else if !study.is_bare_game() && study.content().len() > Self::MAX_BYTES {
            Err(StudyFault::TooLarge)
        } else {
            Ok(study)
        }
    }

    /// Any game can be looked at, however long it is.
    fn is_bare_game(&self) -> bool {
        let first = &self.chapters[0];
        self.chapters.len() == 1 && !first.tree().has_notes() && !first.header().has_details()
    }

    /// Does what the player asks, and says whether that changed [`Study::content`].
    ///
    /// # Errors
    /// Why it cannot be done; nothing is then changed.
    pub fn edit(&mut self, edit: Edit) -> Result<bool, StudyRefusal> {
        let field = edit.text_field();
        if field.is_none() {
            self.stop_typing();
        }
        match edit {
            // They lead to what was within the limits, or was allowed to pass them.
            Edit::Undo => return Ok(self.travel(Direction::Undo).is_some()),
            Edit::Redo => return Ok(self.travel(Direction::Redo).is_some()),
            _ if edit.only_looks() => return self.apply(edit).map(|()| false),
            _ => {}
        }
        let earlier = self.snapshot();
        let before = self.clone();
        let applied = self.apply(edit);
        if let Err(refusal) = applied.and_then(|()| Ok(self.check_growth(&before)?)) {
            *self = before;
            return Err(refusal);
        }
        // It shares the history, which would have to be copied.
        drop(before);
        let later = self.snapshot();
        let is_changed = later.text != earlier.text;
        if is_changed {
            Arc::make_mut(&mut self.history).record(earlier, &later, field);
        }
        Ok(is_changed)
    }

    /// What was too long already may stay so, but not grow.
    fn check_growth(&self, before: &Self) -> Result<(), StudyFault> {
        let chapter = self.chapter();
        let has_grown = self.moves() > before.moves();
        let is_overfull = has_grown && chapter.tree().last() > Self::MAX_MOVES;
        if self.chapters.len() > Self::MAX_CHAPTERS {
            Err(StudyFault::TooManyChapters)
        } else if is_overfull || chapter.has_too_many_side_moves() {
            Err(StudyFault::TooManyMoves)
        } else if self.content().len() > Self::MAX_BYTES.max(before.content().len()) {
            Err(StudyFault::TooLarge)
        } else {
            Ok(())
        }
    }

    fn moves(&self) -> usize {
        self.chapters.iter().map(|it| it.tree().last()).sum()
    }

    fn apply(&mut self, edit: Edit) -> Result<(), StudyRefusal> {
        let shown = self.shown;
        let last = self.chapters.len() - 1;
        let chapter = self.chapter_mut();
        let at = chapter.at();
        match edit {
            Edit::Act(Action::ShowValues(shows)) => self.show_values(shows),
            Edit::Act(action) => chapter.act(action).map_err(StudyRefusal::Move)?,
            Edit::StopSearch => chapter.stop_search(),
            Edit::Delete if at > 0 => {
                if !chapter.is_review() {
                    chapter.end_game_at(at - 1);
                }
                chapter.act(Action::Delete).map_err(StudyRefusal::Move)?;
            }
            // A review's verdicts are on its game as it was played.
            _ if chapter.is_review() => {}
            Edit::Comment(node, text) if node <= chapter.tree().last() => {
                let comment = &mut chapter.note_mut(node).comment;
                *comment = with_words(comment, &plain_comment(&text));
            }
            Edit::Introduce(node, text) if chapter.tree().begins_side_line(node) => {
                let introduction = &mut chapter.note_mut(node).introduction;
                *introduction = with_words(introduction, &plain_comment(&text));
            }
            Edit::Mark(mark) if at > 0 => chapter.note_mut(at).toggle_mark(mark),
            Edit::Draw(shape) => chapter.note_mut(at).toggle_shape(shape),
            Edit::ClearShapes => chapter.note_mut(at).shapes.clear(),
            Edit::Promote => chapter.promote(),
            Edit::MakeMainLine => chapter.make_main_line(),
            Edit::Retitle(title) => chapter.title = plain_name(&title),
            Edit::Rename(name) => self.name = plain_name(&name),
            Edit::ShowChapter(index) => self.show_chapter(index),
            Edit::MoveChapter(index) => {
                let chapter = self.chapters.remove(shown);
                self.shown = index.min(last);
                self.chapters.insert(self.shown, chapter);
            }
            Edit::AddChapter(added) => {
                let shows_values = chapter.shows_values();
                let mut added = added.to_analysis();
                added.title = plain_name(&added.title);
                self.chapters.push(added);
                self.show_values(shows_values);
                self.shown = last + 1;
            }
            Edit::DeleteChapter if last > 0 => {
                self.chapters.remove(shown);
                self.shown = shown.min(last - 1);
            }
            Edit::Delete | Edit::DeleteChapter | Edit::Undo | Edit::Redo => {}
            Edit::Comment(..) | Edit::Introduce(..) | Edit::Mark(_) => {}
        }
        Ok(())
    }

    pub(crate) fn show_chapter(&mut self, index: usize) {
        self.shown = index.min(self.chapters.len() - 1);
    }

    pub(crate) fn show_values(&mut self, shows: bool) {
        for chapter in &mut self.chapters {
            chapter.shows_values = shows;
        }
    }

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The chapters, in order.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// The place of the chapter that is shown.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// The chapter that is shown.
    pub fn chapter(&self) -> &Chapter {
        &self.chapters[self.shown]
    }

    /// The chapter that is shown, to be told the engine's answers. Changes go through [`Study::edit`].
    pub fn chapter_mut(&mut self) -> &mut Chapter {
        &mut self.chapters[self.shown]
    }
}
