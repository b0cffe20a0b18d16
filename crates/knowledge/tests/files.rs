//! The shipped files, and what the engine makes of damaged ones.

use merels_engine::{
    Engine, Game, Level, Limit, NoClock, Position, Rules, Score, Variant,
    knowledge::{File, KnowledgeError},
};
use merels_knowledge::{bytes, engine};

#[test]
fn each_file_is_what_its_name_says_and_all_fit_the_budget() {
    for &file in File::ALL {
        assert_eq!(Engine::new().learn(bytes(file)), Ok(file));
    }
    let on_demand = [File::ClubEndings, File::UnbeatableBans];
    let needed = File::ALL.iter().filter(|file| !on_demand.contains(file));
    assert!(needed.map(|&file| bytes(file).len()).sum::<usize>() <= 3_000_000);
    assert!(on_demand.iter().all(|&file| bytes(file).len() <= 4_000_000));
}

#[test]
fn a_damaged_file_is_refused_and_teaches_nothing() {
    let whole = bytes(File::SixEndings);
    let mut flipped = whole.to_vec();
    flipped[1000] ^= 1;
    let mut engine = Engine::new();
    for (bytes, error) in [
        (b"<!doctype html>".to_vec(), KnowledgeError::Foreign),
        (whole[..7].to_vec(), KnowledgeError::Damaged),
        (whole[..whole.len() - 1].to_vec(), KnowledgeError::Damaged),
        (flipped, KnowledgeError::Damaged),
        (
            File::NineNetwork.wrap(&whole[8..whole.len() - 4]),
            KnowledgeError::Damaged,
        ),
    ] {
        assert_eq!(engine.learn(&bytes), Err(error));
    }
    assert!(!engine.knows(Variant::Six));
}

#[test]
fn the_endings_prove_results_only_under_the_rules_that_they_were_solved_for() {
    let mut engine = engine(Variant::Six);
    let mut score = |rules: Rules| {
        engine
            .evaluate(&Game::new(rules), Limit::Depth(2), &mut NoClock)
            .lines[0]
            .score
    };
    assert_eq!(score(Variant::Six.into()), Score::Draw);
    assert!(
        !score(Rules {
            flying: true,
            ..Variant::Six.into()
        })
        .is_proved()
    );
}

#[test]
fn a_win_that_the_move_limit_could_spoil_is_not_called_proved() {
    let mut engine = engine(Variant::Nine);
    let mut score = |quiet: u8| {
        let position = Position::parse(
            Variant::Nine.into(),
            &format!(".../W../.../.B..../.W./W.B/..B w 0 0 {quiet}"),
        )
        .unwrap();
        engine
            .evaluate(&position.into(), Limit::Depth(2), &mut NoClock)
            .lines[0]
            .score
    };
    assert_eq!(score(0), Score::WinIn(15));
    assert!(!matches!(score(95), Score::WinIn(_)));
}

#[test]
fn the_book_opens_in_several_ways() {
    let (mut engine, game) = (engine(Variant::Nine), Game::new(Variant::Nine.into()));
    let mut firsts: Vec<_> = (0..20)
        .map(|seed| {
            engine
                .choose(&game, Level::MASTER, Limit::Untimed, seed, &mut NoClock)
                .best_move()
        })
        .collect();
    firsts.sort();
    firsts.dedup();
    assert!(firsts.len() >= 4, "{firsts:?}");
}
