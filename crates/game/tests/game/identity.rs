//! A game is in the archive once, under its own players, by whichever way it comes again.

use merels_engine::{Level, Side};
use merels_game::Event;
use merels_game::storage::Arrival::{Known, New, Older, Parted, Updated};
use merels_record::Date;

use crate::memory::{Browser, ready};
use crate::table::{SLIDING, Table, text, without_identity};
use merels_game::SavedGame;

fn lines(browser: &Browser) -> Vec<String> {
    let mut lines: Vec<_> = browser
        .games()
        .iter()
        .map(|game| text(&game.as_played()))
        .collect();
    lines.sort();
    lines
}

fn rename(white: &str, black: &str) -> Event {
    Event::Rename([white.into(), black.into()])
}

/// A browser in which `moves` were played.
fn playing(query: &str, moves: &str) -> (Browser, Table) {
    let (browser, mut table) = (Browser::default(), Table::new(query));
    browser.save(table.play(moves).last_save());
    (browser, table)
}

/// The link that comes back with one more move, from today's page and from the first release's.
fn replies(sent: &SavedGame, mv: &str) -> [String; 2] {
    let (mut friend, _) = Browser::default().follow(&sent.link(), 77);
    let reply = friend.play(mv).last_save();
    [reply.link(), reply.plain_link()]
}

/// The archive's games as the first release exported them.
fn old_export(browser: &Browser) -> String {
    let record = |game: &SavedGame| {
        let mut record = game.to_record(Date::parse("2026.03.01")).unwrap();
        record.tags = Default::default();
        record.to_pgn()
    };
    browser.games().iter().map(record).collect()
}

#[test]
fn an_export_is_already_there_and_elsewhere_keeps_its_computer_and_marks() {
    let browser = Browser::default();
    browser.import("1. d6 f4 *\n1. d6 f4 2. b4 *\n[White \"Ann\"] 1. a7 1-0");
    let queries = [
        "opponent=hard&white=Eve",
        "opponent=beginner",
        "minutes=3",
        "",
        "",
        "first=black&variant=six",
    ];
    for (entropy, query) in (1..).zip(queries) {
        browser.save(
            Table::seeded(query, entropy)
                .play("b4")
                .send(Event::HintUsed)
                .last_save(),
        );
    }
    let before = browser.games();
    for file in [browser.export(), old_export(&browser)] {
        assert_eq!(
            (browser.import(&file).known, browser.games()),
            (9, before.clone())
        );
    }

    let elsewhere = Browser::default();
    assert_eq!(elsewhere.import(&browser.export()).games, 9);
    assert_eq!(browser.import(&elsewhere.export()).known, 9);
    let facts = |game: &SavedGame| {
        (
            game.setup.level(),
            game.setup.names(),
            game.help.hinted,
            text(game),
        )
    };
    assert!(
        elsewhere
            .games()
            .iter()
            .map(facts)
            .eq(before.iter().map(facts))
    );
}

#[test]
fn the_first_releases_export_finds_its_games_and_names_the_computer() {
    let (browser, mut table) = (Browser::default(), Table::new("opponent=hard&side=black"));
    let as_released = |table: &Table| without_identity(table.last_save());
    browser.save(&as_released(table.reply("d6").play("f4")));
    let file = old_export(&browser);
    browser.save(&as_released(table.reply("b4")));
    assert_eq!(
        (browser.import(&file).known, lines(&browser)),
        (1, vec!["d6 f4 b4".into()])
    );

    let elsewhere = Browser::default();
    elsewhere.import(&file);
    let setup = &elsewhere.games()[0].setup;
    assert_eq!(
        (setup.level_of(Side::White), &*setup.names()[0]),
        (Some(Level::HARD), "")
    );
}

#[test]
fn a_person_called_computer_stays_a_person() {
    let (browser, elsewhere) = (playing("black=Computer+(hard)", "d6").0, Browser::default());
    elsewhere.import(&browser.export());
    assert_eq!(elsewhere.games()[0].setup.level(), None);
}

#[test]
fn a_link_opened_again_shows_the_game_as_it_has_gone_on() {
    for link in [
        "white=Ann&black=Bob&moves=b4",
        "moves=b4",
        &Table::new("").play("b4").last_save().link(),
    ] {
        let browser = Browser::default();
        let (mut table, arrival) = browser.follow(link, 1);
        assert_eq!((arrival, browser.follow(link, 2).1), (New, Known));
        browser.save(table.play("f4").send(rename("Ann", "Rob")).last_save());
        let (table, arrival) = browser.follow(link, 3);
        assert_eq!(
            (arrival, &*table.moves(), &*table.session.setup().names()[1]),
            (Older, "b4 f4", "Rob")
        );
        assert_eq!(lines(&browser), ["b4 f4"]);
    }
}

