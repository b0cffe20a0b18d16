//! Any link is read or refused, and what is read opens, is stored, and makes the same link again.

#![no_main]

use merels_game::{NewGame, SavedGame, Session, parse_game_link};

fn query(link: &str) -> &str {
    link.split_once('?').unwrap().1
}

fn assert_stored(session: &Session) {
    let saved = session.saved();
    assert_eq!(SavedGame::from_text(&saved.to_text()).as_ref(), Ok(saved));
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(new) = NewGame::parse(text) {
        assert_eq!(NewGame::parse(query(&new.link())).as_ref(), Ok(&new));
        assert_stored(&Session::new(new, 1, 0).0);
    }
    match parse_game_link(text) {
        Err(error) => assert!(!error.to_string().is_empty()),
        Ok(record) => {
            let saved = SavedGame::from_record(1, record, 0);
            let again = parse_game_link(query(&saved.link())).unwrap();
            assert_eq!(SavedGame::from_record(1, again, 0), saved);
            assert_stored(&Session::open(saved, 1, 0).unwrap().0);
        }
    }
});
