use merels_coach::{Action, Study, Topic, TreeEntry, WalkthroughStage, answer};
use merels_engine::{Engine, NoClock, Outcome, Reason, Rng, Score, Side, Value, Variant};
use merels_game::{LinkError, position_link, protocol::from_bytes};

use crate::position;

fn analysis(query: &str) -> Study {
    Study::open(query, false).unwrap()
}

fn play(study: &mut Study, moves: &str) {
    for text in moves.split_whitespace() {
        study.act(Action::Typed(text.into())).unwrap();
    }
}

/// Answers one question, as the worker would.
fn consult(study: &mut Study) {
    let question = study.question().unwrap();
    study.hear(
        &question,
        &answer(&mut Engine::new(), &question, &mut NoClock, &mut |_| {}).unwrap(),
    );
}

fn written(study: &Study) -> String {
    let tree = study.tree();
    let word = |entry| match entry {
        TreeEntry::Move(node) => tree.move_to(node).unwrap().text(tree.position(0).board()),
        TreeEntry::Open => "(".into(),
        TreeEntry::Close => ")".into(),
    };
    tree.entries()
        .into_iter()
        .map(word)
        .collect::<Vec<_>>()
        .join(" ")
}

fn query(white: &str, black: &str, hand: u8) -> String {
    position_link(&position(Variant::Nine, white, black, hand))
        .split_once('?')
        .unwrap()
        .1
        .into()
}

#[test]
fn side_lines_are_kept_nested_and_deleted_but_the_game_is_not() {
    let mut study = analysis("moves=d6,f4,b4");
    study.act(Action::Go(1)).unwrap();
    play(&mut study, "d2 a7 a1");
    study.act(Action::Go(4)).unwrap();
    play(&mut study, "g7");
    study.act(Action::Go(1)).unwrap();
    play(&mut study, "f4 b4 d2");
    assert_eq!(written(&study), "d6 f4 ( d2 a7 ( g7 ) a1 ) b4 d2");
    assert_eq!([2, 4].map(|node| study.tree().sibling(node)), [4, 2]);

    for node in [5, 2] {
        study.act(Action::Go(node)).unwrap();
        study.act(Action::Delete).unwrap();
    }
    assert_eq!(written(&study), "d6 f4 ( d2 g7 ) b4 d2");
}

#[test]
fn an_address_of_the_first_release_opens() {
    let query = "variant=nine&moves=d6,f4&lines=1.d2,3.a7,2.b4&at=4";
    let study = analysis(query);
    assert_eq!(
        (written(&study), study.at()),
        ("d6 f4 ( d2 a7 ) b4".into(), 4)
    );
    assert_eq!(study.query(), query);
}

#[test]
fn a_bad_address_names_its_field() {
    for (query, field) in [
        ("lines=1.d6", "lines"),
        ("lines=0.d6,1.d6", "lines"),
        ("lines=d6", "lines"),
        ("at=1", "at"),
        ("at=-1", "at"),
        ("for=green", "for"),
    ] {
        assert!(
            matches!(Study::open(query, false), Err(LinkError::Field(error)) if error.name == field),
            "{query}"
        );
    }
}

#[test]
fn whatever_a_player_does_the_address_opens_the_same_study() {
    for variant in Variant::ALL {
        let (mut study, mut rng) = (analysis(&format!("variant={}", variant.id())), Rng::new(7));
        let points: Vec<_> = variant.board().points().collect();
        for _ in 0..1500 {
            let action = match rng.below(100) {
                0 => Action::Delete,
                1 => Action::Go(rng.below(study.tree().last() + 3)),
                2..5 => Action::Cancel,
                _ => Action::Tap(rng.pick(&points).unwrap()),
            };
            let before = (study.view(), study.query());
            if study.act(action).is_err() {
                assert_eq!((study.view(), study.query()), before);
            }
        }
        let again = analysis(&study.query());
        assert!(study.tree().last() > 10);
        assert_eq!(
            (written(&again), again.game()),
            (written(&study), study.game())
        );
    }
}

