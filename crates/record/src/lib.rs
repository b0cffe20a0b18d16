//! Game records: PGN-style text, bare move lists, and the exports of Sanmill, PlayOK and GoldToken.
//!
//! ```
//! let text = merels_record::decode_file(b"1. D6 f4  2. b4 {a crossing}")?;
//! for record in merels_record::read(&text) {
//!     let record = record?;
//!     assert_eq!(record.game.position().to_string(), ".../.W./.../.W..B./.../.../... b 7 8");
//!     assert!(record.to_string().ends_with("1. d6 f4 2. b4 *\n"));
//!     assert!(record.to_pgn().ends_with("1. d6 f4 2. b4 {a crossing} *\n"));
//! }
//! # Ok::<(), merels_record::RecordError>(())
//! ```
//!
//! A [`Record`] prints as its game alone; [`Record::to_pgn`] adds the annotations and the other tags.
//!
//! Text becomes words (`scan`), words become atoms (`word`), atoms become written moves
//! (`move_text`), and those are played (`replay`). What stood between them is added last (`remarks`).

mod annotation;
mod closing;
mod comment;
mod encoding;
mod error;
mod header;
mod house_rule;
mod line;
mod move_text;
mod position;
mod prose;
mod reader;
mod record;
mod remarks;
mod replay;
mod scan;
mod settings;
mod tag;
mod tags;
mod word;
mod write;
mod write_moves;
mod written_game;

pub use annotation::{Annotation, Colour, Mark, Shape};
pub use comment::plain_comment;
pub use encoding::decode_file;
pub use error::{Fault, MoveFault, RecordError, RefusedMove};
pub use header::{Date, Header, TimeControl};
pub use house_rule::HouseRule;
pub use position::{read_position, sanmill_position};
pub use reader::Reader;
pub use record::{Ending, Record};
pub use tags::Tags;

/// The largest file that is read: 100 MB, which holds [`MAX_GAMES`] games of the usual length.
pub const MAX_BYTES: usize = 100 << 20;
/// The longest game that is read.
pub const MAX_PLIES: usize = 100_000;
/// The most games in a file.
pub const MAX_GAMES: usize = 100_000;
/// The longest name of a player, event or site, in characters.
pub const MAX_NAME: usize = 255;
/// How deep variations may be nested.
pub const MAX_DEPTH: usize = 50;
/// The most comments, marks, shapes and variations in a game.
pub const MAX_REMARKS: usize = 100_000;

/// The games in a text, each a record or its fault. There is at least one item.
///
/// A faulty game does not hide those after it, but nothing is read after a limit is passed.
pub fn read(text: &str) -> Reader<'_> {
    Reader::new(text)
}
