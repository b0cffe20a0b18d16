//! Games against someone far away, in the archive and in links.

use merels_engine::Side::{Black, White};
use merels_game::Event;
use merels_game::storage::Arrival;

use crate::memory::{Browser, ready};
use crate::table::{Table, text};

/// A live game and a game by link. Never edit it: add a file for a new version.
const STORED: &str = include_str!("../fixtures/backup-far-v2.txt");

fn restored() -> Browser {
    let browser = Browser::default();
    ready(browser.page().restore(STORED, &mut |_| true)).unwrap();
    browser
}

#[test]
fn the_stored_format_opens() {
    let browser = restored();
    assert_eq!(ready(browser.page().backup()).unwrap(), STORED);
    let [live, by_link] = browser.games().try_into().unwrap();
    assert_eq!(
        (live.setup.live().unwrap().table, live.setup.own_side()),
        (255, Some(White))
    );
    assert_eq!(
        Table::open(&by_link, 1, 0).session.draw_offer(),
        Some(White)
    );
}

#[test]
fn no_link_moves_or_resigns_in_a_live_game() {
    let browser = restored();
    for link in [
        "id=g1f&moves=d6,f4,b4",
        "id=g1f&moves=d6,f4&result=0-1",
        "id=g1f&you=black&moves=a7",
    ] {
        let (table, arrival) = browser.follow(link, 5);
        assert_eq!(
            (table.moves(), table.session.outcome(), arrival),
            ("d6 f4".into(), None, Arrival::Older)
        );
        assert_eq!(
            (table.session.setup().own_side(), browser.games().len()),
            (Some(White), 2)
        );
    }
}

#[test]
fn two_tabs_never_fork_a_live_game() {
    let browser = restored();
    let live = browser.games().remove(0);
    for (entropy, mv) in [(1, "b4"), (2, "a7")] {
        browser.save(Table::open(&live, entropy, 0).play(mv).last_save());
    }
    let lines: Vec<_> = browser.games().iter().map(text).collect();
    assert_eq!(lines, ["a5", "d6 f4 a7"]);
}

#[test]
fn by_link_nobody_acts_for_the_other_and_a_rematch_swaps_the_sides() {
    let mut ann = Table::new("opponent=remote");
    ann.play("d6")
        .send(Event::Typed("f4".into()))
        .send(Event::Resign(Black));
    ann.send(Event::OfferDraw(White)).send(Event::AcceptDraw);
    assert_eq!((ann.moves(), ann.session.outcome()), ("d6".into(), None));
    assert!(!ann.last_save().link().contains("you="));

    let (mut bob, _) = Browser::default().follow(&ann.last_save().link_for_opponent(), 9);
    assert_eq!(
        (bob.session.setup().own_side(), bob.session.draw_offer()),
        (Some(Black), Some(White))
    );
    let browser = Browser::default();
    browser.save(ann.last_save());
    let (mut ann, _) = browser.follow(&bob.play("f4").last_save().link_for_opponent(), 3);
    assert!(ann.session.draw_offer().is_none() && !ann.session.can_undo());
    assert_eq!(
        ann.send(Event::Resign(White))
            .send(Event::Rematch)
            .session
            .setup()
            .own_side(),
        Some(Black)
    );
}

#[test]
fn a_live_game_from_a_backup_stays_live_though_its_record_came_first() {
    let browser = Browser::default();
    browser.import(&restored().export());
    let live_games = |browser: &Browser| {
        Vec::from_iter(browser.games().into_iter().filter_map(|it| it.setup.live()))
    };
    assert_eq!(live_games(&browser), []);
    ready(browser.page().restore(STORED, &mut |_| true)).unwrap();
    assert_eq!(live_games(&browser), live_games(&restored()));
}
