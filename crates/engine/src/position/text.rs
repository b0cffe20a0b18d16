//! Positions as text: `.../.W./.../.W..B./.../.../... b 7 8`.

use alloc::string::{String, ToString};
use core::fmt::{self, Write};

use super::{Position, Setup, SetupError};
use crate::{Board, PointSet, Rules, Side};

/// Why a text is not a position. Words quoted from it are cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "each message documents its case")]
pub enum PositionTextError {
    #[error(
        "a position has four or five fields (rows, side to move, both hands, quiet plies), not {0}"
    )]
    FieldCount(usize),
    #[error("this board has {expected} rows, not {found}")]
    RowCount { expected: u8, found: usize },
    #[error("rank {rank} has {expected} points, not {found}")]
    RowLength {
        rank: u8,
        expected: usize,
        found: usize,
    },
    #[error("a point is W, B or a dot, not \"{0}\"")]
    Man(char),
    #[error("the side to move is w or b, not \"{0}\"")]
    Turn(String),
    #[error("{side}'s hand is a number of men, not \"{text}\"")]
    Hand { side: Side, text: String },
    #[error("the plies since the last capture or placement are a number up to 65535, not \"{0}\"")]
    QuietPlies(String),
    #[error(transparent)]
    Impossible(#[from] SetupError),
}

fn quoted(word: &str) -> String {
    word.chars().take(20).collect()
}

fn parse_rows(board: Board, rows: &str) -> Result<[PointSet; 2], PositionTextError> {
    let (expected, found) = (board.size(), rows.split('/').count());
    if found != expected.into() {
        return Err(PositionTextError::RowCount { expected, found });
    }
    let mut men = [PointSet::EMPTY; 2];
    for (row, text) in (0..board.size()).zip(rows.split('/')) {
        let (expected, found) = (board.row(row).count(), text.chars().count());
        if found != expected {
            return Err(PositionTextError::RowLength {
                rank: board.size() - row,
                expected,
                found,
            });
        }
        for (point, letter) in board.row(row).zip(text.chars()) {
            match letter {
                'W' | 'w' => men[Side::White.index()] |= point,
                'B' | 'b' => men[Side::Black.index()] |= point,
                '.' => {}
                _ => return Err(PositionTextError::Man(letter)),
            }
        }
    }
    Ok(men)
}

impl Position {
    /// Reads the rows from the top, the side to move, White's hand, Black's hand and, optionally,
    /// the plies since the last capture or placement.
    ///
    /// ```
    /// use merels_engine::{Position, Side, Variant};
    ///
    /// let position = Position::parse(Variant::Nine.into(), ".../.W./.../.W..B./.../.../... b 7 8")?;
    /// assert_eq!(position.men(Side::White).len(), 2);
    /// # Ok::<(), merels_engine::PositionTextError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The field that is wrong, or what makes the position impossible.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, PositionTextError> {
        let count = text.split_whitespace().count();
        if !(4..=5).contains(&count) {
            return Err(PositionTextError::FieldCount(count));
        }
        let mut fields = text.split_whitespace();
        let [rows, turn, white, black, quiet] =
            core::array::from_fn(|_| fields.next().unwrap_or("0"));
        let hand = |side: Side, text: &str| {
            text.parse().map_err(|_| PositionTextError::Hand {
                side,
                text: quoted(text),
            })
        };
        let setup = Setup {
            men: parse_rows(rules.board(), rows)?,
            turn: match turn {
                "w" | "W" => Side::White,
                "b" | "B" => Side::Black,
                _ => return Err(PositionTextError::Turn(quoted(turn))),
            },
            hands: [hand(Side::White, white)?, hand(Side::Black, black)?],
            quiet_plies: quiet
                .parse()
                .map_err(|_| PositionTextError::QuietPlies(quoted(quiet)))?,
        };
        Ok(setup.position(rules)?)
    }

    /// The text without the count of quiet plies: always four fields.
    pub fn short_text(&self) -> String {
        Self {
            quiet_plies: 0,
            ..*self
        }
        .to_string()
    }
}

/// Four fields, and the count of quiet plies as a fifth unless it is 0.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.board();
        for row in 0..board.size() {
            if row > 0 {
                f.write_char('/')?;
            }
            for point in board.row(row) {
                f.write_char(
                    self.side_at(point)
                        .map_or('.', |side| ['W', 'B'][side.index()]),
                )?;
            }
        }
        let turn = ['w', 'b'][self.turn.index()];
        write!(
            f,
            " {turn} {} {}",
            self.hand(Side::White),
            self.hand(Side::Black)
        )?;
        if self.quiet_plies > 0 {
            write!(f, " {}", self.quiet_plies)?;
        }
        Ok(())
    }
}
