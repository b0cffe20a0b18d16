//! A picture as plain shapes. The SVG and the pixels of a PNG or a GIF are both made from these.

use std::fmt;

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rgb(pub u32);

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:06x}", self.0)
    }
}

/// One thing that is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Layer {
    /// A path, whose ends and corners are round.
    Path {
        /// As in SVG.
        data: String,
        /// The colour of its inside.
        fill: Option<Rgb>,
        /// The colour and the width of its line.
        stroke: Option<(Rgb, u8)>,
    },
    /// A line of plain text in a sans-serif font.
    Text {
        /// The words.
        text: String,
        /// The middle of its baseline, or the right end.
        place: (i32, i32),
        /// Whether `place` is the right end.
        ends_there: bool,
        /// The size of its font.
        size: i32,
        /// The colour of its letters.
        colour: Rgb,
    },
}

/// Shapes in a rectangle, in the units of a [`Layout`](crate::Layout).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Drawing {
    /// Its width. The left edge is at 0.
    pub width: i32,
    /// Its height.
    pub height: i32,
    /// Where its upper edge is. That of the board is at 0.
    pub top: i32,
    /// What fills its round corners in a format that cannot leave them clear.
    pub backdrop: Rgb,
    /// What a screen reader says of it.
    pub description: String,
    /// From the bottom up.
    pub layers: Vec<Layer>,
}
