use merels_engine::{IllegalMove, Outcome, Reason, Side, Variant};

use crate::{game, played, position, refusal};

const SPREAD_OUT: &str = "W.W/B.B/.../....../.../B.B/W.W w 0 0";

#[test]
fn two_men_lose() {
    let game = played(
        position(Variant::Nine, "WW./B../.B./W...../.../.../..B w 0 0"),
        "a4-g7xb6",
    );
    assert_eq!(
        game.outcome(),
        Some(Outcome::win(Side::White, Reason::TwoMen))
    );
    assert_eq!(
        refusal(game.position(), "g1-d1"),
        Some(IllegalMove::GameOver)
    );
}

#[test]
fn blocked_as_placing_ends_is_a_loss() {
    let game = game(
        Variant::Nine,
        "a4 a1 a7 b2 b4 c4 b6 d5 c5 e4 d6 f2 d7 f6 e5 g4 f4 g7",
    );
    assert_eq!(
        game.outcome(),
        Some(Outcome::win(Side::Black, Reason::Blocked))
    );
}

#[test]
fn a_full_board_draws_rather_than_blocks() {
    let game = game(
        Variant::Twelve,
        "e4 g7 c3 c5 c4 b2 d7 f4 a1 d3 e5 f6 b6 a7 d1 d5 g4 a4 d2 d6 b4 e3 f2 g1",
    );
    assert_eq!(game.outcome(), Some(Outcome::draw(Reason::FullBoard)));
}

#[test]
fn the_third_occurrence_draws_and_undo_takes_that_back() {
    let mut game = played(
        position(Variant::Nine, SPREAD_OUT),
        &"a7-d7 b6-d6 d7-a7 d6-b6 ".repeat(2),
    );
    assert_eq!(game.outcome(), Some(Outcome::draw(Reason::Repetition)));
    assert_eq!(game.occurrences().collect::<Vec<_>>(), [8, 4, 0]);
    let (drawn, last) = (game.clone(), game.undo().unwrap());
    assert_eq!((game.outcome(), game.position().quiet_plies()), (None, 7));
    game.play(last).unwrap();
    assert_eq!(game, drawn);
}

#[test]
fn using_one_mill_again_and_again_never_draws() {
    let mut game = played(
        position(Variant::Nine, "WWW/.../B.B/W..B../B.B/B.B/B.B w 0 0"),
        "",
    );
    for victim in ["c5", "c3", "b2", "f2"] {
        game = played(game, &format!("d7-d6 g1-g4 d6-d7x{victim} g4-g1"));
        assert_eq!(game.outcome(), None);
    }
}

#[test]
fn fifty_quiet_moves_each_draw() {
    let game = played(
        position(Variant::Nine, &format!("{SPREAD_OUT} 98")),
        "a7-d7",
    );
    assert_eq!(game.outcome(), None);
    assert_eq!(
        played(game, "b6-d6").outcome(),
        Some(Outcome::draw(Reason::MoveLimit))
    );
}

#[test]
fn ten_moves_draw_only_while_a_side_has_three_cows() {
    let after_twenty = |variant, rows: &str| {
        played(position(variant, &format!("{rows} w 0 0 19")), "a7-d7").outcome()
    };
    let three = "W../B.B/.../....../.../B.B/W.W";
    assert_eq!(
        after_twenty(Variant::Morabaraba, three),
        Some(Outcome::draw(Reason::MoveLimit))
    );
    assert_eq!(after_twenty(Variant::Twelve, three), None);
    assert_eq!(
        after_twenty(Variant::Morabaraba, "W.W/B.B/.../....../.../B.B/W.W"),
        None
    );
}

#[test]
fn blocking_comes_before_the_move_limit() {
    let game = played(
        position(Variant::Nine, "BWB/.../.../W...W./.../.../BWB w 0 0 99"),
        "f4-g4",
    );
    assert_eq!(
        game.outcome(),
        Some(Outcome::win(Side::White, Reason::Blocked))
    );
}
