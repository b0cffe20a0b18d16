//! A file of records on its way into the archive. The worker does the reading.

use merels_record::RecordError;
use serde::{Deserialize, Serialize};

use crate::SavedGame;
use crate::storage::checksum;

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
}

impl Import {
    /// Reads a file. A game's id comes from its content, so importing it twice adds it once.
    pub fn read(bytes: &[u8], now: u64) -> Self {
        let mut import = Self::default();
        match merels_record::decode_file(bytes) {
            Err(error) => import.refuse(error),
            Ok(text) => merels_record::read(&text).for_each(|record| match record {
                Err(error) => import.refuse(error),
                Ok(record) => {
                    let id = checksum(&record.to_string());
                    import
                        .games
                        .push(SavedGame::from_record(id, record, now).to_text());
                }
            }),
        }
        import
    }

    fn refuse(&mut self, error: RecordError) {
        self.refused += 1;
        if self.errors.len() < MAX_ERRORS {
            self.errors.push(error);
        }
    }
}
