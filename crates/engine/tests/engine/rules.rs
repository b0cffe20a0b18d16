use merels_engine::{Board, IllegalMove, Phase, Position, Side, Variant, perft};

use crate::{game, played, position, refusal};

#[test]
fn the_boards_have_their_points_steps_and_mills() {
    for (board, counts) in [
        (Board::THREE_SQUARES, [24, 32, 16]),
        (Board::DIAGONALS, [24, 40, 20]),
        (Board::TWO_SQUARES, [16, 20, 8]),
    ] {
        assert_eq!(
            [
                board.points().count(),
                board.edges().count(),
                board.mills().count()
            ],
            counts
        );
        for point in board.points() {
            let (column, row) = board.coordinates(point);
            assert_eq!(
                board.name(point),
                format!("{}{}", char::from(b'a' + column), board.size() - row)
            );
        }
    }
}

#[test]
fn perft_from_the_start() {
    let counts = [
        (Variant::Nine, 5, 5_140_800),
        (Variant::Six, 6, 6_024_960),
        (Variant::Twelve, 5, 5_150_880),
        (Variant::Lasker, 4, 319_176),
    ];
    for (variant, depth, count) in counts {
        assert_eq!(
            perft(&Position::start(variant.into()), depth),
            count,
            "{variant}"
        );
    }
}

#[test]
fn a_mill_on_the_last_placement_captures_for_its_maker() {
    let game = game(
        Variant::Nine,
        "f4 b4 d6 d2 d3 b2 a4 f6 c4 d5 d1 e5 c5 c3 f2 e4 a7 b6xd6",
    );
    let position = game.position();
    assert_eq!(Side::BOTH.map(|side| position.captured(side)), [1, 0]);
    assert_eq!(
        (position.turn(), position.phase(Side::White)),
        (Side::White, Phase::Moving)
    );
    assert_eq!(refusal(position, "a7-d7"), None);
}

#[test]
fn a_man_in_a_mill_is_safe_unless_all_are() {
    assert_eq!(
        refusal(
            game(Variant::Nine, "a7 b6 d7 d6 a1 f6xa1").position(),
            "g7xd6"
        ),
        None
    );
    let with_a_loose_man = position(Variant::Nine, "WW./BBB/.../....../.../.../B.. w 5 5");
    assert_eq!(
        refusal(&with_a_loose_man, "g7xd6"),
        Some(IllegalMove::InMill)
    );
    assert_eq!(refusal(&with_a_loose_man, "g7xa1"), None);
}

#[test]
fn with_no_enemy_man_on_the_board_nothing_is_taken() {
    let position = position(Variant::Nine, "WW./.../.../....../.../.../... w 7 7");
    assert_eq!(refusal(&position, "g7"), None);
    assert_eq!(position.legal_moves().len(), 22);
}

#[test]
fn two_mills_at_once_take_one_man() {
    let game = game(Variant::Nine, "d7 d6 g7 f4 a4 d2 a1 b4 a7xd6");
    assert_eq!(
        (
            game.position().captured(Side::Black),
            game.position().turn()
        ),
        (1, Side::Black)
    );
}

#[test]
fn each_illegal_move_names_its_rule() {
    let placing = position(Variant::Nine, "WW./B../.../....../.../.../B.. w 7 7");
    let moving = position(Variant::Nine, "WW./B../.../.....W/W../BB./B.. w 0 0");
    for (position, text, rule) in [
        (placing, "b6", IllegalMove::Occupied),
        (placing, "a7-a4", IllegalMove::MustPlace),
        (placing, "g7", IllegalMove::MustCapture),
        (placing, "d2xb6", IllegalMove::NoMill),
        (placing, "g7xa7", IllegalMove::NoEnemyThere),
        (placing, "pass", IllegalMove::MayNotPass),
        (moving, "g1", IllegalMove::EmptyHand),
        (moving, "b6-d6", IllegalMove::OpponentsMan),
        (moving, "g1-d1", IllegalMove::NoManThere),
        (moving, "a7-g1", IllegalMove::NotAdjacent),
        (moving, "a7-d7", IllegalMove::Occupied),
    ] {
        assert_eq!(refusal(&position, text), Some(rule), "{text}");
    }
}

#[test]
fn flying_is_per_side_and_not_in_six() {
    let game = played(
        position(Variant::Nine, "WW./B../.../....../W../BB./B.. w 0 0"),
        "a7-g1",
    );
    assert_eq!(
        refusal(game.position(), "b6-g7"),
        Some(IllegalMove::NotAdjacent)
    );
    let six = position(Variant::Six, "WW./B../..../BB./W.. w 0 0");
    assert_eq!(refusal(&six, "a5-e1"), Some(IllegalMove::NotAdjacent));
}

#[test]
fn only_lasker_moves_with_men_in_hand() {
    assert_eq!(
        game(Variant::Lasker, "a7 g1 a7-d7")
            .position()
            .hand(Side::White),
        9
    );
    assert_eq!(
        refusal(game(Variant::Twelve, "a7 g1").position(), "a7-d7"),
        Some(IllegalMove::MustPlace)
    );
}

#[test]
fn a_cow_may_not_shuttle_between_mills_at_once() {
    let start = "WWW/W.W/.../....../BB./B.B/B.. w 0 0";
    let shuttled =
        |variant, more: &str| played(position(variant, start), &format!("d7-d6xf2 a1-d1 {more}"));
    assert_eq!(
        refusal(shuttled(Variant::Twelve, "").position(), "d6-d7xd1"),
        None
    );
    assert_eq!(
        refusal(shuttled(Variant::Morabaraba, "").position(), "d6-d7xd1"),
        Some(IllegalMove::NoReturn)
    );
    assert_eq!(
        refusal(
            shuttled(Variant::Morabaraba, "d6-d5 d1-g1 d5-d6xg1").position(),
            "d3-e3"
        ),
        None
    );
}
