//! Comments, marks, arrows and variations.

use std::fmt;

use merels_engine::{Board, Move, Point};

use crate::word::is_dash;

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
    /// Words on the move before, or on a line that has no move yet. Other programs' commands, such
    /// as `[%clk 0:15:20]`, stay in it.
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

/// The marks that judge a position, each with its usual sign first and then the ways to type it.
const GLYPHS: [(u8, &[&str]); 21] = [
    (7, &["□"]),
    (10, &["="]),
    (13, &["∞"]),
    (14, &["⩲", "+=", "+/="]),
    (15, &["⩱", "=+", "=/+"]),
    (16, &["±", "+/-"]),
    (17, &["∓", "-/+"]),
    (18, &["+−", "+-"]),
    (19, &["−+", "-+"]),
    (20, &["+−−", "+--", "++-", "++--"]),
    (21, &["−−+", "--+", "-++", "--++"]),
    (22, &["⨀", "⊙"]),
    (26, &["○"]),
    (32, &["⟳"]),
    (36, &["↑"]),
    (44, &["=/∞", "=∞", "∞=", "∞/="]),
    (132, &["⇆", "⇄"]),
    (138, &["⊕", "⨁"]),
    (140, &["∆", "Δ"]),
    (142, &["⌓"]),
    (146, &["N", "TN"]),
];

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

    /// The sign that books print for it, such as `!?` or `±`, if it has one.
    pub fn glyph(self) -> Option<&'static str> {
        let listed = || GLYPHS.iter().find(|(number, _)| *number == self.0);
        self.symbol().or_else(|| Some(listed()?.1[0]))
    }

    /// The mark whose symbol `text` starts with, and the text after it.
    pub(crate) fn first_in(text: &str) -> Option<(Self, &str)> {
        let ligatures = [("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6)];
        let longest_first = SYMBOLS.into_iter().zip(1..7).rev();
        (longest_first.chain(ligatures))
            .find_map(|(symbol, number)| Some((Self(number), text.strip_prefix(symbol)?)))
            .or_else(|| Self::first_glyph_in(text))
    }

    /// A glyph must stand whole, so that neither `====` nor `Nice` nor `a1+-a4` holds one.
    fn first_glyph_in(text: &str) -> Option<(Self, &str)> {
        let plain = |letter| if is_dash(letter) { '-' } else { letter };
        let is_sign = |letter| matches!(plain(letter), '+' | '-' | '=' | '/' | '∞');
        // Most text is moves, which need not be held against every spelling.
        let starts_none = |letter: char| letter.is_ascii() && !"-+=/NT".contains(letter);
        if text
            .strip_prefix('-')
            .unwrap_or(text)
            .starts_with(starts_none)
        {
            return None;
        }
        let mut spellings = (GLYPHS.iter())
            .flat_map(|&(number, spellings)| spellings.iter().map(move |it| (Self(number), it)));
        spellings.find_map(|(mark, spelling)| {
            let mut rest = text.chars();
            let is_spelled = (spelling.chars()).all(|it| rest.next().map(plain) == Some(it));
            let goes_on = |next: char| match spelling.chars().next_back() {
                Some('N') => next.is_alphanumeric(),
                Some(last) if is_sign(last) => {
                    is_sign(next) || (next.is_alphanumeric() && next != 'N')
                }
                _ => false,
            };
            (is_spelled && !rest.as_str().starts_with(goes_on)).then_some((mark, rest.as_str()))
        })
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
