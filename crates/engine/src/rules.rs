//! A variant together with its house rules.

use crate::{Board, Variant};

/// When a man that stands in a mill may be taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum CaptureFromMills {
    /// Never; if all the men are in mills, nothing is taken.
    Never,
    /// Only when all of that side's men on the board are in mills.
    #[default]
    WhenAllInMills,
    /// Mills protect nobody.
    Always,
}

/// What happens to a side that has no legal step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum WhenBlocked {
    /// It loses.
    #[default]
    Loses,
    /// Its only move is [`Move::PASS`](crate::Move::PASS).
    Passes,
}

/// A variant and the house rules on top of it.
///
/// ```
/// use merels_engine::{Rules, Variant};
///
/// let grounded = Rules { flying: false, ..Variant::Nine.into() };
/// assert!(!grounded.is_standard());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    /// The game that the house rules change.
    pub variant: Variant,
    /// Whether a side with three men flies.
    pub flying: bool,
    /// When a man in a mill may be taken.
    pub capture_from_mills: CaptureFromMills,
    /// What happens to a side that cannot move.
    pub when_blocked: WhenBlocked,
    /// How many moves each without a capture or placement draw; 0 for no limit.
    pub move_limit: u16,
}

impl Rules {
    /// The move limit where no house rule changes it.
    pub const STANDARD_MOVE_LIMIT: u16 = 50;

    /// The board of the variant.
    #[inline]
    pub fn board(self) -> Board {
        self.variant.board()
    }

    /// Whether no house rule is in force.
    pub fn is_standard(self) -> bool {
        self == self.variant.into()
    }

    /// Whether the same moves are legal as without house rules, which holds if at most the move limit differs.
    pub fn has_standard_moves(self) -> bool {
        Self {
            move_limit: Self::STANDARD_MOVE_LIMIT,
            ..self
        }
        .is_standard()
    }
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        Self {
            variant,
            flying: variant.has_flying(),
            capture_from_mills: CaptureFromMills::default(),
            when_blocked: WhenBlocked::default(),
            move_limit: Self::STANDARD_MOVE_LIMIT,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Variant::default().into()
    }
}
