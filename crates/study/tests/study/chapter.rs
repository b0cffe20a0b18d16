use merels_coach::{Finding, Question, Topic, find};
use merels_engine::{Engine, NoClock, Outcome, Reason, Rng, Score, Side, Value, Variant};
use merels_game::{LinkError, position_query};
use merels_study::{Action, Chapter, TreeEntry, WalkthroughStage};

use crate::position;

fn analysis(query: &str) -> Chapter {
    Chapter::open(query).unwrap()
}

fn play(chapter: &mut Chapter, moves: &str) {
    for text in moves.split_whitespace() {
        chapter.act(Action::Typed(text.into())).unwrap();
    }
}

fn review(query: &str) -> Chapter {
    analysis(query).into_review()
}

fn answer(engine: &mut Engine, question: &Question) -> Finding {
    find(engine, question, &mut NoClock, &mut |_| {}).unwrap()
}

/// Answers one question, as the worker would.
fn consult(chapter: &mut Chapter) {
    let question = chapter.question().unwrap();
    chapter.learn(&question, answer(&mut Engine::new(), &question));
}

fn written(chapter: &Chapter) -> String {
    let tree = chapter.tree();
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
    position_query(&position(Variant::Nine, white, black, hand))
}

#[test]
fn side_lines_are_kept_nested_and_deleted_but_the_game_is_not() {
    let mut chapter = analysis("moves=d6,f4,b4");
    chapter.act(Action::Go(1)).unwrap();
    play(&mut chapter, "d2 a7 a1");
    chapter.act(Action::Go(4)).unwrap();
    play(&mut chapter, "g7");
    chapter.act(Action::Go(1)).unwrap();
    play(&mut chapter, "f4 b4 d2");
    assert_eq!(written(&chapter), "d6 f4 ( d2 a7 ( g7 ) a1 ) b4 d2");
    assert_eq!([2, 4].map(|node| chapter.tree().sibling(node)), [4, 2]);

    for node in [5, 2] {
        chapter.act(Action::Go(node)).unwrap();
        chapter.act(Action::Delete).unwrap();
    }
    assert_eq!(written(&chapter), "d6 f4 ( d2 g7 ) b4 d2");
}

#[test]
fn an_address_of_the_first_release_opens() {
    let query = "variant=nine&moves=d6,f4&lines=1.d2,3.a7,2.b4&at=4";
    let chapter = analysis(query);
    assert_eq!(
        (written(&chapter), chapter.at()),
        ("d6 f4 ( d2 a7 ) b4".into(), 4)
    );
    assert_eq!(chapter.query(), query);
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
            matches!(Chapter::open(query), Err(LinkError::Field(error)) if error.name == field),
            "{query}"
        );
    }
}

#[test]
fn whatever_a_player_does_the_address_opens_the_same_study() {
    for variant in Variant::ALL {
        let (mut chapter, mut rng) = (analysis(&format!("variant={}", variant.id())), Rng::new(7));
        let points: Vec<_> = variant.board().points().collect();
        for _ in 0..1500 {
            let action = match rng.below(100) {
                0 => Action::Delete,
                1 => Action::Go(rng.below(chapter.tree().last() + 3)),
                2..5 => Action::Cancel,
                _ => Action::Tap(rng.pick(&points).unwrap()),
            };
            let before = (chapter.view(), chapter.query());
            if chapter.act(action).is_err() {
                assert_eq!((chapter.view(), chapter.query()), before);
            }
        }
        let again = analysis(&chapter.query());
        assert!(chapter.tree().last() > 10);
        assert_eq!(
            (written(&again), again.game()),
            (written(&chapter), chapter.game())
        );
    }
}

#[test]
fn every_step_and_every_capture_gets_a_label() {
    let mut chapter = analysis(&query("a7 d7 g4 c3", "b2 e5 d1 f6", 0));
    consult(&mut chapter);
    let labels = chapter.labels();
    assert_eq!(labels.len(), 8);
    assert!(labels.iter().all(|label| label.toward.is_some()));
    play(&mut chapter, "g4");
    assert_eq!(chapter.labels().len(), 3);
    play(&mut chapter, "g7");
    let captures = chapter.labels().iter().map(|label| label.point).collect();
    assert_eq!(chapter.view().capturable, captures);
}

#[test]
fn a_man_that_flies_has_the_value_of_its_best_flight() {
    let mut chapter = analysis(&query("a7 d7 c3", "b2 d2 e5", 0));
    consult(&mut chapter);
    let labels = chapter.labels();
    assert_eq!(
        (labels.len(), labels[0].score, chapter.score()),
        (3, Score::WinIn(1), Some(Score::WinIn(1)))
    );
    play(&mut chapter, "c3");
    assert_eq!(chapter.labels().len(), 18);
}

#[test]
fn the_search_deepens_pauses_and_ignores_an_answer_about_another_position() {
    let mut chapter = analysis("");
    let stale = chapter.question().unwrap();
    play(&mut chapter, "d6");
    chapter.learn(&stale, answer(&mut Engine::new(), &stale));
    assert_eq!(chapter.analysis(), None);

    let mut limits = Vec::new();
    while let Some(question) = chapter.question() {
        let Topic::Moves(nodes) = question.topic else {
            panic!()
        };
        let exhausted = merels_engine::Analysis {
            nodes: nodes.into(),
            ..Default::default()
        };
        chapter.learn(&question, Finding::Analysis(exhausted));
        limits.push(nodes);
    }
    assert!(limits.len() > 1 && limits.is_sorted() && chapter.can_go_deeper());
    chapter.act(Action::Deeper).unwrap();
    assert!(
        matches!(chapter.question().unwrap().topic, Topic::Moves(nodes) if Some(&nodes) > limits.last())
    );
}