#[test]
fn a_reply_continues_the_game_whatever_happened_here_meanwhile() {
    type Happening = fn(&mut Table) -> &mut Table;
    let meanwhile: [(&str, Happening); 6] = [
        ("", |table| table.play("f4").send(Event::Undo)),
        ("", |table| {
            table.play("b4 f4").send(Event::Undo).send(Event::Undo)
        }),
        ("white=Ann&black=Bbo", |table| {
            table.send(rename("Ann", "B")).send(rename("Ann", "Bob"))
        }),
        ("", |table| table.send(rename("Ann", "Bob"))),
        ("minutes=3&increment=2", |table| {
            table.wait(5_000).send(Event::Hidden)
        }),
        ("minutes=3", |table| table.send(Event::Resign(Side::White))),
    ];
    for (query, happen) in meanwhile {
        for way in 0..2 {
            let (browser, mut table) = playing(query, "d6");
            let reply = &replies(table.last_save(), "b4")[way];
            let own = happen(&mut table).last_save();
            browser.save(own);
            let (opened, arrival) = browser.follow(reply, 5);
            assert_eq!(
                (arrival, lines(&browser)),
                (Updated, vec!["d6 b4".into()]),
                "{query} {reply}"
            );
            let kept = opened.last_save();
            assert_eq!(
                (&kept.setup, kept.outcome, kept.time_left),
                (&own.setup, own.outcome, own.time_left)
            );
        }
    }
}

#[test]
fn a_resignation_that_crosses_a_move_ends_the_game_on_both_sides() {
    for way in 0..2 {
        let (_, mut table) = playing("", "d6");
        let friend = Browser::default();
        friend.save(
            friend
                .follow(&table.last_save().link(), 2)
                .0
                .play("b4")
                .last_save(),
        );
        let resigned = table.send(Event::Resign(Side::White)).last_save();
        let (opened, _) = friend.follow(&[resigned.link(), resigned.plain_link()][way], 3);
        assert_eq!(
            (&*opened.result(), lines(&friend)),
            ("0-1 resignation", vec!["d6 b4".into()])
        );
    }
}

#[test]
fn each_side_can_correct_a_name_and_the_later_name_wins() {
    let (browser, mut table) = playing("white=An&black=Bbo", "d6");
    let first = table.last_save().link();
    let (mut friend, _) = Browser::default().follow(&first, 2);
    browser.save(table.send(rename("Ann", "Bbo")).last_save());
    browser.follow(&friend.send(rename("An", "Bob")).last_save().link(), 3);
    assert_eq!(
        browser.follow(&first, 4).0.session.setup().names(),
        ["Ann", "Bob"]
    );
    assert_eq!(lines(&browser), ["d6"]);
}

#[test]
fn a_stranger_with_the_same_opening_stays_apart() {
    let played = |query: &'static str| {
        move |browser: &Browser| browser.save(Table::new(query).play("d6 f4").last_save())
    };
    let imported =
        |file: &'static str| move |browser: &Browser| assert_eq!(browser.import(file).games, 1);
    let stranger = |query| Table::seeded(query, 9).play("d6 f4 b4").last_save().link();
    let passed_on = Browser::default()
        .follow("moves=d6,f4", 8)
        .0
        .play("b4")
        .last_save()
        .link();
    type Fill<'a> = &'a dyn Fn(&Browser);
    let cases: [(Fill, &str); 10] = [
        (&imported("1. d6 f4"), "white=Carl&black=Dee&moves=d6,f4,b4"),
        (&imported("1. d6 f4"), "white=Carl&moves=d6,f4,b4"),
        (&imported("1. d6 f4"), "moves=d6,f4,b4"),
        (&imported("1. d6 f4"), "moves=d6"),
        (&played(""), "white=Carl&black=Dee&moves=d6,f4,b4"),
        (&played("white=Ann&black=Bob"), "moves=d6,f4,b4"),
        (
            &played("white=Ann&black=Bob"),
            "white=Ann&black=Dee&moves=d6,f4,b4",
        ),
        (&played(""), &stranger("")),
        (&played(""), &passed_on),
        (
            &played("white=Ann&black=Bob"),
            &stranger("white=Ann&black=Bob"),
        ),
    ];
    for (fill, link) in cases {
        let browser = Browser::default();
        fill(&browser);
        let own = browser.games().remove(0);
        assert_eq!(browser.follow(link, 2).1, New, "{link}");
        assert!(
            browser.games().len() == 2 && browser.games().contains(&own),
            "{link}"
        );
    }
    let (browser, _) = playing("", "d6 f4");
    assert_eq!(
        browser
            .import("1. d6 *\n1. d6 f4 2. b4 *\n[White \"Carl\"] 1. d6 f4 *")
            .games,
        3
    );
}