#[test]
fn every_step_and_every_capture_gets_a_label() {
    let mut study = analysis(&query("a7 d7 g4 c3", "b2 e5 d1 f6", 0));
    consult(&mut study);
    let labels = study.labels();
    assert_eq!(labels.len(), 8);
    assert!(labels.iter().all(|label| label.toward.is_some()));
    play(&mut study, "g4");
    assert_eq!(study.labels().len(), 3);
    play(&mut study, "g7");
    let captures = study.labels().iter().map(|label| label.point).collect();
    assert_eq!(study.view().capturable, captures);
}

#[test]
fn a_man_that_flies_has_the_value_of_its_best_flight() {
    let mut study = analysis(&query("a7 d7 c3", "b2 d2 e5", 0));
    consult(&mut study);
    let labels = study.labels();
    assert_eq!(
        (labels.len(), labels[0].score, study.score()),
        (3, Score::WinIn(1), Some(Score::WinIn(1)))
    );
    play(&mut study, "c3");
    assert_eq!(study.labels().len(), 18);
}

#[test]
fn the_search_deepens_pauses_and_ignores_an_answer_about_another_position() {
    let mut study = analysis("");
    let stale = study.question().unwrap();
    play(&mut study, "d6");
    study.hear(
        &stale,
        &answer(&mut Engine::new(), &stale, &mut NoClock, &mut |_| {}).unwrap(),
    );
    assert_eq!(study.analysis(), None);

    let mut limits = Vec::new();
    while let Some(question) = study.question() {
        let Topic::Moves(nodes) = question.topic else {
            panic!()
        };
        let exhausted = merels_engine::Analysis {
            nodes: nodes.into(),
            ..Default::default()
        };
        study.hear(&question, &merels_game::protocol::to_bytes(&exhausted));
        limits.push(nodes);
    }
    assert!(limits.len() > 1 && limits.is_sorted() && study.can_go_deeper());
    study.act(Action::Deeper).unwrap();
    assert!(
        matches!(study.question().unwrap().topic, Topic::Moves(nodes) if Some(&nodes) > limits.last())
    );
}

#[test]
fn a_blocked_side_passes_by_itself_where_that_is_the_rule() {
    let rules = merels_engine::Rules {
        when_blocked: merels_engine::WhenBlocked::Passes,
        ..Variant::Nine.into()
    };
    let link = position_link(&position(rules, "d7 a4 g4 d2", "a7 g7 a1 g1", 0));
    let mut study = analysis(link.split_once('?').unwrap().1);
    play(&mut study, "d2-d1");
    assert_eq!(written(&study), "d2-d1 pass");
}

#[test]
fn trying_again_keeps_the_answer_secret_and_accepts_any_move_that_keeps_the_value() {
    let mut study =
        Study::open(&(query("a7 d7 c3", "b2 d2 e5", 0) + "&moves=c3-c4"), true).unwrap();
    study.act(Action::Halt(true)).unwrap();
    assert_eq!(study.question(), None);
    study.act(Action::Halt(false)).unwrap();
    consult(&mut study);
    let stage = |study: &Study| study.walkthrough().unwrap().1.stage.clone();
    assert_eq!(stage(&study), WalkthroughStage::Noticed);

    study.act(Action::Marks(true)).unwrap();
    study.act(Action::TryAgain).unwrap();
    assert_eq!(
        (study.at(), study.question(), study.labels()),
        (0, None, vec![])
    );
    play(&mut study, "c3-e3");
    consult(&mut study);
    assert!(
        matches!(stage(&study), WalkthroughStage::Missed(line) if line.score.value() == Value::Loss)
    );

    for victim in ["b2", "d2", "e5"] {
        study.act(Action::TryAgain).unwrap();
        play(&mut study, &format!("c3-g7x{victim}"));
        if matches!(stage(&study), WalkthroughStage::Checking(_)) {
            consult(&mut study);
        }
        assert!(matches!(stage(&study), WalkthroughStage::Found(_)));
    }

    study.act(Action::Reveal).unwrap();
    let played = study.turning_points()[0].played.clone();
    study
        .act(Action::Follow(
            0,
            [vec![played.first], played.continuation].concat(),
            1,
        ))
        .unwrap();
    assert_eq!((study.at(), stage(&study)), (1, WalkthroughStage::Revealed));
}

