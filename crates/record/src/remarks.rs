//! Turns what was written between the moves into annotations.
//!
//! Nothing here refuses a game: a variation that cannot be played is kept as a comment.

use merels_engine::{IllegalMove, Move, Position, Side};

use crate::move_text::{MoveText, Remark};
use crate::scan::Scanner;
use crate::{Annotation, MAX_REMARKS, comment};

/// The annotations of a game whose moves are legal from `start`; none if it has only moves.
pub(crate) fn annotations(text: &MoveText, start: Position) -> Vec<Annotation> {
    let mut list = AnnotationList {
        items: Vec::new(),
        room: MAX_REMARKS,
    };
    if !text.remarks.is_empty() {
        list.add_line(text, start, true);
    }
    // What was written between the moves may have been blank.
    let is_move = |item: &Annotation| matches!(item, Annotation::Move(_));
    if list.items.iter().all(is_move) {
        return Vec::new();
    }
    list.items
}

struct AnnotationList {
    items: Vec<Annotation>,
    /// How many more remarks are kept.
    room: usize,
}

impl AnnotationList {
    /// `None` if a move is illegal. Only the game itself may stop before a capture.
    fn add_line(&mut self, text: &MoveText, start: Position, is_game: bool) -> Option<()> {
        let mut position = start;
        let mut last = None;
        let mut remarks = text.remarks.iter().peekable();
        for (index, written) in text.moves.iter().enumerate() {
            while let Some(&(_, remark)) = remarks.next_if(|(after, _)| *after <= index) {
                self.add_remark(remark, &position, last);
            }
            if text.lettered > 0 && written.bare_number().is_some() {
                continue;
            }
            let mv = Move::parse(position.board(), &written.text(true)).ok()?;
            if mv != Move::PASS
                && let Ok(passed) = position.play(Move::PASS)
            {
                self.items.push(Annotation::Move(Move::PASS));
                position = passed;
            }
            self.items.push(Annotation::Move(mv));
            last = Some((position, mv));
            match position.play(mv) {
                Err(IllegalMove::MustCapture) if is_game => {}
                played => position = played.ok()?,
            }
        }
        remarks.for_each(|&(_, remark)| self.add_remark(remark, &position, last));
        Some(())
    }

    /// `last` is the move before the remark, with the position in which it was made.
    fn add_remark(&mut self, remark: Remark, position: &Position, last: Option<(Position, Move)>) {
        let Some(room) = self.room.checked_sub(1) else {
            return;
        };
        self.room = room;
        match remark {
            Remark::Mark(mark) => self.items.extend(last.map(|_| Annotation::Mark(mark))),
            Remark::Comment(text) => comment::read(position.board(), text, &mut self.items),
            Remark::Variation(text) => {
                let length = self.items.len();
                let added = last.and_then(|(before, mv)| self.add_variation(text, before, mv));
                if added.is_none() {
                    self.items.truncate(length);
                    comment::read(position.board(), text, &mut self.items);
                }
            }
        }
    }

    fn add_variation(&mut self, text: &str, before: Position, replaced: Move) -> Option<()> {
        // To Sanmill a capture is a move of its own, so a variation may start with one.
        let step = replaced.step().map(|step| step.text(before.board()));
        let step = step.filter(|_| text.trim_start().starts_with(['x', 'X']));
        let text = step.unwrap_or_default() + text;
        let line = Scanner::variation(&text)?;
        // With the other side's number it is meant in place of some other move.
        if line.starts_numbered && line.black_starts != (before.turn() == Side::Black) {
            return None;
        }
        self.items.push(Annotation::Open);
        self.add_line(&line, before, false)?;
        self.items.push(Annotation::Close);
        Some(())
    }
}
