//! The exact values of the opening. They fail here if the network changes without them.

use std::collections::BTreeMap;

use merels_engine::{Game, Level, Limit, NoClock, Position, Rng, Score, Value, Variant};
use merels_knowledge::engine;

fn after_random(placements: usize, rng: &mut Rng) -> Position {
    (0..placements).fold(Position::start(Variant::Nine.into()), |position, _| {
        position.after(rng.pick(&position.legal_moves()).unwrap())
    })
}

#[test]
fn the_published_counts_after_four_placements_hold() {
    let engine = engine(Variant::Nine);
    let mut classes = BTreeMap::from([(0, Position::start(Variant::Nine.into()))]);
    for _ in 0..4 {
        let after = |position: Position| {
            let moves = position.legal_moves().into_iter();
            moves.map(move |mv| position.after(mv))
        };
        let next = classes.into_values().flat_map(after);
        classes = next.map(|next| (next.canonical().0, next)).collect();
    }
    let counts = [Value::Win, Value::Draw, Value::Loss].map(|value| {
        let values = classes.values().map(|it| engine.opening_value(it));
        values.filter(|&found| found == Some(value)).count()
    });
    assert_eq!(counts, [532, 3641, 27]);
}

#[test]
fn each_value_follows_from_those_after_the_moves() {
    let (engine, mut rng) = (engine(Variant::Nine), Rng::new(1));
    for placements in (0..7).cycle().take(14_000) {
        let position = after_random(placements, &mut rng);
        let moves = position.legal_moves().into_iter();
        let worths = moves.map(|mv| -engine.opening_value(&position.after(mv)).unwrap());
        assert_eq!(engine.opening_value(&position), worths.max(), "{position}");
    }
    assert_eq!(engine.opening_value(&after_random(8, &mut rng)), None);
}

#[test]
fn master_and_the_analysis_follow_them_without_a_search() {
    let (mut engine, mut rng) = (engine(Variant::Nine), Rng::new(2));
    for _ in 0..200 {
        let position = after_random(6, &mut rng);
        let (game, value) = (Game::from(position), engine.opening_value(&position));
        let choice = engine.choose(&game, Level::MASTER, Limit::Depth(1), 1, &mut NoClock);
        let next = position.after(choice.best_move().unwrap());
        assert_eq!(engine.opening_value(&next).map(|value| -value), value);
        let lines = engine.analyse(&game, Limit::Depth(1), &mut NoClock).lines;
        assert_eq!(Some(lines[0].score.value()), value);
        for line in lines {
            let worth = -engine.opening_value(&position.after(line.first)).unwrap();
            assert_eq!(line.score, Score::of_unknown_length(worth));
        }
    }
}

#[test]
fn the_best_move_of_the_last_known_position_has_its_value() {
    let (mut engine, mut rng) = (engine(Variant::Nine), Rng::new(3));
    for _ in 0..200 {
        let position = after_random(7, &mut rng);
        let lines = engine
            .analyse(&position.into(), Limit::Depth(1), &mut NoClock)
            .lines;
        assert_eq!(
            Some(lines[0].score.value()),
            engine.opening_value(&position)
        );
    }
}
