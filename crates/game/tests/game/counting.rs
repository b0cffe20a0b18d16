//! Which games count, when Unbeatable is named, and what leads from one game to the next.

use std::hash::Hasher;

use fnv::FnvHasher;
use merels_engine::{Level, Outcome, Reason, Side};
use merels_game::{Event, NewGame, SavedGame, Unrated, matches_between_games};

use crate::memory::{Browser, ready};
use crate::table::{SLIDING, Table};

const FORGED: &str = "computer=black&level=unbeatable&moves=d6,f4";

fn resigned(query: &str, entropy: u64) -> Table {
    let mut table = Table::seeded(query, entropy);
    table.send(Event::Resign(Side::White));
    table
}

#[test]
fn the_verdict_before_a_game_is_the_verdict_after_it_and_the_scores_follow_it() {
    let master = Ok(Level::MASTER);
    for (choices, threats_by_default, verdict) in [
        ("", false, master),
        ("variant=twelve&minutes=1&limit=0", false, master),
        ("limit=50&first=coin", false, master),
        ("flying=off", false, Ok(Level::HARD)),
        ("limit=1", false, Err(Unrated::MoveLimit)),
        ("limit=49", false, Err(Unrated::MoveLimit)),
        ("minutes=0.01", false, Err(Unrated::Clock)),
        ("minutes=0.9&increment=600", false, Err(Unrated::Clock)),
        ("white-handicap=1&limit=1", true, Err(Unrated::Handicap)),
        (SLIDING, false, Err(Unrated::Position)),
        ("", true, Err(Unrated::Threats)),
        ("white-threats=on", false, Err(Unrated::Threats)),
        ("white-threats=off&black-threats=on", true, master),
        ("strict=on", true, master),
        ("strict=on&white-threats=on", false, master),
    ] {
        let query = format!("opponent=master&{choices}");
        let new = NewGame::parse(&query).unwrap();
        assert_eq!(new.counts_as(threats_by_default), verdict, "{query}");

        let mut table = Table::new(&query);
        table.send(Event::MarkThreatsByDefault(threats_by_default));
        let is_marked = table.session.marks_threats(Side::White);
        assert!(!(is_marked && verdict.is_ok()), "{query}");
        let ended = table.send(Event::Resign(Side::White)).last_save();
        assert_eq!(ended.counts_as(), verdict, "{query}");

        let browser = Browser::default();
        browser.save(ended);
        assert_eq!(browser.games()[0].counts_as(), verdict, "{query}");
        let scored = match verdict {
            Err(Unrated::Threats) => master,
            _ => verdict,
        };
        let scores = ready(browser.page().list()).scores();
        assert!(scores.iter().map(|score| score.level).eq(scored), "{query}");
    }
}

#[test]
fn what_an_earlier_release_rated_stays_rated_unless_it_was_a_gift() {
    let won = "result=1-0&reason=resignation";
    for (terms, ending, verdict) in [
        ("limit=20", won, Ok(Level::HARD)),
        ("minutes=0.5", won, Ok(Level::HARD)),
        (
            "limit=1",
            "result=1/2-1/2&reason=agreement",
            Err(Unrated::MoveLimit),
        ),
        (
            "minutes=0.01",
            "result=1-0&reason=time",
            Err(Unrated::ComputersFlag),
        ),
    ] {
        let text = format!("v=1&id=1&updated=1&variant=nine&opponent=hard&seed=1&{terms}&{ending}");
        let mut hasher = FnvHasher::default();
        hasher.write(text.as_bytes());
        let game = SavedGame::from_text(&format!("{text}&sum={}", hasher.finish())).unwrap();
        assert_eq!(game.counts_as(), verdict, "{terms}");
        assert_eq!(SavedGame::from_text(&game.to_text()), Ok(game));
    }
}

#[test]
fn help_and_the_computers_flag_are_named_but_the_players_flag_counts() {
    let after = |event, wait| {
        let mut table = Table::new("opponent=easy&minutes=1");
        table.play("d6").send(event).wait(wait);
        table.session.saved().clone()
    };
    assert_eq!(after(Event::HintUsed, 0).counts_as(), Err(Unrated::Hint));
    assert_eq!(after(Event::Undo, 0).counts_as(), Err(Unrated::TakeBack));
    let mut game = after(Event::Wake, 0);
    game.outcome = Some(Outcome::win(Side::White, Reason::Time));
    assert_eq!(game.counts_as(), Err(Unrated::ComputersFlag));
    game.outcome = Some(Outcome::win(Side::Black, Reason::Time));
    assert_eq!(game.counts_as(), Ok(Level::EASY));
}

