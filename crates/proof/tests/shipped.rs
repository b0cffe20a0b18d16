//! The shipped files against the record of their proof, and the engine against the rule that was proved.

use std::{collections::HashSet, sync::LazyLock};

use merels_engine::{
    Engine, Game, Level, Limit, Move, NoClock, Position, Rng, Rules, Side, Symmetry, Variant,
    knowledge::{File, network::Network, unbeatable::Decision},
};
use merels_proof::{Files, Flaw, check_club_endings};

static FILES: LazyLock<Files> = LazyLock::new(|| Files::read(merels_knowledge::bytes).unwrap());

fn unbeatable() -> Engine {
    let mut engine = Engine::new();
    merels_knowledge::teach_for(&mut engine, Level::UNBEATABLE, Variant::Nine);
    engine
}

fn choice(engine: &mut Engine, game: &Game, level: Level, seed: u64) -> Move {
    let analysis = engine.choose(game, level, Limit::Nodes(2_000), seed, &mut NoClock);
    analysis.best_move().unwrap()
}

fn outcome_of(position: &Position, mv: Move) -> u64 {
    position.after(mv).canonical().0
}

/// The positions that the rule may move to, unless the club endings have taken over.
fn outcomes(position: &Position) -> Option<HashSet<u64>> {
    match FILES.rule().decide(position) {
        Decision::Play(moves) => Some(moves.iter().map(|&mv| outcome_of(position, mv)).collect()),
        Decision::Known(_) => None,
    }
}

#[test]
fn the_files_and_the_choices_are_those_that_were_proved() {
    let (record, today) = (include_str!("../proved.txt"), FILES.fingerprint());
    assert!(
        record.starts_with(&today) && record.ends_with("lost in none\n"),
        "Unbeatable has changed, and needs a new proof; see docs/contributing/extending.md\n{today}"
    );
}

#[test]
fn the_engine_keeps_to_the_rule_however_the_board_is_turned_and_then_to_the_value() {
    let (mut engine, mut lines) = (unbeatable(), HashSet::new());
    for seed in 0..60 {
        let (side, opponent) = (
            Side::BOTH[seed as usize % 2],
            Level::LADDER[seed as usize / 6],
        );
        let first = Side::BOTH[seed as usize / 2 % 2];
        let mut game = Game::from(Position::start_with(Variant::Nine.into(), first));
        while game.outcome().is_none() {
            let position = *game.position();
            if position.turn() != side {
                game.play(choice(&mut engine, &game, opponent, seed))
                    .unwrap();
                continue;
            }
            let mv = choice(&mut engine, &game, Level::UNBEATABLE, seed);
            game.play(mv).unwrap();
            if let Some(allowed) = outcomes(&position) {
                assert!(allowed.contains(&outcome_of(&position, mv)), "{position}");
                for symmetry in Symmetry::all() {
                    assert_eq!(outcomes(&position.transformed(symmetry)).unwrap(), allowed);
                }
            } else if game.outcome().is_none() {
                let kept = engine.known_value(game.position()).map(|value| -value);
                assert_eq!(kept, engine.known_value(&position), "{position}");
            }
        }
        assert_ne!(game.outcome().unwrap().winner, Some(!side));
        lines.insert(game.moves()[..4].to_vec());
    }
    assert!(lines.len() > 50, "{}", lines.len());
}

#[test]
fn it_opens_in_ways_that_are_not_symmetric() {
    let start = Position::start(Variant::Nine.into());
    assert!(outcomes(&start).unwrap().len() > 1);
}

#[test]
fn outside_the_proof_it_plays_as_master() {
    let nine = Rules::from(Variant::Nine);
    // White has left the rule by the time it has placed four men at random.
    let mut strayed = Game::new(nine);
    let mut rng = Rng::new(1);
    for _ in 0..8 {
        let mv = rng.pick(&strayed.position().legal_moves()).unwrap();
        strayed.play(mv).unwrap();
    }
    let handicap = Position::parse(nine, ".../.../.../....../.../.../... w 9 7").unwrap();
    let no_flying = Game::new(Rules {
        flying: false,
        ..nine
    });
    let set_up = Game::from(*strayed.position());
    let mut engine = unbeatable();
    for game in [
        strayed,
        set_up,
        handicap.into(),
        no_flying,
        Game::new(Variant::Lasker.into()),
    ] {
        let [own, masters] = [Level::UNBEATABLE, Level::MASTER]
            .map(|level| engine.choose(&game, level, Limit::Nodes(2_000), 1, &mut NoClock));
        assert_eq!(own, masters);
    }
}

#[test]
fn the_smallest_club_endings_follow_from_the_rules_but_not_with_another_network() {
    let check = |network| check_club_endings(Variant::Nine.into(), network, &FILES.club, 4, |_| ());
    assert!(check(&FILES.network).unwrap() > 4_000_000);
    let (_, weights) = File::unwrap(merels_knowledge::bytes(File::LaskerNetwork)).unwrap();
    let other = Network::new(&weights).unwrap();
    assert!(matches!(check(&other), Err(Flaw::WrongEnding(_))));
}
