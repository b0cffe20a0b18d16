//! Fischer clocks, pauses, and pages that are hidden or killed.

use merels_engine::Side;
use merels_game::{Event, Notice, Pause, Refusal};

use crate::table::{BEFORE_MILL, ROUND_TRIP, SLIDING, Table};

#[test]
fn at_one_thirty_in_three_plus_two_a_five_second_move_leaves_one_twenty_seven() {
    let mut table = Table::new("minutes=3&increment=2");
    assert_eq!(table.wait(92_000).play("d6 f4").clocks()[0], 90_000);
    assert_eq!(table.wait(5_000).play("b4").clocks(), [87_000, 182_000]);
}

#[test]
fn the_clock_runs_while_a_capture_is_chosen_and_the_increment_comes_once() {
    let mut table = Table::new("minutes=3&increment=2");
    assert_eq!(
        table.play(BEFORE_MILL).play("g7").wait(3_000).clocks(),
        [181_000, 184_000]
    );
    assert_eq!(table.play("d6").clocks(), [183_000, 184_000]);
}

#[test]
fn forty_moves_of_fifty_milliseconds_cost_two_seconds() {
    // Black walks a longer round than White, so that no position stands three times.
    let white = [
        "a7-d7", "d7-g7", "g7-g4", "g4-g1", "g1-d1", "d1-a1", "a1-a4", "a4-a7",
    ];
    let black = [
        "c5-d5", "d5-e5", "e5-e4", "e4-e3", "e3-d3", "d3-c3", "c3-d3", "d3-c3", "c3-c4", "c4-c5",
    ];
    let mut table = Table::new("minutes=1&position=W../W.B/B../....../.../B.W/...+w+0+0");
    for turn in 0..40 {
        table
            .wait(50)
            .play(white[turn % 8])
            .wait(50)
            .play(black[turn % 10]);
    }
    assert_eq!(table.clocks(), [58_000; 2]);
}

#[test]
fn a_move_ten_milliseconds_after_zero_loses_even_if_no_timer_fired() {
    let mut table = Table::new("minutes=1&increment=5");
    table.now += 60_010;
    assert_eq!(
        (&*table.tap("d6").result(), &*table.moves()),
        ("0-1 time", "")
    );
    assert_eq!(
        Table::new("minutes=1").wait(59_999).play("d6").clocks()[0],
        1
    );
}

#[test]
fn the_warning_and_the_flag_come_on_time_by_themselves() {
    let mut table = Table::new("minutes=1");
    assert_eq!(table.wait(49_999).notices, []);
    assert_eq!(table.wait(1).notices, [Notice::LowTime(Side::White)]);
    assert_eq!(table.wait(9_999).result(), "*");
    assert_eq!(table.wait(1).result(), "0-1 time");
    assert_eq!((table.notices.len(), table.wake), (2, None));
}

#[test]
fn a_pause_or_a_hidden_page_stops_the_clock_and_the_play() {
    for (event, why) in [(Event::Pause, Pause::Asked), (Event::Hidden, Pause::Away)] {
        let mut table = Table::new("minutes=1");
        table.wait(1_234).send(event).wait(3_600_000).tap("d6");
        assert_eq!(table.notices, [Notice::Refused(Refusal::Paused)]);
        assert_eq!((table.session.pause(), table.wake), (Some(why), None));
        assert_eq!(table.killed().clocks(), [58_766, 60_000]);
        assert_eq!(
            table.send(Event::Resume).wait(766).clocks(),
            [58_000, 60_000]
        );
    }
}

#[test]
fn a_killed_page_comes_back_paused_with_its_moves_clocks_and_rules() {
    let mut table = Table::new("variant=lasker&flying=off&minutes=3&increment=2");
    let back = table.wait(700).play("d6").wait(30_900).killed();
    assert_eq!(back.session.pause(), Some(Pause::Away));
    assert_eq!(back.session.game(), table.session.game());
    assert_eq!(back.clocks(), [181_300, 150_000]);
}

