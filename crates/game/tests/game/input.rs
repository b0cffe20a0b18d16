//! Taps, drags and typed moves, and what the board is told.

use merels_engine::{IllegalMove, MoveTextError, PointSet};
use merels_game::{Event, Notice, Refusal};

use crate::table::{BEFORE_MILL, SLIDING, Table};

fn names(table: &Table, points: PointSet) -> String {
    let board = table.session.position().board();
    let names = board
        .points()
        .filter(|&point| points.contains(point))
        .map(|point| board.name(point));
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_refused_tap_changes_nothing_and_says_why() {
    let stuck = "position=WB./.../.../B.W.../WB./.W./..B+w+0+0";
    for (query, moves, name, why) in [
        ("", "d6", "d6", IllegalMove::Occupied.into()),
        ("", "d6 f4", "d6", IllegalMove::Occupied.into()),
        (
            "",
            "a7 b6 d7 d6 a1 f6xa1 a4 b2 g7",
            "d6",
            IllegalMove::InMill.into(),
        ),
        ("", "a7 b6 d7 d6 g7", "a7", IllegalMove::NoEnemyThere.into()),
        (SLIDING, "", "g1", Refusal::PickUpFirst),
        (SLIDING, "", "b6", IllegalMove::OpponentsMan.into()),
        (SLIDING, "g4", "a1", IllegalMove::NotAdjacent.into()),
        (stuck, "", "a7", Refusal::Stuck),
        ("opponent=easy", "d6", "f4", Refusal::NotYourTurn),
    ] {
        let mut table = Table::new(query);
        let before = table.play(moves).session.clone();
        assert_eq!(table.tap(name).notices.last(), Some(&Notice::Refused(why)));
        assert_eq!(table.session, before);
    }
}

#[test]
fn a_man_is_picked_up_exchanged_and_put_back() {
    let mut table = Table::new(SLIDING);
    assert_eq!(names(&table, table.session.view().legal()), "d7 e4 g4");
    let view = table.play("e4 g4").session.view();
    assert_eq!(view.selected, Some(table.point("g4")));
    assert_eq!(names(&table, view.targets), "g7 f4 g1");
    assert_eq!(table.play("g4").session.view().selected, None);
    assert_eq!(
        table.play("g4").send(Event::Cancel).session.view().selected,
        None
    );
}

#[test]
fn a_closed_mill_is_shown_with_the_men_that_may_be_taken() {
    let mut table = Table::new("");
    let view = table
        .play(BEFORE_MILL)
        .play("g7")
        .send(Event::Cancel)
        .session
        .view();
    assert_eq!(names(&table, view.men[0]), "a7 d7 g7");
    assert_eq!(names(&table, view.mill), "a7 d7 g7");
    assert_eq!(names(&table, view.legal()), "b6 d6");
    assert_eq!(view.hands, [6, 7]);
    assert_eq!(table.play("d6").session.view().captured, [0, 1]);
}

#[test]
fn in_lasker_a_tap_places_unless_a_man_is_picked_up() {
    assert_eq!(
        Table::new("variant=lasker").play("d6 f4 d6 d7 b4").moves(),
        "d6 f4 d6-d7 b4"
    );
}

#[test]
fn a_drag_makes_the_step_and_leaves_the_capture() {
    let mut table = Table::new(SLIDING);
    let (from, to) = (table.point("g4"), table.point("g7"));
    table.send(Event::PickUp(from)).send(Event::PickUp(from));
    assert_eq!(table.session.view().selected, Some(from));
    assert_eq!(
        table
            .send(Event::Drag {
                from: Some(from),
                to
            })
            .play("b6")
            .moves(),
        "g4-g7xb6"
    );
}

#[test]
fn a_move_is_typed_whole_or_in_parts() {
    for parts in [
        &["g4-g7xb6"][..],
        &["G4 G7 × B6"],
        &["g4g7", "xb6"],
        &["g4", "g7", "b6"],
        &["g4-g7", "g4-g7xb6"],
    ] {
        let mut table = Table::new(SLIDING);
        for &part in parts {
            table.send(Event::Typed(part.into()));
        }
        assert_eq!(table.moves(), "g4-g7xb6", "{parts:?}");
    }
    for (text, why) in [
        ("é1é", Refusal::Text(MoveTextError::Malformed)),
        ("d4", MoveTextError::NoSuchPoint("d4".into()).into()),
        ("xb6", IllegalMove::NoMill.into()),
        ("g4-g7xg1", IllegalMove::NoEnemyThere.into()),
    ] {
        let mut table = Table::new(SLIDING);
        assert_eq!(
            table.send(Event::Typed(text.into())).notices,
            [Notice::Refused(why)]
        );
        assert_eq!(table.moves(), "");
    }
}
