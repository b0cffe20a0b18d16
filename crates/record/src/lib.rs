//! Game records: PGN-style text, bare move lists, and the exports of Sanmill and PlayOK.
//!
//! ```
//! let text = merels_record::decode_file(b"1. D6 f4  2. b4 {a crossing}")?;
//! for record in merels_record::read(&text) {
//!     let record = record?;
//!     assert_eq!(record.game.position().to_string(), ".../.W./.../.W..B./.../.../... b 7 8");
//!     assert!(record.to_string().ends_with("1. d6 f4 2. b4 *\n"));
//! }
//! # Ok::<(), merels_record::RecordError>(())
//! ```
//!
//! Text becomes words (`scan`), words become atoms (`word`), atoms become written moves
//! (`move_text`), and those are played (`replay`).

mod encoding;
mod error;
mod header;
mod house_rule;
mod move_text;
mod prose;
mod record;
mod replay;
mod sanmill;
mod scan;
mod tag;
mod word;
mod write;

pub use encoding::decode_file;
pub use error::{Fault, RecordError, RefusedMove};
pub use header::{Date, Header, TimeControl};
pub use house_rule::HouseRule;
pub use record::{Ending, Record};

/// The largest file that is read: 10 MB.
pub const MAX_BYTES: usize = 10 << 20;
/// The longest game that is read.
pub const MAX_PLIES: usize = 10_000;
/// How deep variations may be nested.
pub const MAX_DEPTH: usize = 50;

/// The games in a text, each a record or its fault. There is at least one item.
///
/// A faulty game does not hide those after it, but nothing is read after a limit is passed.
pub fn read(text: &str) -> impl Iterator<Item = Result<Record, RecordError>> {
    let mut drafts = scan::Scanner::new(text).peekable();
    let no_game = drafts.peek().is_none().then(|| Err(Fault::NoGame.into()));
    let records = drafts
        .zip(1..)
        .map(|(draft, game)| replay::record(draft).map_err(|error| RecordError { game, ..error }));
    records.chain(no_game)
}