#[test]
fn undo_and_redo_restore_the_clocks_and_a_fallen_flag() {
    let mut table = Table::new(&format!("{SLIDING}&minutes=1&increment=1"));
    for mv in ROUND_TRIP.split(' ') {
        table.wait(3_000).play(mv);
    }
    assert_eq!(table.wait(60_000).clocks(), [0, 56_000]);
    assert_eq!(table.send(Event::Undo).clocks(), [56_000, 58_000]);
    assert_eq!(table.send(Event::Redo).clocks(), [0, 56_000]);
    assert_eq!(table.result(), "0-1 time");
}

#[test]
fn setting_the_system_clock_back_gives_no_time_and_delays_no_reply() {
    let mut table = Table::new("opponent=easy&minutes=1");
    let id = table.wait(4_000).play("d6").request_id();
    table.answer(id, "f4").send_on(Event::Wake, 500_000);
    assert_eq!(table.wait(500).moves(), "d6 f4");
    assert_eq!(table.clocks(), [56_000, 60_000]);
}

#[test]
fn taking_back_the_end_of_a_game_starts_no_clock_until_it_is_played_on() {
    let mut table = Table::new("minutes=1&position=WW./B../.B./W...../.../.../..B+w+0+0");
    table.play("a4-g7xb6").send(Event::Undo).wait(120_000);
    assert_eq!(table.clocks(), [60_000; 2]);
    assert_eq!(table.play("a4-a1").wait(1_000).clocks(), [60_000, 59_000]);
}

#[test]
fn an_increment_alone_leaves_the_game_untimed() {
    assert_eq!(
        Table::new("increment=2")
            .play("d6")
            .last_save()
            .setup
            .time_control,
        None
    );
}

#[test]
fn setting_the_systems_clock_changes_only_the_games_date() {
    for date in [0, 1_000_000 + 3_600_000] {
        let mut table = Table::new("minutes=1");
        table.wait(4_000).send_on(Event::Typed("d6".into()), date);
        assert_eq!(
            (table.clocks(), table.last_save().updated),
            ([56_000, 60_000], date)
        );
        assert_eq!(table.session.running_clock(), Some(Side::Black));
    }
}

#[test]
fn a_device_that_slept_comes_back_paused_with_its_time() {
    let mut table = Table::new("minutes=1");
    table.wait(4_000).now += 3_600_000;
    table.send_on(Event::Wake, 0);
    assert_eq!(
        (table.session.pause(), table.clocks()),
        (Some(Pause::Away), [56_000, 60_000])
    );

    let mut busy = Table::new("minutes=1");
    busy.now += 61_000;
    assert_eq!(busy.send_on(Event::Wake, 0).result(), "0-1 time");
}

#[test]
fn undo_and_redo_give_no_time_back_and_a_replaced_move_earns_one_increment() {
    let mut table = Table::new("minutes=1&increment=2");
    assert_eq!(
        table.wait(10_000).play("d6").wait(20_000).clocks(),
        [52_000, 40_000]
    );
    assert_eq!(table.send(Event::Undo).clocks(), [52_000, 40_000]);
    assert_eq!(
        table.wait(1_000).send(Event::Redo).clocks(),
        [51_000, 40_000]
    );
    for mv in ["f4", "b4", "d6"] {
        assert_eq!(table.send(Event::Undo).play(mv).clocks(), [51_000, 40_000]);
    }
}

#[test]
fn nothing_changes_the_game_while_a_pause_hides_it() {
    let mut table = Table::new("minutes=1");
    table
        .play("d6 f4 b4")
        .send(Event::Undo)
        .send(Event::Browse(1))
        .send(Event::Pause);
    let before = table.session.saved().clone();
    for event in [
        Event::Undo,
        Event::Redo,
        Event::PlayOn,
        Event::OfferDraw(Side::White),
    ] {
        table.notices.clear();
        assert_eq!(
            table.send(event).notices,
            [Notice::Refused(Refusal::Paused)]
        );
    }
    let session = &table.session;
    assert_eq!((session.saved(), session.draw_offer()), (&before, None));
    assert!(!session.can_undo() && !session.can_redo() && !session.allows_help());
    let session = &table.send(Event::Resume).session;
    assert!(session.can_undo() && session.can_redo() && session.allows_help());
}
