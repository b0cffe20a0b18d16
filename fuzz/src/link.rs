//! Any link is read or refused, and what is read opens, is stored, and makes the same link again.

#![no_main]

use merels_game::{Moment, NewGame, SavedGame, Session};

const AT: Moment = Moment::new(0, 0);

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
        assert_stored(&Session::start(new, 1, AT).0);
    }
    match SavedGame::from_link(text, 0) {
        Err(error) => assert!(!error.to_string().is_empty()),
        Ok(saved) => {
            let link = saved.link();
            assert_eq!(SavedGame::from_link(query(&link), 0).unwrap().link(), link);
            assert_stored(&Session::take_up(saved, 1, AT).unwrap().0);
        }
    }
});
