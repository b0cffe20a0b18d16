//! The colours of a picture: those of the page's maple board and its men, or ink on paper.

use merels_engine::Side;

use crate::{Colour, Rgb};

pub const WHITE: Rgb = Rgb(0xffffff);
const BLACK: Rgb = Rgb(0x000000);
pub const WARNING: Rgb = Rgb(0xb01409);

#[derive(Clone, Copy, Debug, Default)]
pub struct Palette {
    pub is_on_paper: bool,
    pub is_blue_and_red: bool,
}

/// The colours of the board.
pub struct Surface {
    pub wood: Rgb,
    pub frame: Rgb,
    pub line: Rgb,
}

/// How one side's men look.
pub struct Man {
    pub top: Rgb,
    pub edge: Rgb,
    pub cut: Rgb,
    /// For a mark on the man.
    pub ink: Rgb,
    /// Carved into the top, so that the sides differ in shape too.
    pub carving: &'static str,
}

impl Palette {
    pub fn surface(self) -> Surface {
        let [wood, frame, line] = match self.is_on_paper {
            true => [WHITE, WHITE, BLACK],
            false => [0xdfb877, 0xc99d59, 0x4d3216].map(Rgb),
        };
        Surface { wood, frame, line }
    }

    pub fn man(self, side: Side) -> Man {
        let [top, edge, cut] = match side {
            Side::White if self.is_blue_and_red => [0x7dbcf5, 0x2f6bab, 0x235a96],
            Side::Black if self.is_blue_and_red => [0xa01c1c, 0x530a0a, 0xf09a8a],
            Side::White if self.is_on_paper => [0xffffff, 0x000000, 0x777777],
            Side::Black if self.is_on_paper => [0x1a1a1a, 0x000000, 0xffffff],
            Side::White => [0xf8f1e0, 0x99855d, 0x99855d],
            Side::Black => [0x2b2826, 0x0b0a09, 0x968e84],
        }
        .map(Rgb);
        let (ink, carving) = match side {
            Side::White => (Rgb(0x1b1712), "m-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0"),
            Side::Black => (WHITE, "m0-18 5 13 13 5-13 5-5 13-5-13-13-5 13-5z"),
        };
        Man {
            top,
            edge,
            cut,
            ink,
            carving,
        }
    }
}

/// The colour of an arrow or a circle, and of the rim that sets it off from any board and any man.
pub fn pen(colour: Colour) -> (Rgb, Rgb) {
    match colour {
        Colour::Blue => (Rgb(0x1c56b8), WHITE),
        Colour::Green => (Rgb(0x0f6335), WHITE),
        Colour::Red => (Rgb(0xa31f14), WHITE),
        Colour::Yellow => (Rgb(0xf2b600), Rgb(0x4a3400)),
    }
}
