//! A file of records on its way into the archive. The worker does the reading.

use merels_engine::Variant;
use merels_record::{Fault, Reader, Record, RecordError};
use serde::{Deserialize, Serialize};

use crate::SavedGame;

/// How many faults are reported one by one.
const MAX_ERRORS: usize = 10;

/// What a file of records held.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    /// The good games, each as [`SavedGame::to_text`] writes it.
    pub games: Vec<String>,
    /// The faults of the first few bad ones.
    pub errors: Vec<RecordError>,
    /// How many were bad.
    pub refused: usize,
    /// The first few things that the good ones did not keep as written.
    pub warnings: Vec<RecordError>,
    /// How many such things there were.
    pub warned: usize,
}

impl Import {
    /// Reads a file. A game without an identity gets one from its content. A game that names no
    /// variant and is illegal in the standard one is read as `other`, if it is legal there.
    ///
    /// `on_game` is called after each, so that a worker can show that it is alive. The records
    /// that `takes` wants for something else are left out.
    pub fn read(
        bytes: &[u8],
        other: Option<Variant>,
        now: u64,
        on_game: &mut dyn FnMut(),
        takes: &mut dyn FnMut(&Record) -> bool,
    ) -> Self {
        let text = match merels_record::decode_file(bytes) {
            Ok(text) => text,
            Err(error) => return Self::refused_whole(error),
        };
        let mut import = Self::default();
        let mut as_other = other.map(|variant| Reader::new(&text).assuming(variant));
        let mut reader = Reader::new(&text);
        while let Some(record) = reader.next() {
            let second_reading = as_other.as_mut().and_then(|reader| reader.next()?.ok());
            let used = as_other.as_ref().filter(|_| record.is_err());
            import.warn(used.unwrap_or(&reader).warnings());
            match record.or_else(|error| second_reading.ok_or(error)) {
                Ok(record) if takes(&record) => {}
                Ok(record) => import.accept(record, now),
                Err(error) if error.fault == Fault::TooManyGames => {
                    return Self::refused_whole(error);
                }
                Err(error) => import.refuse(error),
            }
            on_game();
        }
        import
    }

    fn refused_whole(error: RecordError) -> Self {
        let mut import = Self::default();
        import.refuse(error);
        import
    }

    fn accept(&mut self, record: Record, now: u64) {
        // The archive lists the latest first, so each game is a moment older than the one before.
        let updated = now.saturating_sub(self.games.len() as u64);
        let copy = SavedGame::from_record(&record, updated);
        self.games.push(copy.to_text());
    }

    fn warn(&mut self, warnings: &[RecordError]) {
        self.warned += warnings.len();
        let room = MAX_ERRORS - self.warnings.len();
        self.warnings.extend(warnings.iter().take(room).cloned());
    }

    fn refuse(&mut self, error: RecordError) {
        self.refused += 1;
        if self.errors.len() < MAX_ERRORS {
            self.errors.push(error);
        }
    }
}

/// The links to this site's pages in a text such as a chat message, each from its `#` on.
/// One in a record's tag does not count.
pub fn links_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text
        .split_ascii_whitespace()
        .filter(|word| !word.ends_with("\"]"));
    words.filter_map(|word| {
        let link = word[word.find("#/")?..]
            .split(['"', '<', '>', '[', ']', ')', '`'])
            .next()?;
        (link.contains('?') || link.starts_with("#/live/"))
            .then(|| link.trim_end_matches(['.', ',', '!', '*']))
    })
}

#[cfg(test)]
mod tests {
    use merels_record::MAX_GAMES;

    use super::*;

    #[test]
    fn another_variant_is_used_only_where_the_standard_one_fails() {
        let text = b"d6 f4 *\nd6 f4 d6-d7 *\na5 b4 *";
        let import = Import::read(text, Some(Variant::Lasker), 0, &mut || {}, &mut |_| false);
        let games = import
            .games
            .iter()
            .map(|text| SavedGame::from_text(text).unwrap());
        let variants = Vec::from_iter(games.map(|game| game.setup.rules.variant));
        assert_eq!(variants, [Variant::Nine, Variant::Lasker]);
        assert_eq!(import.errors[0].legal_in, [Variant::Six]);
    }

    #[test]
    fn a_file_of_too_many_games_is_refused_whole() {
        let text = "d6 *\n".to_owned() + &"oops d6 f4 *\n".repeat(MAX_GAMES);
        let import = Import::read(text.as_bytes(), None, 0, &mut || {}, &mut |_| false);
        assert_eq!((import.games.len(), import.refused), (0, 1));
        assert_eq!(import.errors[0].fault, Fault::TooManyGames);
    }

    #[test]
    fn links_are_found_in_messages_and_not_in_tags() {
        for text in [
            "#/game?moves=d6,f4",
            "Your move: https://example.org/m/#/game?moves=d6,f4.",
            "[our game](https://example.org/#/game?moves=d6,f4)\n",
            "<https://example.org/#/game?moves=d6,f4> and #/ nothing",
        ] {
            assert_eq!(
                Vec::from_iter(links_in(text)),
                ["#/game?moves=d6,f4"],
                "{text}"
            );
        }
        assert_eq!(
            links_in("[Site \"https://example.org/#/game?moves=d6\"]").count(),
            0
        );
    }
}
