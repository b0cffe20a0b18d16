//! The games of a text, one at a time.

use merels_engine::Variant;

use crate::scan::Scanner;
use crate::{Fault, MAX_GAMES, Record, RecordError, replay};

/// The games in a text, each a record or its fault. There is at least one item.
///
/// A faulty game does not hide those after it, but nothing is read after a limit is passed.
///
/// ```
/// use merels_engine::Variant;
/// use merels_record::Reader;
///
/// let text = "1. d6 f4 2. d6-d7";
/// let error = Reader::new(text).next().unwrap().unwrap_err();
/// assert_eq!(error.legal_in, [Variant::Lasker]);
/// assert!(Reader::new(text).assuming(Variant::Lasker).all(|game| game.is_ok()));
/// ```
pub struct Reader<'a> {
    scanner: Scanner<'a>,
    assumed: Variant,
    /// How many items have been asked for.
    games: usize,
    warnings: Vec<RecordError>,
}

impl<'a> Reader<'a> {
    /// Starts at the first game of `text`.
    pub fn new(text: &'a str) -> Self {
        Self {
            scanner: Scanner::new(text),
            assumed: Variant::Nine,
            games: 0,
            warnings: Vec::new(),
        }
    }

    /// Reads a game that names no variant as `variant`, instead of as the standard game.
    #[must_use]
    pub fn assuming(self, variant: Variant) -> Self {
        Self {
            assumed: variant,
            ..self
        }
    }

    /// What the last game held that is not kept as it was written.
    ///
    /// ```
    /// let mut reader = merels_record::read("1. d6 f4 (1... d6)");
    /// assert!(reader.next().unwrap()?.to_pgn().ends_with("1. d6 f4 {1... d6} *\n"));
    /// assert!(reader.warnings()[0].to_string().ends_with("was kept as a comment"));
    /// # Ok::<(), merels_record::RecordError>(())
    /// ```
    pub fn warnings(&self) -> &[RecordError] {
        &self.warnings
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.games += 1;
        self.warnings.clear();
        let game = self.games;
        let Some(written) = self.scanner.next() else {
            return (game == 1).then(|| Err(Fault::NoGame.into()));
        };
        let record = if game > MAX_GAMES {
            self.scanner = Scanner::new("");
            Err(Fault::TooManyGames.into())
        } else {
            replay::record(&written, self.assumed)
        };
        let (record, warnings) = match record {
            Ok(read) => read,
            Err(error) => return Some(Err(RecordError { game, ..error })),
        };
        let variant = record.game.start().rules().variant;
        let placed = |warning| RecordError {
            game,
            variant,
            ..warning
        };
        self.warnings.extend(warnings.into_iter().map(placed));
        Some(Ok(record))
    }
}
