//! The club endings: every position in which a side has three or four men.

use merels_engine::{
    Board, Engine, Game, Level, Limit, NoClock, Position, Rng, Rules, Score, Setup, Symmetry,
    Value, Variant, knowledge::File,
};
use merels_knowledge::engine;

fn random_position(men: [u8; 2], rng: &mut Rng) -> Position {
    let all = Board::THREE_SQUARES.all();
    let ours = all.subset(men[0], rng.below(all.count_subsets(men[0])));
    let free = all - ours;
    let theirs = free.subset(men[1], rng.below(free.count_subsets(men[1])));
    let setup = Setup {
        men: [ours, theirs],
        hands: [0, 0],
        ..Setup::default()
    };
    setup.position(Variant::Nine.into()).unwrap()
}

fn groups() -> impl Iterator<Item = [u8; 2]> {
    let all = (3..=9).flat_map(|ours| (3..=9).map(move |theirs| [ours, theirs]));
    all.filter(|&[ours, theirs]| ours.min(theirs) <= 4)
}

fn value(engine: &Engine, position: &Position) -> Value {
    match position.outcome() {
        Some(_) => Value::Loss,
        None => engine.known_value(position).unwrap(),
    }
}

/// A file that was made for another network fails this at once.
#[test]
fn every_value_follows_from_those_after_its_moves_and_holds_under_symmetry() {
    let (engine, mut rng) = (engine(Variant::Nine), Rng::new(1));
    for men in groups() {
        for symmetry in (0..50).flat_map(|_| Symmetry::all()) {
            let position = random_position(men, &mut rng);
            let worths =
                (position.legal_moves().into_iter()).map(|mv| -value(&engine, &position.after(mv)));
            let best = worths.max().unwrap_or(Value::Loss);
            assert_eq!(
                engine.known_value(&position.transformed(symmetry)),
                Some(best),
                "{position}"
            );
        }
    }
}

#[test]
fn nothing_is_known_of_five_against_five_or_under_other_rules() {
    let (mut engine, mut rng) = (engine(Variant::Nine), Rng::new(2));
    merels_knowledge::teach(&mut engine, Variant::Lasker);
    assert_eq!(engine.known_value(&random_position([5, 5], &mut rng)), None);
    let position = random_position([6, 4], &mut rng);
    let no_flying = Rules {
        flying: false,
        ..position.rules()
    };
    for rules in [no_flying, Variant::Lasker.into()] {
        let other = position.setup().position(rules).unwrap();
        assert_eq!(
            (engine.known_value(&other), File::wanted_in(&other)),
            (None, None)
        );
    }
}

#[test]
fn they_are_wanted_from_one_capture_away() {
    let wanted = |men| File::wanted_in(&random_position(men, &mut Rng::new(1)));
    assert_eq!(wanted([6, 6]), None);
    assert_eq!(wanted([9, 5]), Some(File::ClubEndings));
    assert_eq!(wanted([3, 8]), Some(File::ClubEndings));
    assert_eq!(
        File::wanted_in(&Position::start(Variant::Nine.into())),
        None
    );
}

#[test]
fn the_briefest_search_knows_what_every_move_is_worth_and_master_keeps_the_value() {
    let (mut engine, mut rng) = (engine(Variant::Nine), Rng::new(3));
    let mut of_unknown_length = 0;
    for men in groups().flat_map(|men| [men; 10]) {
        let game = Game::from(random_position(men, &mut rng));
        let position = game.position();
        for line in engine.analyse(&game, Limit::Depth(1), &mut NoClock).lines {
            let worth = -value(&engine, &position.after(line.first));
            assert!(
                line.score.is_exact() && line.score.value() == worth,
                "{position}: {line:?}"
            );
            of_unknown_length += usize::from(!line.score.is_proved());
        }
        let choice = engine.choose(&game, Level::MASTER, Limit::Nodes(1), 1, &mut NoClock);
        if let Some(mv) = choice.best_move() {
            assert_eq!(
                -value(&engine, &position.after(mv)),
                value(&engine, position),
                "{position}"
            );
        }
    }
    assert!(of_unknown_length > 100, "{of_unknown_length}");
}

#[test]
fn a_win_has_a_length_only_where_the_move_limit_leaves_time_for_it() {
    let (mut engine, mut rng) = (engine(Variant::Nine), Rng::new(4));
    let is_slow_win = |position: &Position| {
        let takes = |mv: &merels_engine::Move| mv.capture().is_some();
        engine.known_value(position) == Some(Value::Win)
            && !position.legal_moves().iter().any(takes)
    };
    let won = std::iter::repeat_with(|| random_position([7, 4], &mut rng))
        .find(is_slow_win)
        .unwrap();
    let mut score = |quiet_plies| {
        let position = Setup {
            quiet_plies,
            ..won.setup()
        }
        .position(won.rules())
        .unwrap();
        engine
            .evaluate(&position.into(), Limit::Depth(1), &mut NoClock)
            .lines[0]
            .score
    };
    assert!(matches!(score(0), Score::WinIn(_)));
    assert_eq!(score(80), Score::of_unknown_length(Value::Win));
    assert_eq!(score(99), Score::Draw);
}
