//! Any bytes are read or refused, and what is read survives being written and stored.

#![no_main]

use merels_game::SavedGame;
use merels_record::{decode_file, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode_file(bytes) else { return };
    for record in read(&text) {
        match record {
            Err(error) => assert!(!error.to_string().is_empty()),
            Ok(record) => {
                let written = record.to_string();
                let again: Vec<_> = read(&decode_file(written.as_bytes()).unwrap()).collect();
                assert_eq!(again, [Ok(record.clone())]);
                let saved = SavedGame::from_record(1, record, 0);
                assert_eq!(SavedGame::from_text(&saved.to_text()), Ok(saved));
            }
        }
    }
});
