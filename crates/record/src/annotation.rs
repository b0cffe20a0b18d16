//! Comments, marks, arrows and variations.

use std::fmt;

use merels_engine::{Board, Move, Point};

/// A piece of annotated move text. A list of them, in the order of writing, holds a game's moves too.
///
/// ```
/// use merels_record::{Annotation, Mark, Reader};
///
/// let game = Reader::new("1. d6! {A crossing.} (1. a7)").next().unwrap()?;
/// assert!(matches!(
///     game.annotations[..],
///     [
///         Annotation::Move(_),
///         Annotation::Mark(Mark::GOOD),
///         Annotation::Comment(_),
///         Annotation::Open,
///         Annotation::Move(_),
///         Annotation::Close,
///     ]
/// ));
/// # Ok::<(), merels_record::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Annotation {
    /// The next move of the line. The game's last one may lack its capture.
    Move(Move),
    /// A verdict on the move before.
    Mark(Mark),
    /// Words on the move before, or on a line that has no move yet.
    Comment(String),
    /// Something drawn on the position after the move before.
    Shape(Shape),
    /// A variation begins. It replaces the move before.
    Open,
    /// A variation ends.
    Close,
}

/// One of PGN's numbered annotation glyphs. It prints as `!?` and its like, or else as `$14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub u8);

const SYMBOLS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Mark {
    /// `!`
    pub const GOOD: Self = Self(1);
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `!!`
    pub const BRILLIANT: Self = Self(3);
    /// `??`
    pub const BLUNDER: Self = Self(4);
    /// `!?`
    pub const INTERESTING: Self = Self(5);
    /// `?!`
    pub const DUBIOUS: Self = Self(6);

    /// The symbol of one of the six marks that judge a move.
    pub fn symbol(self) -> Option<&'static str> {
        SYMBOLS.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    /// The mark whose symbol `text` starts with, and the text after it.
    pub(crate) fn first_in(text: &str) -> Option<(Self, &str)> {
        let ligatures = [("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6)];
        let longest_first = SYMBOLS.into_iter().zip(1..7).rev();
        (longest_first.chain(ligatures))
            .find_map(|(symbol, number)| Some((Self(number), text.strip_prefix(symbol)?)))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.symbol() {
            Some(symbol) => out.write_str(symbol),
            None => write!(out, "${}", self.0),
        }
    }
}

/// The colours that PGN has for a [`Shape`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is its name")]
pub enum Colour {
    #[default]
    Green,
    Red,
    Blue,
    Yellow,
}

impl Colour {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    /// Its name in lower case.
    pub const fn id(self) -> &'static str {
        ["green", "red", "blue", "yellow"][self as usize]
    }

    const fn letter(self) -> &'static str {
        ["G", "R", "B", "Y"][self as usize]
    }
}

/// An arrow, or a circle if both ends are one point.
///
/// ```
/// use merels_engine::Board;
/// use merels_record::{Colour, Shape};
///
/// let arrow = Shape::parse(Board::THREE_SQUARES, "Ra1d1").unwrap();
/// assert_eq!((arrow.colour, arrow.is_circle()), (Colour::Red, false));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Its colour.
    pub colour: Colour,
    /// The arrow's tail.
    pub from: Point,
    /// The arrow's head.
    pub to: Point,
}

impl Shape {
    /// Whether it is a circle.
    pub fn is_circle(self) -> bool {
        self.from == self.to
    }

    /// Reads a colour's initial and one or two points: `Gd6`, `Ra1d1`.
    pub fn parse(board: Board, text: &str) -> Option<Self> {
        let (letter, points) = text.split_at_checked(1)?;
        let (from, to) = points.split_at_checked(2)?;
        Some(Self {
            colour: (Colour::ALL.into_iter()).find(|colour| colour.letter() == letter)?,
            from: board.point(from)?,
            to: board.point(if to.is_empty() { from } else { to })?,
        })
    }

    /// What [`Shape::parse`] reads.
    pub fn text(self, board: Board) -> String {
        let head = Some(self.to).filter(|_| !self.is_circle());
        let head = head.map_or("", |point| board.name(point));
        [self.colour.letter(), board.name(self.from), head].concat()
    }
}