#[test]
fn an_end_off_the_board_is_told_at_the_last_position_only() {
    let mut study = analysis("moves=d6,f4&result=0-1&reason=resignation");
    let resigned = Outcome::win(Side::Black, Reason::Resignation);
    assert_eq!(study.outcome(), Some(resigned));
    play(&mut study, "b4");
    assert_eq!(study.outcome(), None);
    study.act(Action::Go(1)).unwrap();
    assert_eq!(study.outcome(), None);
}

#[test]
fn the_line_that_was_played_is_the_games_own() {
    let moves = ["a7", "b4", "g1", "a4", "c3", "c4xa7"];
    let mut study = Study::open(&format!("moves={}", moves.join(",")), true).unwrap();
    let question = study.question().unwrap();
    let engine = &mut merels_knowledge::engine(Variant::Nine);
    study.hear(
        &question,
        &answer(engine, &question, &mut NoClock, &mut |_| {}).unwrap(),
    );
    assert!(!study.turning_points().is_empty());
    for turn in study.turning_points() {
        let line = study.as_played(turn);
        let shown = [line.first].into_iter().chain(line.continuation);
        let shown: Vec<_> = shown.map(|mv| mv.text(Variant::Nine.board())).collect();
        assert_eq!(shown, moves[turn.ply..]);
    }
}

#[test]
fn a_review_for_one_player_leads_through_that_players_turning_points() {
    let engine = &mut merels_knowledge::engine(Variant::Nine);
    let mut stops = |fields: &str| {
        let link = query("a7 d7 c3", "b2 d2 e5", 0) + fields;
        let mut study = Study::open(&link, true).unwrap();
        let question = study.question().unwrap();
        let finding = answer(engine, &question, &mut NoClock, &mut |_| {}).unwrap();
        study.hear(&question, &finding);
        let mut nodes = Vec::from_iter(study.first_turning_point());
        study.act(Action::Go(nodes[0])).unwrap();
        while let Some(node) = study.next_turning_point().filter(|it| !nodes.contains(it)) {
            study.act(Action::Go(node)).unwrap();
            nodes.push(node);
        }
        nodes
    };
    // Each side could fly into a mill and win, and does not.
    assert_eq!(stops("&moves=c3-c4,e5-e4"), [1, 2]);
    assert_eq!(stops("&moves=c3-c4,e5-e4&for=white"), [1]);
    assert_eq!(stops("&moves=c3-c4,e5-e4&for=black"), [2]);
    assert_eq!(stops("&moves=c3-c4&for=black"), [1]);
}

#[test]
fn a_draw_that_the_openings_know_is_proved_and_its_best_move_is_the_one_taught() {
    let engine = &mut merels_knowledge::engine(Variant::Nine);
    // In the second position most moves lose, and in the third the moves are only estimated.
    for (moves, best) in [
        ("", Some(4)),
        ("d6,d5,b6", None),
        ("d6,f4,d2,b4,g4,d7,a4", None),
    ] {
        let mut study = analysis(&format!("moves={moves}"));
        let question = study.question().unwrap();
        let bytes = answer(engine, &question, &mut NoClock, &mut |_| {}).unwrap();
        study.hear(&question, &bytes);
        assert_eq!(study.score(), Some(Score::Draw), "{moves}");
        assert_eq!(from_bytes(&bytes).as_ref(), study.analysis());
        let to = study.analysis().unwrap().best_move().unwrap().to();
        assert!(best.is_none_or(|count| Variant::Nine.board().neighbours(to).len() == count));
    }
}

#[test]
fn a_line_from_a_position_that_is_gone_is_ignored() {
    let mut study = analysis("lines=0.d6&at=1");
    let reply = study.game().position().legal_moves()[0];
    study.act(Action::Delete).unwrap();
    study.act(Action::Follow(1, vec![reply], 1)).unwrap();
    assert_eq!((study.at(), study.tree().last()), (0, 0));
}
