//! What the archive keeps of a record.

use merels_game::storage::is_backup;
use merels_game::{Import, LinkNews, SavedGame, parse_game_link, record_of_link};
use merels_record::{Fault, Tags};

use crate::memory::{Browser, ready};

/// An imported game and one by link. Never edit it: add a file for a new version.
const STORED: &str = include_str!("../fixtures/backup-game-v4.txt");

fn restored(file: &str) -> Browser {
    let browser = Browser::default();
    ready(browser.page().restore(file, &mut |_| true)).unwrap();
    browser
}

fn imported(file: &str) -> Browser {
    let browser = Browser::default();
    browser.import(file);
    browser
}

#[test]
fn the_stored_format_opens() {
    let browser = restored(STORED);
    assert_eq!(ready(browser.page().backup()).unwrap(), STORED);
    let [record, by_link] = browser.games().try_into().unwrap();
    let tags = record.notes.tags();
    assert_eq!(
        Vec::from_iter(tags.iter()),
        [("Round", "3"), ("Annotator", "Zoë & Co.")]
    );
    assert_eq!(record.ending().unwrap().reason, None);
    assert_eq!(by_link.link_news(), Some(LinkNews::Answer));
    assert!(
        by_link
            .link_for_opponent()
            .contains("declined=1&mended=2,0&earlier=id%3Dg1")
    );
}

#[test]
fn only_a_game_with_other_tags_needs_the_new_version() {
    for (file, version) in [
        ("d6 1-0", "v=2&"),
        ("d6!", "v=3&"),
        ("[Round \"3\"] d6", "v=4&"),
    ] {
        assert!(
            imported(file).games()[0].to_text().starts_with(version),
            "{file}"
        );
    }
}

#[test]
fn no_reason_and_no_day_is_made_up() {
    let browser = imported("1. d6 f4 1-0");
    let file = browser.export();
    assert!(
        file.contains("[Date \"????.??.??\"]") && !file.contains("Termination"),
        "{file}"
    );
    assert!(!browser.games()[0].link().contains("reason"));
}

#[test]
fn the_same_moves_in_two_rounds_are_two_games() {
    let round = |number| format!("[White \"Ann\"][Round \"{number}\"] d6 f4 1/2-1/2\n");
    let browser = imported(&(round(1) + &round(2)));
    assert_eq!(browser.import(&round(2)).known, 1);
    browser.import(&round(3));
    assert_eq!(browser.games().len(), 3);
}

#[test]
fn a_game_that_is_here_gains_the_tags_of_its_record() {
    let browser = imported("[White \"Ann\"] d6 f4 1-0");
    browser.import("[White \"Ann\"][Round \"2\"][WhiteElo \"1500\"] d6 f4 1-0");
    let [game] = browser.games().try_into().unwrap();
    assert_eq!(game.notes.tags().get("WhiteElo"), Some("1500"));
}

#[test]
fn a_game_with_the_most_tags_can_be_imported_after_its_export() {
    let tags = String::from_iter((0..Tags::MAX).map(|index| format!("[T{index} \"x\"]")));
    let file = imported(&(tags + " d6")).export();
    assert!(file.contains("[T99 \"x\"]") && file.contains("MerelsId"));
    assert_eq!(imported(&file).export(), file);
}

#[test]
fn an_import_reports_what_it_could_not_keep_as_written() {
    let file = "d6 f4 (1... d6) *\n".repeat(12);
    let import = Import::read(file.as_bytes(), None, 0, &mut || (), &mut |_| false);
    assert_eq!(
        (import.games.len(), import.warnings.len(), import.warned),
        (12, 10, 12)
    );
    assert!(matches!(import.warnings[1].fault, Fault::KeptAsComment(_)));
    assert_eq!((import.warnings[1].game, import.warnings[1].line), (2, 2));
}

#[test]
fn a_backup_is_restored_whatever_a_message_did_to_its_spaces() {
    let utf16 = format!("\u{feff}{STORED}");
    let windows = |byte| if byte == b' ' { 0xa0 } else { byte };
    let texts = [
        STORED.replace(' ', "\u{a0}"),
        STORED.replace(' ', " \u{202f}"),
        STORED.replace(' ', "\t"),
        STORED.replace('&', "&\u{200b}"),
        format!("Here it is:\n```\n{STORED}```\nLove, Ann"),
        format!("> {}", STORED.replace('\n', "\n> ")),
    ];
    let encoded = [
        Vec::from_iter(STORED.bytes().map(windows)),
        Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)),
        Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_be_bytes)),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain(encoded) {
        let text = String::from_utf8_lossy(&file);
        assert!(is_backup(&file), "{text}");
        assert_eq!(
            ready(restored(&text).page().backup()).unwrap(),
            STORED,
            "{text}"
        );
    }
}

#[test]
fn the_record_of_a_link_keeps_its_identity_and_terms_and_invents_none() {
    let query = "id=g2a&computer=black&level=hard&strict=on&hinted=yes&moves=d6,f4";
    let imported = SavedGame::from_record(&record_of_link(query).unwrap(), 0);
    let linked = SavedGame::from_link(query, 0).unwrap();
    assert_eq!(imported.link(), linked.link());
    let plain = "white=Ann&moves=d6,f4&for=white";
    assert_eq!(
        record_of_link(plain).unwrap().to_pgn(),
        parse_game_link(plain).unwrap().to_pgn()
    );
}
