//! The ideas that a puzzle shows.

/// An idea that a puzzle's line shows. Where there are several, the earliest here names the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    /// The player lets a man be taken that another step would have saved.
    Sacrifice,
    /// The opponent ends with no legal move.
    BlockingIn,
    /// The player gets a man that can slide to and fro between two mills.
    DoubleMill,
    /// The player opens a mill and closes it again.
    RepeatedMill,
    /// The opponent would be better off if it could pass.
    Zugzwang,
    /// Every other step loses, and the line saves the draw.
    OnlyDefence,
    /// A move makes two threats, and one of them is carried out.
    Fork,
    /// A man flies.
    Flying,
}

impl Theme {
    /// All eight.
    pub const ALL: [Self; 8] = [
        Self::Sacrifice,
        Self::BlockingIn,
        Self::DoubleMill,
        Self::RepeatedMill,
        Self::Zugzwang,
        Self::OnlyDefence,
        Self::Fork,
        Self::Flying,
    ];

    /// The word for it in links and output, such as `double-mill`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Sacrifice => "sacrifice",
            Self::BlockingIn => "blocking-in",
            Self::DoubleMill => "double-mill",
            Self::RepeatedMill => "repeated-mill",
            Self::Zugzwang => "zugzwang",
            Self::OnlyDefence => "only-defence",
            Self::Fork => "fork",
            Self::Flying => "flying",
        }
    }
}

/// One theme or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Themes(u8);

impl Themes {
    /// The themes for which `shows` holds, unless there is none.
    pub fn of(mut shows: impl FnMut(Theme) -> bool) -> Option<Self> {
        Self::from_bits(Theme::ALL.into_iter().fold(0, |bits, theme| {
            bits | u8::from(shows(theme)) << theme as u8
        }))
    }

    pub(crate) fn from_bits(bits: u8) -> Option<Self> {
        (bits != 0).then_some(Self(bits))
    }

    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    /// Whether `theme` is among them.
    pub fn contains(self, theme: Theme) -> bool {
        self.0 >> theme as u8 & 1 == 1
    }

    /// The one that names the puzzle.
    pub fn main(self) -> Theme {
        Theme::ALL[self.0.trailing_zeros() as usize]
    }

    /// Each of them, the main one first.
    pub fn iter(self) -> impl Iterator<Item = Theme> {
        Theme::ALL
            .into_iter()
            .filter(move |&theme| self.contains(theme))
    }
}
