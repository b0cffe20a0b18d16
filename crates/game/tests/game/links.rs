//! Links that start a game, carry one, or continue one.

use merels_engine::{Level, Side, Variant};
use merels_game::{Event, NewGame, SavedGame, TimeControl, parse_game_link, position_link};

use crate::memory::{Browser, ready};
use crate::table::{BEFORE_MILL, SLIDING, Table, text};

fn query(link: &str) -> &str {
    link.split_once('?').unwrap().1
}

fn follow(browser: &Browser, query: &str, id: u64) -> Table {
    let copy = SavedGame::from_link(query, id).unwrap();
    let table = Table::open(
        &ready(browser.page().list()).receive_link(copy, id).game,
        id,
        id,
    );
    browser.save(table.last_save());
    table
}

#[test]
fn a_new_game_link_gives_its_choices_and_defaults_the_rest() {
    let new =
        NewGame::parse("variant=six&opponent=Hard&side=black&minutes=3&increment=2&utm=x").unwrap();
    assert_eq!(new.setup.rules, Variant::Six.into());
    assert_eq!(new.setup.level_of(Side::White), Some(Level::HARD));
    assert_eq!(new.setup.time_control, Some(TimeControl::BLITZ));
    assert_eq!(NewGame::parse(query(&new.link())), Ok(new));
    assert_eq!(NewGame::parse(""), Ok(NewGame::default()));
    assert_eq!(
        NewGame::parse("opponent=human&minutes=0"),
        Ok(NewGame::default())
    );
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    let too_long = format!(
        "{SLIDING}&moves={}e4-e5",
        "e4-e5,d2-d1,e5-e4,d1-d2,".repeat(merels_record::MAX_PLIES / 4)
    );
    for (query, message) in [
        ("variant=chess", "\"chess\" is not a valid variant"),
        ("opponent=god", "\"god\" is not a valid opponent"),
        ("minutes=-1", "\"-1\" is not a valid minutes"),
        ("minutes=99999999999", "is not a valid minutes"),
        ("minutes=0&increment=2", "is not a valid minutes"),
        ("mills=sometimes", "is not a valid mills"),
        ("result=1-0&reason=agreement", "is not a valid reason"),
        ("position=...+w+9+9", "this board has 7 rows"),
        (
            "moves=d6,f4,d6",
            "move 3, d6, is illegal: that point is not empty",
        ),
        (
            "moves=a7,b6,d7,d6,g7,a1",
            "move 5, g7, is illegal: the move closes a mill",
        ),
        (
            "moves=d6,%3Cb%3E",
            "move 2, <b>, is illegal: a move is written like",
        ),
        (&too_long, "longer than the limit"),
    ] {
        let error = parse_game_link(query).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_plain_game_has_the_plain_link() {
    assert_eq!(
        Table::new("").play("d6 f4 b4").last_save().plain_link(),
        "#/game?variant=nine&moves=d6,f4,b4"
    );
}

#[test]
fn house_rules_start_names_pending_capture_and_ending_travel_in_a_link() {
    let rules = "variant=morabaraba&flying=off&mills=always&blocked=passes&limit=7";
    for (start, moves) in [("first=black", BEFORE_MILL), (SLIDING, "e4-e5 d2-d1 g4")] {
        let mut table = Table::new(&format!("{rules}&{start}&white=%3Cb%3E+%26+%23%25"));
        let sent = table
            .play(moves)
            .play("g7")
            .send(Event::Resign(Side::White))
            .last_save();
        let got = SavedGame::from_link(query(&sent.link()), 0).unwrap();
        assert_eq!(
            (got.start, text(&got), got.outcome),
            (sent.start, text(sent), sent.outcome)
        );
        assert_eq!(got.setup.names(), ["<b> & #%", ""]);
        assert!(got.pending.is_some());

        let position = table.session.position();
        let shared = parse_game_link(query(&position_link(position))).unwrap();
        assert_eq!(shared.game.position(), position);
    }
}

#[test]
fn two_people_play_by_links_and_each_keeps_one_game() {
    let browsers = [Browser::default(), Browser::default()];
    let mut link = "#/game?moves=".to_owned();
    for (ply, mv) in ["a7", "b6", "d7", "d6", "g7xd6", "a1"]
        .into_iter()
        .enumerate()
    {
        let mut table = follow(&browsers[ply % 2], query(&link), ply as u64 + 1);
        browsers[ply % 2].save(table.play(mv).last_save());
        link = table.last_save().link();
    }
    follow(&browsers[0], query(&link), 9);
    for browser in browsers {
        assert_eq!(
            browser.games().iter().map(text).collect::<Vec<_>>(),
            ["a7 b6 d7 d6 g7xd6 a1"]
        );
    }
}

#[test]
fn a_link_leaves_alone_a_game_that_it_does_not_extend() {
    for (own, link) in [
        ("", "moves=d6,b4"),
        ("", "moves=d6"),
        ("", "variant=diagonal&moves=d6,f4,b4"),
        ("", "flying=off&moves=d6,f4,b4"),
        ("white=Ann", "white=Bo&moves=d6,f4,b4"),
    ] {
        let browser = Browser::default();
        let own = Table::new(own).play("d6 f4").last_save().clone();
        browser.save(&own);
        follow(&browser, link, 2);
        assert_eq!(
            (browser.games().len(), browser.games().contains(&own)),
            (2, true),
            "{link}"
        );
    }
}

#[test]
fn the_longest_game_ends_drawn_and_its_link_and_record_are_read() {
    // Walking about until no position may stand twice would take long, so the link repeats itself.
    let rounds = "e4-e5,d2-d1,e5-e4,d1-d2,".repeat(merels_record::MAX_PLIES / 4 - 1);
    let link = format!("{SLIDING}&limit=0&moves={rounds}e4-e3,d2-d1");
    let browser = Browser::default();
    let (mut table, _) = browser.follow(&link, 1);
    assert_eq!(table.play("e3-d3").result(), "*");
    assert_eq!(table.play("d1-g1").result(), "1/2-1/2 move-limit");
    browser.save(table.last_save());

    let (theirs, _) = Browser::default().follow(&table.last_save().link(), 2);
    assert_eq!(
        (theirs.moves(), theirs.result()),
        (table.moves(), table.result())
    );
    assert_eq!(browser.import(&browser.export()).known, 1);
}

#[test]
fn a_name_too_long_for_a_link_is_cut_when_written_and_refused_when_read() {
    let name = "é".repeat(merels_record::MAX_NAME + 1);
    assert!(parse_game_link(&format!("white={name}")).is_err());
    let mut table = Table::new("");
    let link = table
        .send(Event::Rename([name.clone(), String::new()]))
        .last_save()
        .link();
    assert_eq!(parse_game_link(query(&link)).unwrap().names[0], name[2..]);
}

#[test]
fn an_export_is_split_where_one_file_would_be_refused() {
    let mut records = std::iter::repeat_n("d6 *\n".to_owned(), merels_record::MAX_GAMES + 2);
    let files = merels_game::record_files(&mut records);
    let games: Vec<_> = files.iter().map(|file| file.matches('*').count()).collect();
    assert_eq!(games, [merels_record::MAX_GAMES, 2]);
}
