//! What is written and drawn on a tree's positions, and the tree as a record's annotations.

use merels_engine::IllegalMove;
use merels_record::{Annotation, Mark, Shape};

use crate::{Tree, TreeEntry};

/// What is said of a position and of the move that led to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// Plain text, which may have several lines.
    pub comment: String,
    /// Verdicts such as `!?`.
    pub marks: Vec<Mark>,
    /// Arrows and circles.
    pub shapes: Vec<Shape>,
}

impl Note {
    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.comment.trim().is_empty() && self.marks.is_empty() && self.shapes.is_empty()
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

    fn add_words(&mut self, words: &str) {
        if !self.comment.is_empty() && !words.is_empty() {
            self.comment.push(' ');
        }
        self.comment.push_str(words);
    }

    fn write(&self, annotations: &mut Vec<Annotation>) {
        let words = Some(self.comment.trim()).filter(|words| !words.is_empty());
        annotations.extend(self.marks.iter().copied().map(Annotation::Mark));
        annotations.extend(words.map(|words| Annotation::Comment(words.to_owned())));
        annotations.extend(self.shapes.iter().copied().map(Annotation::Shape));
    }
}

impl Tree {
    /// Whether any position has a note.
    pub fn has_notes(&self) -> bool {
        (0..=self.last()).any(|node| !self.note(node).is_empty())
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
        // Words before a variation's first move are about that move.
        let mut introduction: Option<Note> = None;
        for annotation in annotations {
            match *annotation {
                Annotation::Move(mv) => {
                    before = at;
                    match self.play(at, mv) {
                        // A record may stop before a capture.
                        Err(IllegalMove::MustCapture) => {}
                        played => at = played?,
                    }
                    let words = introduction.take().unwrap_or_default().comment;
                    self.note_mut(at).add_words(&words);
                }
                Annotation::Comment(ref words) => match &mut introduction {
                    Some(note) => note.add_words(words),
                    None => self.note_mut(at).add_words(words),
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
                    introduction = Some(Note::default());
                }
                Annotation::Close => {
                    (before, at) = outer.pop().unwrap_or((before, at));
                    introduction = None;
                }
                Annotation::Mark(_) | Annotation::Shape(_) => {}
            }
        }
        Ok(())
    }
}
