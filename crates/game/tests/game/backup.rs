//! The backup file, and the stored formats of earlier releases.

use merels_engine::{Level, Side};
use merels_game::storage::{Added, RestoreError, StorageError, is_backup};

use crate::documents::{Progress, finish};
use crate::memory::{Browser, ready};
use crate::table::{Table, text};

/// Version 1 of the backup, the game and the document. Never edit it: add a file for a new version.
const FIRST_FORMAT: &str = include_str!("../fixtures/backup-v1.txt");

fn used_browser() -> Browser {
    let browser = Browser::default();
    browser.save(
        Table::seeded("white=Zo%C3%AB%0Aend+1", 1)
            .play("d6 f4")
            .last_save(),
    );
    browser
        .page()
        .write_journal(Table::seeded("minutes=1", 2).play("a1").last_save())
        .unwrap();
    browser
        .page()
        .documents
        .update(finish("mill", 3))
        .1
        .unwrap();
    browser
        .database
        .items
        .borrow_mut()
        .insert("game/7".into(), "torn\nin two".into());
    browser
}

fn backup(browser: &Browser) -> String {
    ready(browser.page().backup()).unwrap()
}

fn restore(browser: &Browser, file: &str) -> Result<Added, RestoreError> {
    ready(browser.page().restore(file, &mut |_| true))
}

#[test]
fn one_file_carries_everything_however_an_editor_saves_it() {
    let old = used_browser();
    let file = backup(&old);
    for file in [
        file.clone(),
        format!("\u{feff}\n{}", file.replace('\n', " \r\n")),
    ] {
        let new = Browser::default();
        assert!(is_backup(file.as_bytes()));
        assert_eq!(
            restore(&new, &file),
            Ok(Added {
                games: 2,
                aside: 1,
                ..Added::default()
            })
        );
        assert_eq!(new.games(), old.games());
        assert_eq!(
            new.page().documents.load::<Progress>(),
            old.page().documents.load()
        );
        assert!(backup(&new).contains("torn%0Ain+two"));
    }
}

#[test]
fn restoring_adds_to_what_is_here_and_twice_is_once() {
    let browser = used_browser();
    let file = backup(&browser);
    let mut table = Table::open(&browser.resume().unwrap(), 5, 2_000_000);
    browser.save(
        table
            .send(merels_game::Event::Resume)
            .play("g7")
            .last_save(),
    );
    browser
        .page()
        .documents
        .update(finish("fork", 4))
        .1
        .unwrap();
    let games = browser.games();
    for _ in 0..2 {
        assert_eq!(restore(&browser, &file).unwrap().known, 2);
        assert_eq!(browser.games(), games);
        let done = vec!["mill".into(), "fork".into()];
        assert_eq!(
            browser.page().documents.load::<Progress>(),
            Progress::<1> { grade: 3, done }
        );
    }
}

#[test]
fn a_backup_that_is_foreign_newer_or_cut_short_is_called_so() {
    let (browser, file) = (Browser::default(), backup(&used_browser()));
    assert_eq!(restore(&browser, "1. d6 f4"), Err(RestoreError::NotABackup));
    assert_eq!(
        restore(&browser, &file.replace("version 1", "version 2")),
        Err(RestoreError::Newer)
    );
    assert_eq!(backup(&browser), backup(&Browser::default()));
    let added = restore(&browser, &file[..file.len() - 20]).unwrap();
    assert_eq!((added.games, added.aside, added.cut_short), (1, 2, true));
}

#[test]
fn a_backup_fails_rather_than_leave_out_the_games() {
    let browser = used_browser();
    browser.database.failure.set(Some(StorageError::Denied));
    assert_eq!(ready(browser.page().backup()), Err(StorageError::Denied));
}

#[test]
fn what_the_first_release_stored_is_written_back_letter_for_letter() {
    let browser = Browser::default();
    restore(&browser, FIRST_FORMAT).unwrap();
    assert_eq!(backup(&browser), FIRST_FORMAT);
}