#[test]
fn a_blocked_side_passes_by_itself_where_that_is_the_rule() {
    let rules = merels_engine::Rules {
        when_blocked: merels_engine::WhenBlocked::Passes,
        ..Variant::Nine.into()
    };
    let query = position_query(&position(rules, "d7 a4 g4 d2", "a7 g7 a1 g1", 0));
    let mut chapter = analysis(&query);
    play(&mut chapter, "d2-d1");
    assert_eq!(written(&chapter), "d2-d1 pass");
}

#[test]
fn trying_again_keeps_the_answer_secret_and_accepts_any_move_that_keeps_the_value() {
    let mut chapter = review(&(query("a7 d7 c3", "b2 d2 e5", 0) + "&moves=c3-c4"));
    chapter.act(Action::Halt(true)).unwrap();
    assert_eq!(chapter.question(), None);
    chapter.act(Action::Halt(false)).unwrap();
    consult(&mut chapter);
    let stage = |chapter: &Chapter| chapter.walkthrough().unwrap().1.stage.clone();
    assert_eq!(stage(&chapter), WalkthroughStage::Noticed);

    chapter.act(Action::ShowValues(true)).unwrap();
    chapter.act(Action::TryAgain).unwrap();
    assert_eq!(
        (chapter.at(), chapter.question(), chapter.labels()),
        (0, None, vec![])
    );
    play(&mut chapter, "c3-e3");
    consult(&mut chapter);
    assert!(
        matches!(stage(&chapter), WalkthroughStage::Missed(line) if line.score.value() == Value::Loss)
    );

    for victim in ["b2", "d2", "e5"] {
        chapter.act(Action::TryAgain).unwrap();
        play(&mut chapter, &format!("c3-g7x{victim}"));
        if matches!(stage(&chapter), WalkthroughStage::Checking(_)) {
            consult(&mut chapter);
        }
        assert!(matches!(stage(&chapter), WalkthroughStage::Found(_)));
    }

    chapter.act(Action::Reveal).unwrap();
    let played = chapter.turning_points()[0].played.clone();
    chapter
        .act(Action::Follow(
            0,
            [vec![played.first], played.continuation].concat(),
            1,
        ))
        .unwrap();
    assert_eq!(
        (chapter.at(), stage(&chapter)),
        (1, WalkthroughStage::Revealed)
    );
}

#[test]
fn an_end_off_the_board_is_told_at_the_last_position_only() {
    let mut chapter = analysis("moves=d6,f4&result=0-1&reason=resignation");
    let resigned = Outcome::win(Side::Black, Reason::Resignation);
    assert_eq!(chapter.outcome(), Some(resigned));
    play(&mut chapter, "b4");
    assert_eq!(chapter.outcome(), None);
    chapter.act(Action::Go(1)).unwrap();
    assert_eq!(chapter.outcome(), None);
}

#[test]
fn the_line_that_was_played_is_the_games_own() {
    let moves = ["a7", "b4", "g1", "a4", "c3", "c4xa7"];
    let mut chapter = review(&format!("moves={}", moves.join(",")));
    let question = chapter.question().unwrap();
    let engine = &mut merels_knowledge::engine(Variant::Nine);
    chapter.learn(&question, answer(engine, &question));
    assert!(!chapter.turning_points().is_empty());
    for turn in chapter.turning_points() {
        let line = chapter.as_played(turn);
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
        let mut chapter = review(&link);
        let question = chapter.question().unwrap();
        let finding = answer(engine, &question);
        chapter.learn(&question, finding);
        let mut nodes = Vec::from_iter(chapter.first_turning_point());
        chapter.act(Action::Go(nodes[0])).unwrap();
        while let Some(node) = chapter
            .next_turning_point()
            .filter(|it| !nodes.contains(it))
        {
            chapter.act(Action::Go(node)).unwrap();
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
        let mut chapter = analysis(&format!("moves={moves}"));
        let question = chapter.question().unwrap();
        let finding = answer(engine, &question);
        chapter.learn(&question, finding.clone());
        assert_eq!(chapter.score(), Some(Score::Draw), "{moves}");
        assert!(matches!(&finding, Finding::KnownDraw(found) if Some(found) == chapter.analysis()));
        let to = chapter.analysis().unwrap().best_move().unwrap().to();
        assert!(best.is_none_or(|count| Variant::Nine.board().neighbours(to).len() == count));
    }
}

#[test]
fn a_line_from_a_position_that_is_gone_is_ignored() {
    let mut chapter = analysis("lines=0.d6&at=1");
    let reply = chapter.game().position().legal_moves()[0];
    chapter.act(Action::Delete).unwrap();
    chapter.act(Action::Follow(1, vec![reply], 1)).unwrap();
    assert_eq!((chapter.at(), chapter.tree().last()), (0, 0));
}
