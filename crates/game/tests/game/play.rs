//! Starting, ending and starting again.

use merels_engine::{IllegalMove, Side};
use merels_game::{Event, Notice};

use crate::table::{SLIDING, Table};

pub const WHITE_IS_BLOCKED: &str = "a4 a1 a7 b2 b4 c4 b6 d5 c5 e4 d6 f2 d7 f6 e5 g4 f4 g7";

#[test]
fn the_coin_picks_either_side_and_a_seed_repeats_it() {
    let first = |query: &str, entropy| {
        let table = Table::seeded(query, entropy);
        assert_eq!(
            table.notices,
            [Notice::CoinFlipped(table.session.position().turn())]
        );
        table.session.position().turn()
    };
    let blacks = (0..200).filter(|&entropy| first("first=coin", entropy) == Side::Black);
    assert!((70..130).contains(&blacks.count()));
    assert!(
        (0..20).all(|entropy| first("first=coin&seed=5", entropy) == first("first=coin&seed=5", 0))
    );
}

#[test]
fn a_finished_game_takes_no_move_and_no_other_ending() {
    let mut table = Table::new("");
    table
        .play(WHITE_IS_BLOCKED)
        .send(Event::Resign(Side::Black))
        .tap("d1");
    assert_eq!(
        table.notices.last(),
        Some(&Notice::Refused(IllegalMove::GameOver.into()))
    );
    assert_eq!(table.killed().result(), "0-1 blocked");
    assert!(table.session.view().legal().is_empty());
}

#[test]
fn a_blocked_player_passes_under_that_house_rule_and_undo_skips_the_pass() {
    let mut table = Table::new("blocked=passes");
    assert!(table.play(WHITE_IS_BLOCKED).moves().ends_with("g7 pass"));
    assert_eq!(table.notices.last(), Some(&Notice::Passed(Side::White)));
    assert!(table.send(Event::Undo).moves().ends_with("f4"));
    assert!(table.send(Event::Redo).moves().ends_with("g7 pass"));
}

#[test]
fn flying_is_announced_once() {
    let mut table = Table::new(SLIDING);
    table.play("g4-g7xb6 d2-g1 e4-e5");
    let flying: Vec<_> = table
        .notices
        .iter()
        .filter(|notice| matches!(notice, Notice::Flying(_)))
        .collect();
    assert_eq!(flying, [&Notice::Flying(Side::Black)]);
}

#[test]
fn a_draw_needs_an_offer_which_the_other_side_declines_by_moving() {
    let mut table = Table::new("");
    assert_eq!(table.send(Event::AcceptDraw).result(), "*");
    table.send(Event::OfferDraw(Side::White)).play("d6");
    assert_eq!(table.session.draw_offer(), Some(Side::White));
    assert_eq!(table.play("f4").notices.last(), Some(&Notice::DrawDeclined));
    table
        .send(Event::OfferDraw(Side::Black))
        .send(Event::AcceptDraw);
    assert_eq!(table.killed().result(), "1/2-1/2 agreement");
}

#[test]
fn a_rematch_is_a_new_game_with_the_colours_swapped() {
    let mut table = Table::new("variant=six&opponent=easy&white=Ann&minutes=1");
    let old = table
        .wait(500)
        .send(Event::Resign(Side::White))
        .last_save()
        .clone();
    let new = table.send(Event::Rematch).last_save().clone();
    assert_ne!(new.id, old.id);
    assert_eq!(
        (new.setup.side, &*new.setup.names()[1]),
        (Side::Black, "Ann")
    );
    assert_eq!(
        (new.start, table.clocks(), table.requests.len()),
        (old.start, [60_000; 2], 1)
    );
}

#[test]
fn an_idle_untimed_game_wants_no_timer_and_no_pause() {
    let mut table = Table::new("opponent=easy");
    table.play("d6").reply("f4").send(Event::Hidden);
    assert_eq!((table.wake, table.session.pause()), (None, None));
}

#[test]
fn a_draw_is_offered_by_whoever_has_just_moved_or_by_the_person() {
    let offerer = |query, moves| Table::new(query).play(moves).session.side_to_offer_draw();
    assert_eq!(offerer("", ""), Side::White);
    assert_eq!(offerer("", "d6"), Side::White);
    assert_eq!(offerer("", "d6 f4"), Side::Black);
    assert_eq!(offerer("", "a7 b6 d7 d6 g7"), Side::White);
    assert_eq!(offerer("opponent=easy&side=black", ""), Side::Black);
}
