//! Killed pages, failing stores, unreadable data, two tabs, and scores.

use merels_engine::{Level, Side, Variant};
use merels_game::storage::{LevelScore, StorageError, Unreadable};
use merels_game::{Event, Import};

use crate::memory::{Browser, ready};
use crate::table::{SLIDING, Table, text};
use merels_game::SavedGame;

fn lines(browser: &Browser) -> Vec<String> {
    let mut games: Vec<_> = browser.games().iter().map(text).collect();
    games.sort();
    games
}

/// Two tabs with the same game, after `d6`.
fn two_tabs(browser: &Browser) -> [Table; 2] {
    let mut first = Table::new("");
    browser.save(first.play("d6").last_save());
    let second = Table::open(&browser.resume().unwrap(), 2, first.now);
    browser.save(second.last_save());
    [first, second]
}

#[test]
fn a_step_that_reached_only_the_journal_survives() {
    let (browser, mut table) = (Browser::default(), Table::new(""));
    browser.save(table.play("d6").last_save());
    browser
        .page()
        .write_journal(table.play("f4").last_save())
        .unwrap();
    assert_eq!(lines(&browser), ["d6 f4"]);
    assert_eq!(browser.resume().as_ref(), Some(table.last_save()));
    assert!(browser.quick.items.borrow().is_empty());
}

#[test]
fn either_store_alone_keeps_the_game_and_the_failure_is_reported() {
    for error in [StorageError::Full, StorageError::Denied] {
        for quick_store_fails in [true, false] {
            let (browser, mut table) = (Browser::default(), Table::new(""));
            let failing = if quick_store_fails {
                &browser.quick
            } else {
                &browser.database
            };
            failing.failure.set(Some(error));
            let saved = table.play("d6 f4").last_save();
            let results = [
                browser.page().write_journal(saved),
                ready(browser.page().store(saved)),
            ];
            assert!(results.contains(&Ok(())) && results.contains(&Err(error)));
            assert_eq!(browser.resume().as_ref(), Some(saved));
            failing.failure.set(None);
            assert_eq!(
                (browser.resume().as_ref(), lines(&browser).len()),
                (Some(saved), 1)
            );
        }
    }
}

#[test]
fn a_new_game_keeps_the_old_one_unless_nothing_was_played() {
    let browser = Browser::default();
    for (entropy, moves) in [(1, ""), (2, "d6"), (3, ""), (4, "")] {
        browser.save(Table::seeded("", entropy).play(moves).last_save());
    }
    assert_eq!(lines(&browser), ["d6"]);
    assert_eq!(
        browser
            .database
            .items
            .borrow()
            .keys()
            .filter(|key| key.starts_with("game/"))
            .count(),
        2
    );
    ready(browser.page().delete(browser.games()[0].id)).unwrap();
    assert_eq!(browser.games(), []);
}

#[test]
fn unreadable_games_are_reported_and_never_overwritten() {
    for (why, text) in [
        (Unreadable::Damaged, "v=1&moves=d6"),
        (Unreadable::Newer, "v=5&anything"),
    ] {
        let (browser, mut table) = (Browser::default(), Table::new(""));
        browser.save(table.play("d6").last_save());
        let key = format!("game/{}", table.last_save().id);
        browser
            .database
            .items
            .borrow_mut()
            .insert(key.clone(), text.into());
        browser
            .quick
            .items
            .borrow_mut()
            .insert("journal/1".into(), text.into());

        let resumed = ready(browser.page().last_game(None));
        assert_eq!(resumed.game, None);
        assert_eq!(
            resumed
                .aside
                .iter()
                .map(|item| item.why)
                .collect::<Vec<_>>(),
            [why; 2]
        );
        browser.save(table.play("f4").last_save());
        assert_eq!(lines(&browser), ["d6 f4"]);
        assert_eq!(ready(browser.page().list()).aside, resumed.aside);
        assert_eq!(browser.database.items.borrow()[&key], text);
    }
}

#[test]
fn two_tabs_that_part_ways_keep_a_game_each() {
    let browser = Browser::default();
    let mut tabs = two_tabs(&browser);
    for (turn, mv) in ["f4", "b4", "a1", "g1", "a4", "g4"].into_iter().enumerate() {
        browser.save(tabs[turn % 2].play(mv).last_save());
    }
    assert_eq!(lines(&browser), ["d6 b4 g1 g4", "d6 f4 a1 a4"]);
    for tab in tabs {
        let resumed = ready(browser.page().last_game(Some(tab.last_save().into())));
        assert_eq!(text(&resumed.game.unwrap()), tab.moves());
    }
}

#[test]
fn a_tab_that_is_merely_behind_overwrites_nothing_and_can_catch_up() {
    let browser = Browser::default();
    let [mut ahead, mut behind] = two_tabs(&browser);
    browser.save(ahead.play("f4").last_save());
    browser.save(behind.send(Event::Pause).last_save());
    assert_eq!(lines(&browser), ["d6 f4"]);
    assert_eq!(
        ready(browser.page().later_state(behind.last_save())).as_ref(),
        Some(ahead.last_save())
    );
    assert_eq!(ready(browser.page().later_state(ahead.last_save())), None);
}

#[test]
fn scores_count_finished_games_from_the_empty_board_by_level_and_variant() {
    let browser = Browser::default();
    let games = [
        ("opponent=easy", Some(Side::White)),
        ("opponent=easy&side=black", Some(Side::White)),
        ("opponent=easy&side=black", Some(Side::Black)),
        ("opponent=master&variant=six", Some(Side::Black)),
        ("opponent=hard", None),
        ("opponent=human", Some(Side::White)),
        (&format!("opponent=hard&{SLIDING}"), Some(Side::Black)),
    ];
    for (entropy, (query, loser)) in (0..).zip(games) {
        let mut table = Table::seeded(query, entropy);
        browser.save(
            table
                .send(loser.map_or(Event::Wake, Event::Resign))
                .last_save(),
        );
    }
    let score = |variant, level, wins, losses| LevelScore {
        variant,
        level,
        wins,
        draws: 0,
        losses,
    };
    let expected = [
        score(Variant::Nine, Level::EASY, 1, 2),
        score(Variant::Six, Level::MASTER, 1, 0),
    ];
    assert_eq!(ready(browser.page().list()).scores(), expected);
}

#[test]
fn an_import_keeps_the_files_order_adds_each_game_once_and_lists_faults() {
    let browser = Browser::default();
    let games: String = (0..600)
        .map(|round| format!("[Event \"{round}\"] d6 f4 1-0\n"))
        .collect();
    let import = Import::read(
        format!("{games}{}", "d6 d6 *\n".repeat(12)).as_bytes(),
        None,
        1_000,
        &mut || (),
        &mut |_| false,
    );
    assert_eq!(
        (import.refused, import.errors.len(), import.errors[0].game),
        (12, 10, 601)
    );
    let texts: Vec<&str> = import.games.iter().map(String::as_str).collect();
    assert_eq!(
        ready(browser.page().add_games(&texts, &mut |_| true))
            .unwrap()
            .added
            .games,
        600
    );
    assert_eq!(
        ready(browser.page().add_games(&texts, &mut |_| true))
            .unwrap()
            .added
            .known,
        600
    );
    let round = |saved: &SavedGame| saved.notes.header.event.parse::<u32>().unwrap();
    assert!(browser.games().iter().map(round).eq(0..600));
    assert_eq!(browser.resume(), None);
}
