//! The games that each release stored, as `scripts/record-storage` left them in `tests/release`.

use std::fs;

use merels_game::SavedGame;

use crate::memory::{Browser, ready};

/// The file of that name in each release's folder.
fn files(name: &str) -> Vec<String> {
    let releases = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/release"));
    let paths = releases.unwrap().map(|it| it.unwrap().path().join(name));
    let files = Vec::from_iter(paths.map(|path| fs::read_to_string(path).unwrap()));
    assert!(files.len() >= 2);
    files
}

fn games_in(backup: &str) -> Vec<&str> {
    let items = backup.lines().filter_map(|line| line.split_once(' '));
    let games = items.filter(|(key, _)| key.starts_with("game/"));
    games.map(|(_, text)| text).collect()
}

#[test]
fn every_game_is_replayed_and_written_back_letter_for_letter() {
    for backup in files("backup.txt") {
        let games = games_in(&backup);
        assert!(!games.is_empty());
        for text in games {
            let saved = SavedGame::from_text(text).expect(text);
            assert!(saved.replay().is_ok(), "{text}");
            assert_eq!(saved.to_text(), text);
        }
    }
}

#[test]
fn a_backup_is_restored_whole_and_the_records_beside_it_add_nothing() {
    for (backup, records) in files("backup.txt").iter().zip(files("records.txt")) {
        let browser = Browser::default();
        let added = ready(browser.page().restore(backup, &mut |_| true)).unwrap();
        assert_eq!((added.games, added.aside), (games_in(backup).len(), 0));
        assert_eq!(ready(browser.page().backup()).unwrap(), *backup);
        assert_eq!(browser.import(&records).games, 0);
    }
}
