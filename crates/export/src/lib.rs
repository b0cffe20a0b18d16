//! What is shown away from the site, with no browser and no words of any language: the pictures of
//! a game, the passages of its printout, the puzzles of a worksheet, and the HTML that embeds it.

mod embed;
mod notation;
mod pictures;
mod printout;
mod worksheet;

pub use embed::embed_html;
pub use notation::{move_prefix, move_text, numbered_move};
pub use pictures::{MAX_ANIMATED_MOVES, MAX_ANIMATED_PLIES, animation, caption, picture};
pub use printout::{MAX_DIAGRAMS, Passage, Word, chapter_printout, line_html};
pub use worksheet::{Worksheet, answer};