#[test]
fn the_first_stored_formats_open() {
    let browser = Browser::default();
    assert_eq!(
        restore(&browser, FIRST_FORMAT),
        Ok(Added {
            games: 3,
            ..Added::default()
        })
    );
    let done = vec!["mill".into(), "fork".into()];
    assert_eq!(
        browser.page().documents.load::<Progress>(),
        Progress::<1> { grade: 2, done }
    );

    let [timed, undone, imported] = browser.games().try_into().unwrap();
    let table = Table::open(&timed, 1, 0);
    assert_eq!(
        (&*table.moves(), table.clocks()),
        ("a7 b6 d7 d6 g7", [183_000, 179_500])
    );
    assert_eq!(timed.setup.level_of(Side::White), Some(Level::HARD));
    assert_eq!(
        (
            &*timed.setup.names()[1],
            timed.help.hinted,
            timed.help.taken_back
        ),
        ("Zoë & Bo", true, true)
    );
    let link = "#/game?variant=lasker&flying=off&mills=always&blocked=passes&limit=20&first=black";
    assert!(timed.link().starts_with(link));

    assert_eq!(
        (&*text(&undone), &*Table::open(&undone, 1, 0).moves()),
        ("a5 b4 c5", "a5 b4")
    );

    let record = imported.to_record(None).unwrap().to_pgn();
    let tags = "[Event \"Cup\"]\n[Site \"Köln\"]\n[Date \"2026.03.11\"]\n";
    assert!(
        record.starts_with(tags) && record.ends_with("1. g4-g7xb6 1-0\n"),
        "{record}"
    );
    assert!(
        record.contains("[TimeControl \"300+0\"]\n[Termination \"time\"]"),
        "{record}"
    );
}

#[test]
fn the_whole_backup_clears_what_a_cut_one_left_wherever_it_was_cut() {
    let first_line = FIRST_FORMAT.find('\n').unwrap();
    for cut in (first_line..FIRST_FORMAT.len()).step_by(3) {
        let browser = Browser::default();
        restore(&browser, &FIRST_FORMAT[..cut]).unwrap();
        restore(&browser, FIRST_FORMAT).unwrap();
        assert_eq!(backup(&browser), FIRST_FORMAT, "cut after {cut} bytes");
    }
}

#[test]
fn damaged_items_can_be_discarded_and_a_later_releases_stay() {
    let browser = used_browser();
    browser
        .database
        .items
        .borrow_mut()
        .insert("game/8".into(), "v=99&later".into());
    for key in ["journal/3", "doc/progress/007"] {
        browser
            .quick
            .items
            .borrow_mut()
            .insert(key.into(), "torn".into());
    }
    let (page, games) = (browser.page(), browser.games());
    let progress = page.documents.load::<Progress>();
    let aside = ready(page.list()).aside;
    assert_eq!(aside.len(), 4);
    ready(page.discard_damaged(&aside)).unwrap();
    assert_eq!(
        (browser.games(), page.documents.load::<Progress>()),
        (games, progress)
    );
    let left: Vec<_> = ready(page.list())
        .aside
        .into_iter()
        .map(|item| item.key)
        .collect();
    assert_eq!(left, ["game/8"]);
}

#[test]
fn the_second_stored_format_of_a_game_opens() {
    let (browser, file) = (
        Browser::default(),
        include_str!("../fixtures/backup-game-v2.txt"),
    );
    assert_eq!(restore(&browser, file).unwrap().games, 1);
    assert_eq!(backup(&browser), file);
    let [game] = browser.games().try_into().unwrap();
    assert_eq!(
        game.link(),
        "#/game?variant=nine-needs-version-2&white=Mia&black=Computer+%288%29\
         &position=.../.../.../....../.../.../...+w+9+7&id=gabc&computer=black&level=8\
         &white-threats=on&black-threats=off&near=black&games=5&score=2,1,1&strict=on&children=on\
         &renames=3,0&moves=d6,f4"
    );
    assert_eq!(game.setup.player(Side::Black).handicap, 2);
    assert_eq!(game.origin(), merels_game::Origin::Link);
}

#[test]
fn every_stored_game_is_written_again_to_the_letter() {
    let fixtures = [
        FIRST_FORMAT,
        include_str!("../fixtures/backup-game-v2.txt"),
        include_str!("../fixtures/backup-far-v2.txt"),
        include_str!("../fixtures/backup-study-v1.txt"),
    ];
    let lines = fixtures.into_iter().flat_map(str::lines);
    let games = lines.filter_map(|line| Some(line.strip_prefix("game/")?.split_once(' ')?.1));
    let versions = games.map(|text| {
        assert_eq!(
            merels_game::SavedGame::from_text(text).unwrap().to_text(),
            text
        );
        &text[..3]
    });
    assert_eq!(
        std::collections::BTreeSet::from_iter(versions),
        ["v=1", "v=2", "v=3"].into()
    );
}