#[test]
fn a_link_to_a_position_starts_a_game_each_time() {
    let browser = Browser::default();
    for entropy in 1..3 {
        let (mut table, arrival) = browser.follow(&format!("white=Ann&{SLIDING}"), entropy);
        browser.save(table.play("e4-e5").last_save());
        assert_eq!((arrival, browser.games().len() as u64), (New, entropy));
    }
}

#[test]
fn importing_a_record_again_keeps_the_name_and_the_moves_given_since() {
    let browser = Browser::default();
    browser.import("1. d6 f4");
    let mut table = Table::open(&browser.games()[0], 1, 3_000_000);
    for event in [rename("Ann", ""), Event::Typed("b4".into())] {
        browser.save(table.send(event).last_save());
        let before = browser.games();
        assert_eq!(
            (browser.import("1. d6 f4").known, browser.games()),
            (1, before)
        );
    }
}

#[test]
fn a_longer_record_extends_the_game_and_the_open_page_follows() {
    let (browser, table) = playing("minutes=3", "d6");
    let friend = Browser::default();
    friend.save(
        friend
            .follow(&table.last_save().link(), 2)
            .0
            .play("f4")
            .last_save(),
    );
    assert_eq!(
        (browser.import(&friend.export()).games, lines(&browser)),
        (1, vec!["d6 f4".into()])
    );
    let later = ready(browser.page().later_state(table.last_save())).unwrap();
    assert_eq!((text(&later), later.times.len()), ("d6 f4".into(), 2));

    let named = "[White \"Ann\"] [Black \"Bob\"] 1. a7 a1";
    browser.import(named);
    browser.import(&format!("{named} 2. g7"));
    assert_eq!(lines(&browser), ["a7 a1 g7", "d6 f4"]);
}

#[test]
fn copies_that_part_ways_are_both_kept_and_each_is_found_again() {
    let (browser, mut table) = playing("", "d6");
    let friend = Browser::default();
    let (mut theirs, _) = friend.follow(&table.last_save().link(), 2);
    browser.save(table.play("f4").last_save());
    friend.save(theirs.play("b4").last_save());
    let (mut second, arrival) = browser.follow(&theirs.last_save().link(), 3);
    assert_eq!(arrival, Parted);
    browser.save(second.play("a1").last_save());
    assert_eq!(friend.follow(&second.last_save().link(), 4).1, Updated);
    assert_eq!(friend.import(&browser.export()).games, 1);
    for browser in [browser, friend] {
        assert_eq!(lines(&browser), ["d6 b4 a1", "d6 f4"]);
    }
}

#[test]
fn a_game_by_link_that_the_first_release_began_goes_on_as_one() {
    let (browsers, mut table) = ([Browser::default(), Browser::default()], Table::new(""));
    let released = without_identity(table.play("d6").last_save());
    browsers[0].save(&released);
    let copy =
        SavedGame::from_link(&released.play_fields(Default::default()).to_string(), 5).unwrap();
    let mut table = Table::open(&without_identity(&SavedGame { id: 5, ..copy }), 5, 5);
    for (turn, mv) in [1, 0, 1, 0].into_iter().zip(["f4", "b4", "a1", "g1"]) {
        browsers[turn].save(table.play(mv).last_save());
        let arrival;
        (table, arrival) =
            browsers[1 - turn].follow(&table.last_save().link(), mv.as_bytes()[0].into());
        assert_eq!(arrival, Updated);
    }
    for browser in browsers {
        assert_eq!(lines(&browser), ["d6 f4 b4 a1 g1"]);
    }
}

#[test]
fn the_computers_seat_never_bears_a_persons_name() {
    let mut table = Table::new("white=Eve&black=Fay&opponent=easy");
    let link = table
        .play("d6")
        .send(rename("Eve", "Fay"))
        .last_save()
        .link();
    assert!(
        link.contains("white=Eve&black=Computer+%28easy%29") && !link.contains("Fay"),
        "{link}"
    );
    assert_eq!(
        table.send(Event::Rematch).session.setup().names(),
        ["", "Eve"]
    );

    let (opened, _) = Browser::default().follow(&link, 2);
    assert_eq!(
        opened.session.setup().level_of(Side::Black),
        Some(Level::EASY)
    );
}

#[test]
fn a_long_import_reports_its_count_and_can_be_stopped() {
    let file: String = (0..600)
        .map(|round| format!("[Event \"{round}\"] d6 *\n"))
        .collect();
    let import =
        merels_game::Import::read(file.as_bytes(), None, 1_000, &mut || (), &mut |_| false);
    let texts: Vec<&str> = import.games.iter().map(String::as_str).collect();
    let (browser, mut counts) = (Browser::default(), Vec::new());
    let go_on = &mut |done| {
        counts.push(done);
        done < 500
    };
    assert_eq!(
        ready(browser.page().add_games(&texts, go_on))
            .unwrap()
            .added
            .games,
        500
    );
    assert_eq!((counts, browser.games().len()), (vec![0, 250, 500], 500));
}
