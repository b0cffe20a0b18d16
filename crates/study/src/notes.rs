//! What is written and drawn on a tree's positions, and the tree as a record's annotations.

use merels_engine::IllegalMove;
use merels_record::{Annotation, Mark, Shape};

use crate::{NodeId, Tree, TreeEntry, commands};

/// What is said of a position and of the move that led to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// What stands after the move: [`Note::words`], and other programs' commands.
    pub(crate) comment: String,
    /// The same before the move. Only the first move of a side line has any.
    pub(crate) introduction: String,
    /// Verdicts such as `!?`.
    pub marks: Vec<Mark>,
    /// Arrows and circles.
    pub shapes: Vec<Shape>,
}

impl Note {
    /// The comment after the move: plain text, which may have several lines.
    pub fn words(&self) -> String {
        commands::words(&self.comment)
    }

    /// The comment before the move, if that begins a side line.
    pub fn words_before(&self) -> String {
        commands::words(&self.introduction)
    }

    /// The signs of the marks that judge the position, such as `±`, each after a space that does not break.
    pub fn signs(&self) -> String {
        let marks = self.marks.iter().filter(|mark| mark.symbol().is_none());
        let signs = marks.filter_map(|mark| mark.glyph());
        signs.flat_map(|sign| ["\u{a0}", sign]).collect()
    }

    /// Whether it shows nothing.
    pub fn is_empty(&self) -> bool {
        let is_silent = self.words().trim().is_empty() && self.words_before().trim().is_empty();
        is_silent && self.marks.is_empty() && self.shapes.is_empty()
    }

    /// Whether it has anything to be written, shown or not.
    fn is_written(&self) -> bool {
        let has_text = !self.comment.trim().is_empty() || !self.introduction.trim().is_empty();
        has_text || !self.marks.is_empty() || !self.shapes.is_empty()
    }

    /// Takes a mark off, or puts it on. A move has only one of the six that judge it.
    pub(crate) fn toggle_mark(&mut self, mark: Mark) {
        let was_there = self.marks.contains(&mark);
        let are_rivals = |other: Mark| other.symbol().is_some() && mark.symbol().is_some();
        self.marks
            .retain(|&other| other != mark && !are_rivals(other));
        if !was_there {
            self.marks.insert(0, mark);
        }
    }

    /// Rubs a shape out, or draws it in place of one of another colour.
    pub(crate) fn toggle_shape(&mut self, shape: Shape) {
        let was_there = self.shapes.contains(&shape);
        self.shapes
            .retain(|other| (other.from, other.to) != (shape.from, shape.to));
        self.shapes.extend((!was_there).then_some(shape));
    }

    fn write(&self, annotations: &mut Vec<Annotation>) {
        annotations.extend(self.marks.iter().copied().map(Annotation::Mark));
        annotations.extend(written(&self.comment));
        annotations.extend(self.shapes.iter().copied().map(Annotation::Shape));
    }
}

fn add_words(comment: &mut String, words: &str) {
    if !comment.is_empty() && !words.is_empty() {
        comment.push(' ');
    }
    comment.push_str(words);
}

fn written(comment: &str) -> Option<Annotation> {
    let text = Some(comment.trim()).filter(|text| !text.is_empty())?;
    Some(Annotation::Comment(text.to_owned()))
}

impl Tree {
    /// Where a line goes on, the words before a move are those after the move before.
    pub(crate) fn settle_introduction(&mut self, node: NodeId) {
        if !self.begins_side_line(node) {
            let words = std::mem::take(&mut self.note_mut(node).introduction);
            add_words(&mut self.note_mut(self.parent(node)).comment, words.trim());
        }
    }

    /// Whether any position has a note.
    pub fn has_notes(&self) -> bool {
        (0..=self.last()).any(|node| self.note(node).is_written())
    }

    /// Every move and note, in the order of a record.
    pub fn annotations(&self) -> Vec<Annotation> {
        let mut annotations = Vec::new();
        self.note(0).write(&mut annotations);
        for entry in self.entries() {
            match entry {
                TreeEntry::Open => annotations.push(Annotation::Open),
                TreeEntry::Close => annotations.push(Annotation::Close),
                TreeEntry::Move(node) => {
                    annotations.extend(written(&self.note(node).introduction));
                    annotations.extend(self.move_to(node).map(Annotation::Move));
                    self.note(node).write(&mut annotations);
                }
            }
        }
        annotations
    }

    /// Adds annotated moves from the start, whether or not they are the game's.
    pub(crate) fn add_annotations(
        &mut self,
        annotations: &[Annotation],
    ) -> Result<(), IllegalMove> {
        // The positions before and after the last move, of this line and of those that it interrupts.
        let (mut before, mut at) = (0, 0);
        let mut outer = Vec::new();
        // The words of a variation that has no move yet.
        let mut introduction: Option<String> = None;
        for annotation in annotations {
            match *annotation {
                Annotation::Move(mv) => {
                    before = at;
                    match self.play(at, mv) {
                        // A record may stop before a capture.
                        Err(IllegalMove::MustCapture) => {}
                        played => at = played?,
                    }
                    if let Some(words) = introduction.take() {
                        add_words(&mut self.note_mut(at).introduction, &words);
                        self.settle_introduction(at);
                    }
                }
                Annotation::Comment(ref words) => match &mut introduction {
                    Some(introduction) => add_words(introduction, words),
                    None => add_words(&mut self.note_mut(at).comment, words),
                },
                Annotation::Mark(mark) if at != before && !self.note(at).marks.contains(&mark) => {
                    self.note_mut(at).marks.push(mark);
                }
                Annotation::Shape(shape) if !self.note(at).shapes.contains(&shape) => {
                    self.note_mut(at).toggle_shape(shape);
                }
                Annotation::Open => {
                    outer.push((before, at));
                    at = before;
                    introduction.get_or_insert_default();
                }
                Annotation::Close => {
                    (before, at) = outer.pop().unwrap_or((before, at));
                    let words = introduction.take().unwrap_or_default();
                    add_words(&mut self.note_mut(at).comment, &words);
                }
                Annotation::Mark(_) | Annotation::Shape(_) => {}
            }
        }
        Ok(())
    }
}
