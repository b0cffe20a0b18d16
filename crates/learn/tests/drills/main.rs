//! The endgame drills, played as the page plays them, with the shipped files.

mod explanations;
mod table;

use std::collections::BTreeSet;

use merels_engine::{Engine, Move, NoClock, Position, Side, Value, Variant, knowledge::File};
use merels_learn::AttemptStage;
use merels_learn::drill::{Drill, DrillQuestion, LONGEST_WIN_PLIES, MOVES_TO_HOLD, Slip};
use table::{Table, engine, played_out};

fn drill(id: &str) -> Drill {
    Drill::find(id).unwrap()
}

#[test]
fn the_hints_finish_every_drill_as_soon_as_was_promised() {
    for &drill in Drill::all() {
        for (game, promised) in played_out(drill) {
            let start = game.start();
            assert_eq!(Side::BOTH.map(|side| start.total(side)), drill.men);
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            assert_eq!(winner, drill.is_to_win().then_some(Side::White));
            let most = promised.map_or(2 * MOVES_TO_HOLD, usize::from);
            // Only a search guides the end of a win with seven men, and it may take a longer way.
            assert!(game.moves().len() <= most || drill.men[0] == 7, "{start}");
            assert!(*promised <= Some(LONGEST_WIN_PLIES));
            assert!(game.outcome().is_some() || game.moves().len() == most);
        }
        let starts = played_out(drill)
            .iter()
            .map(|it| it.0.start().canonical().0);
        assert_eq!(BTreeSet::from_iter(starts).len(), played_out(drill).len());
    }
}

#[test]
fn neither_side_gives_up_value_in_them() {
    let engine = engine();
    for &drill in Drill::all() {
        let positions = played_out(drill).iter().flat_map(|it| it.0.positions());
        for position in positions.filter(|position| position.outcome().is_none()) {
            let value = engine.known_value(position).unwrap();
            let is_players = position.turn() == Side::White;
            assert_eq!(if is_players { value } else { -value }, drill.goal);
        }
    }
}

#[test]
fn a_move_that_gives_up_value_is_refused_at_once_and_can_be_taken_back() {
    let mut engine = engine();
    for &drill in Drill::all() {
        let mut table = Table::start(&mut engine, drill, 1);
        let start = *table.attempt.asked();
        let leaves = |mv| -table.engine.known_value(&start.after(mv)).unwrap();
        let mut moves = start.legal_moves().into_iter().map(|mv| (leaves(mv), mv));
        let Some((leaves, mv)) = moves.find(|(leaves, _)| *leaves < drill.goal) else {
            assert!(drill.is_to_win(), "nothing threatens the draw in {start}");
            continue;
        };
        assert_eq!(table.play(mv), Some(Slip::Leaves(leaves)));
        assert_eq!(table.attempt.stage(), AttemptStage::Wrong(mv));
        table.attempt.retry();
        assert_eq!(table.attempt.game().positions(), [start]);
        assert!(!table.attempt.is_flawless() && table.attempt.awaited().is_none());
    }
}

#[test]
fn a_win_that_the_move_limit_would_cut_short_is_refused() {
    let mut engine = engine();
    let drill = drill("4v3-win");
    let (game, plies) = &played_out(drill)[0];
    let mut slip_with = |plies_left: u16| {
        let mut setup = game.start().setup();
        setup.quiet_plies = 100 - plies_left;
        let late = setup.position(Variant::Nine.into()).unwrap();
        Table::at(&mut engine, drill, late).play(game.moves()[0])
    };
    assert_eq!(slip_with(plies.unwrap()), None);
    assert_eq!(slip_with(3), Some(Slip::TooSlow));
}

#[test]
fn going_to_and_fro_in_a_won_ending_is_refused_before_it_draws() {
    let mut engine = engine();
    let mut table = Table::start(&mut engine, drill("7v4-win"), 0);
    for _ in 0..50 {
        let game = table.attempt.game().clone();
        let times = |after: &Position| {
            game.positions()
                .iter()
                .filter(|it| it.repeats(after))
                .count()
        };
        let keeps = |after: &Position| table.engine.known_value(after) == Some(Value::Loss);
        let moves = game.position().legal_moves().into_iter();
        let idle = moves.filter(|&mv| mv.capture().is_none() && keeps(&game.position().after(mv)));
        let undoes = |mv: &Move| {
            game.moves()
                .iter()
                .rev()
                .nth(1)
                .is_some_and(|last| last.from() == mv.to() && last.to() == mv.from())
        };
        let mv = idle.max_by_key(|mv| (times(&game.position().after(*mv)), undoes(mv)));
        if let Some(slip) = table.play(mv.unwrap()) {
            assert_eq!(slip, Slip::Repeats);
            assert_eq!(table.attempt.game().outcome(), None);
            return;
        }
    }
    panic!("no position came back");
}

#[test]
fn only_the_endings_of_six_or_seven_men_need_the_large_file() {
    let mut engine = Engine::new();
    for &file in File::needed_for(Variant::Nine) {
        engine.learn(merels_knowledge::bytes(file)).unwrap();
    }
    for &drill in Drill::all() {
        if drill.further_file().is_none() {
            Table::start(&mut engine, drill, 0).finish();
        } else {
            let question = DrillQuestion {
                drill,
                seed: 0,
                turn: None,
            };
            assert_eq!(question.answer(&mut engine, &mut NoClock), None);
        }
    }
}
