//! Draws the board. [`Layout`] says where everything is, for the page's own board too, and a
//! [`Picture`] is a position as an SVG file that needs no stylesheet and no browser. Its [`Drawing`]
//! is the same shapes for whatever paints pixels.
//!
//! ```
//! use merels_diagram::Picture;
//! use merels_engine::{Game, Variant};
//!
//! let mut game = Game::new(Variant::Nine.into());
//! game.play_text("d6").unwrap();
//! let svg = Picture::of(game.position()).caption("Black to move").svg();
//! assert!(svg.starts_with("<svg") && svg.contains("Black to move"));
//! ```

mod draw;
mod drawing;
mod layout;
mod palette;
mod picture;
mod svg;

pub use drawing::{Drawing, Layer, Rgb};
pub use layout::{CELL, Layout, MARGIN};
pub use picture::{Colour, LONGEST_CAPTION, LONGEST_NAME, Marker, Picture};
