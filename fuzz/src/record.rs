//! Any bytes are read or refused, and what is read survives being written and stored.

#![no_main]

use merels_game::SavedGame;
use merels_record::{Reader, Record, Tags, decode_file, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode_file(bytes) else { return };
    assert!(merels_game::links_in(&text).all(|link| link.starts_with("#/")));
    for game in Reader::new(&text) {
        match game {
            Err(error) => assert!(!error.to_string().is_empty()),
            Ok(game) => {
                let written = game.to_pgn();
                let again: Vec<_> =
                    Reader::new(&decode_file(written.as_bytes()).unwrap()).collect();
                assert_eq!(again, [Ok(game.clone())]);
                let bare = Record {
                    tags: Tags::default(),
                    annotations: Vec::new(),
                    ..game.clone()
                };
                assert_eq!(Vec::from_iter(read(&game.to_string())), [Ok(bare)]);
                let saved = SavedGame::from_record(&game, 0);
                assert_eq!(SavedGame::from_text(&saved.to_text()).as_ref(), Ok(&saved));
                let exported = saved.to_record(None).unwrap();
                assert_eq!(exported.annotations, game.annotations);
                assert_eq!((exported.header, exported.ending), (game.header, game.ending));
                for (name, value) in game.tags.iter() {
                    let is_ours = name.to_ascii_lowercase().starts_with("merels");
                    assert!(is_ours || exported.tags.get(name) == Some(value));
                }
            }
        }
    }
});