#[test]
fn unbeatable_is_named_only_for_moves_that_it_made_here() {
    let own = resigned("opponent=unbeatable", 1).last_save().clone();
    assert_eq!(own.named_level_of(Side::Black), Some(Level::UNBEATABLE));

    let linked =
        SavedGame::from_link(&format!("{FORGED}&result=1-0&reason=resignation"), 0).unwrap();
    let imported = SavedGame::from_record(&linked.to_record(None).unwrap(), 0);
    let restored = SavedGame {
        outcome: linked.outcome,
        ..own
    };
    for (game, reason) in [
        (linked, Unrated::Link),
        (imported, Unrated::Imported),
        (restored, Unrated::Imported),
    ] {
        let table = Table::open(&game, 2, 0);
        let opened = table.session.saved();
        assert_eq!(opened.named_level_of(Side::Black), None);
        assert_eq!(opened.counts_as(), Err(reason));
        assert_eq!(opened.to_record(None).unwrap().names[1], "Computer");
        assert_eq!(
            opened.setup.level(),
            Some(Level::UNBEATABLE),
            "what came in is kept"
        );
    }
}

#[test]
fn master_plays_on_from_moves_that_need_not_be_unbeatables() {
    let open = |query: &str| Table::open(&SavedGame::from_link(query, 0).unwrap(), 2, 0);
    let mut drawn = open(&format!("{FORGED}&result=1/2-1/2&reason=agreement"));
    drawn.send(Event::Undo).play("b4");
    let mut unfinished = open(FORGED);
    unfinished.play("b4");
    for table in [drawn, unfinished] {
        assert_eq!(table.requests[0].level, Level::MASTER);
        assert_eq!(
            table.last_save().named_level_of(Side::Black),
            Some(Level::MASTER)
        );
    }
}

#[test]
fn a_result_that_an_edited_record_adds_to_ones_own_game_does_not_count() {
    let browser = Browser::default();
    let mut own = Table::new("opponent=master")
        .play("d6")
        .reply("f4")
        .last_save()
        .clone();
    browser.save(&own);
    own.outcome = Some(Outcome::win(Side::White, Reason::Resignation));
    browser.import(&own.to_record(None).unwrap().to_pgn());
    let games = browser.games();
    assert_eq!((games.len(), games[0].outcome), (1, own.outcome));
    assert_eq!(games[0].counts_as(), Err(Unrated::Imported));
}

#[test]
fn a_match_is_kept_between_its_games_while_others_are_played() {
    let browser = Browser::default();
    let waiting = || matches_between_games(&browser.games());
    let mut table = resigned("games=3", 1);
    browser.save(table.last_save());
    assert_eq!(waiting(), [table.last_save().id]);

    browser.save(table.wait(10).send(Event::Rematch).last_save());
    browser.save(Table::seeded("", 2).wait(20).play("d6").last_save());
    let unplayed = browser
        .games()
        .into_iter()
        .find(|game| game.id == table.last_save().id);
    assert_eq!(unplayed.unwrap().setup.score.wins, [1, 0]);
    assert_eq!(waiting(), []);

    browser.save(table.wait(30).send(Event::Resign(Side::Black)).last_save());
    assert_eq!(waiting(), [], "the match is decided");
}

#[test]
fn a_game_of_a_match_that_was_played_again_waits_only_once() {
    let browser = Browser::default();
    let mut table = Table::new("games=3");
    browser.save(
        table
            .play("d6")
            .send(Event::Resign(Side::White))
            .last_save(),
    );
    table.wait(10).send(Event::Undo).play("f4");
    browser.save(table.send(Event::Resign(Side::Black)).last_save());
    assert_eq!(browser.games().len(), 2);
    assert_eq!(
        matches_between_games(&browser.games()),
        [table.last_save().id]
    );
}

#[test]
fn the_next_game_keeps_the_last_ones_choices_as_far_as_it_then_counts() {
    let (hard, master) = (Level::HARD, Level::MASTER);
    for (last, level, kept) in [
        ("variant=twelve&white=Ann&minutes=3", hard, "variant=twelve"),
        (
            "opponent=2&variant=six&side=black&black=Bo&minutes=3&black-handicap=1&black-threats=on&games=3",
            hard,
            "variant=six&side=black&black=Bo&minutes=3",
        ),
        ("opponent=2&variant=twelve&limit=1", hard, "variant=twelve"),
        ("flying=off", hard, "flying=off"),
        ("flying=off", master, ""),
        ("variant=twelve", Level::UNBEATABLE, ""),
    ] {
        let next = NewGame::against(level, Some(resigned(last, 1).last_save()));
        assert_eq!(
            Ok(next),
            NewGame::parse(&format!("opponent={level}&{kept}")),
            "{last}"
        );
    }
}
