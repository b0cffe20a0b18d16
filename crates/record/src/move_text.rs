//! Joins atoms into moves as they were written, whatever space lay between them.

use std::fmt::Write;
use std::sync::LazyLock;

use merels_engine::{Board, Side};

use crate::word::Atom;
use crate::{Ending, Fault, MAX_PLIES, MAX_REMARKS, Mark, RecordError};

/// A word of the text, for an error to quote.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    pub line: usize,
}

impl Word<'_> {
    pub fn unknown(self) -> RecordError {
        Fault::unknown_word(self.text).at(self.line)
    }
}

/// A move as written: its places, each an [`Atom::Point`], an [`Atom::Number`] or, alone,
/// [`Atom::Pass`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct WrittenMove<'a> {
    from: Option<Atom>,
    to: Atom,
    capture: Option<Atom>,
    /// No variant allows it. It is kept to be quoted.
    second_capture: Option<Atom>,
    pub start: Word<'a>,
}

impl WrittenMove<'_> {
    /// The number, if this is nothing but a number.
    pub fn bare_number(self) -> Option<u32> {
        match (self.from, self.to, self.capture) {
            (None, Atom::Number(number), None) => Some(number),
            _ => None,
        }
    }

    pub fn takes_several(self) -> bool {
        self.second_capture.is_some()
    }

    /// The move in our spelling; with `as_points`, PlayOK's numbers become the names of points.
    pub fn text(self, as_points: bool) -> String {
        let mut text = String::new();
        for (before, place, after) in [
            ("", self.from, "-"),
            ("", Some(self.to), ""),
            ("x", self.capture, ""),
            ("x", self.second_capture, ""),
        ] {
            let Some(place) = place else { continue };
            text.push_str(before);
            match place {
                Atom::Point(name) => text.extend(name.map(char::from)),
                Atom::Number(number) => match point_name(number).filter(|_| as_points) {
                    Some(name) => text.push_str(name),
                    None => write!(text, "{number}").expect("a String takes any text"),
                },
                _ => text.push_str("pass"),
            }
            text.push_str(after);
        }
        text
    }
}

/// PlayOK numbers the points of the standard board from 1, in reading order.
fn point_name(number: u32) -> Option<&'static str> {
    static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let board = Board::THREE_SQUARES;
        board.points().map(|point| board.name(point)).collect()
    });
    NAMES.get(number.checked_sub(1)? as usize).copied()
}

/// What an atom means for the game that it was added to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    GoesOn,
    /// It completed a result.
    Ended,
    /// It completed the move number `1.`, so a new game has begun.
    Restarted,
}

/// What is written between moves, without its brackets.
#[derive(Clone, Copy)]
pub(crate) enum Remark<'a> {
    Mark(Mark),
    Comment(&'a str),
    Variation(&'a str),
}

/// The moves and result of one game.
#[derive(Default)]
pub(crate) struct MoveText<'a> {
    pub moves: Vec<WrittenMove<'a>>,
    /// Each with the number of `moves` before it.
    pub remarks: Vec<(usize, Remark<'a>)>,
    pub result: Option<Ending>,
    /// Whether it closes with a resignation that names nobody.
    pub resigns: bool,
    /// Whether moves are spelled out, as in GoldToken's table.
    pub is_spelled_out: bool,
    /// How many moves name a point by letter. With none, numbers are PlayOK's points.
    pub lettered: usize,
    /// Whether the first move is numbered `1...`.
    pub black_starts: bool,
    /// Whether the first move has a number.
    pub starts_numbered: bool,
    previous: Option<Atom>,
    previous_word: Word<'a>,
    /// How many moves came before the last move number.
    numbered_at: Option<usize>,
    /// Whether more or fewer than two moves stood between two move numbers.
    uneven: bool,
    /// Whether a half has been read, so that another is awaited.
    half: bool,
}

impl<'a> MoveText<'a> {
    /// Adds an atom of `word`.
    pub fn push(&mut self, atom: Atom, word: Word<'a>) -> Result<Flow, RecordError> {
        let atom = match (self.previous, atom) {
            (_, Atom::Mark(mark)) => {
                self.remark(Remark::Mark(mark));
                return Ok(Flow::GoesOn);
            }
            // The `to` of `Place to d6` is no slide.
            (Some(Atom::Place), Atom::Dash) => Atom::Place,
            (Some(Atom::Point(_)), Atom::Colon) => Atom::Cross,
            (_, Atom::Colon) => Atom::Dots(false),
            _ => atom,
        };
        self.is_spelled_out |= atom == Atom::Place;
        let previous = self.previous.replace(atom);
        let previous_word = std::mem::replace(&mut self.previous_word, word);
        match (previous, atom) {
            (_, Atom::Half) if self.half => Ok(Flow::Ended),
            (_, Atom::Half) => {
                self.half = true;
                Ok(self.end(None, Flow::GoesOn))
            }
            (_, Atom::Dash) if self.half => Ok(Flow::GoesOn),
            _ if self.half => Err(previous_word.unknown()),
            // After `g7x`, a number is that of the next move, and no point.
            (Some(Atom::Dash | Atom::Cross), Atom::Number(_)) if self.ends_in_point() => {
                Err(previous_word.unknown())
            }
            (Some(Atom::Dash), Atom::Point(_) | Atom::Number(_)) => self.slide_to(atom, word),
            (Some(Atom::Cross), Atom::Point(_) | Atom::Number(_)) => self.capture(atom, word),
            (Some(Atom::Dash | Atom::Cross), _) => Err(previous_word.unknown()),
            (Some(Atom::Number(_)), Atom::Dots(three)) => Ok(self.move_number(three)),
            (_, Atom::Dots(three)) => {
                self.black_starts |= three && self.moves.is_empty() && previous.is_some();
                Ok(Flow::GoesOn)
            }
            (_, Atom::Dash | Atom::Cross | Atom::Colon | Atom::Slash | Atom::Place) => {
                Ok(Flow::GoesOn)
            }
            (_, Atom::Mark(_)) => Ok(Flow::GoesOn),
            (_, Atom::Star) => Ok(Flow::Ended),
            (_, Atom::Point(_) | Atom::Number(_) | Atom::Pass) => self.start_move(atom, word),
        }
    }

    pub fn remark(&mut self, remark: Remark<'a>) {
        if self.remarks.len() < MAX_REMARKS {
            self.remarks.push((self.moves.len(), remark));
        }
    }

    pub fn has_begun(&self) -> bool {
        self.previous.is_some()
    }

    /// Whether there are move numbers, and they part the moves into pairs.
    pub fn is_in_pairs(&self) -> bool {
        !self.uneven
            && self
                .numbered_at
                .is_some_and(|at| self.moves.len() <= at + 2)
    }

    /// Refuses text that stops in the middle of a move.
    pub fn finish(&self) -> Result<(), RecordError> {
        match self.previous {
            Some(Atom::Dash | Atom::Cross) if !self.half && !self.moves.is_empty() => {
                Err(self.previous_word.unknown())
            }
            _ => Ok(()),
        }
    }

    fn ends_in_point(&self) -> bool {
        self.moves
            .last()
            .is_some_and(|last| matches!(last.to, Atom::Point(_)))
    }

    fn start_move(&mut self, to: Atom, word: Word<'a>) -> Result<Flow, RecordError> {
        self.lettered += usize::from(!matches!(to, Atom::Number(_)));
        self.moves.push(WrittenMove {
            from: None,
            to,
            capture: None,
            second_capture: None,
            start: word,
        });
        // Undotted move numbers and the start of a result are still among the moves.
        if self.lettered > MAX_PLIES || self.moves.len() - self.lettered > MAX_PLIES + 1 {
            return Err(Fault::TooLong.at(word.line));
        }
        Ok(Flow::GoesOn)
    }

    fn slide_to(&mut self, to: Atom, word: Word<'a>) -> Result<Flow, RecordError> {
        let Some(last) = self.moves.last_mut() else {
            // A dash before the first move is a list's bullet.
            return self.start_move(to, word);
        };
        let winner = match (last.bare_number(), to) {
            (Some(1), Atom::Number(0)) => Side::White,
            (Some(0), Atom::Number(1)) => Side::Black,
            (Some(_), Atom::Point(_)) => return self.start_move(to, word),
            _ if last.from.is_none() && last.capture.is_none() => {
                last.from = Some(std::mem::replace(&mut last.to, to));
                return Ok(Flow::GoesOn);
            }
            _ => return Err(word.unknown()),
        };
        self.moves.pop();
        Ok(self.end(Some(winner), Flow::Ended))
    }

    fn capture(&mut self, man: Atom, word: Word<'a>) -> Result<Flow, RecordError> {
        let last = self.moves.last_mut().ok_or_else(|| word.unknown())?;
        if last.capture.is_none() {
            last.capture = Some(man);
        } else {
            last.second_capture.get_or_insert(man);
        }
        Ok(Flow::GoesOn)
    }

    fn move_number(&mut self, three_dots: bool) -> Flow {
        let last = self.moves.pop_if(|last| last.bare_number().is_some());
        self.black_starts |= three_dots && self.moves.is_empty();
        self.starts_numbered |= self.moves.is_empty();
        let before = self.numbered_at.replace(self.moves.len());
        self.uneven |= before.is_some_and(|at| self.moves.len() != at + 2);
        let is_first = last.and_then(WrittenMove::bare_number) == Some(1);
        if is_first && !three_dots && self.lettered >= 2 {
            Flow::Restarted
        } else {
            Flow::GoesOn
        }
    }

    fn end(&mut self, winner: Option<Side>, flow: Flow) -> Flow {
        self.result = Some(Ending::unexplained(winner));
        flow
    }
}
