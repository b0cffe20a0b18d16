use merels_coach::{OwnGames, find};
use merels_engine::{Engine, NoClock, Symmetry, Value, Variant};
use merels_game::{SavedGame, position_query};
use merels_study::{Action, Chapter, Edit, Study};

use crate::random_game;

/// Answers the first search, and gives the progress that was heard.
fn search(chapter: &mut Chapter, engine: &mut Engine) -> Vec<u8> {
    let (question, mut heard) = (chapter.question().unwrap(), Vec::new());
    let finding = find(engine, &question, &mut NoClock, &mut |done| {
        heard.push(done)
    });
    chapter.learn(&question, finding.unwrap());
    heard
}

fn counted(query: &str, engine: &mut Engine) -> Chapter {
    let mut chapter = Chapter::open(query).unwrap();
    search(&mut chapter, engine);
    let question = chapter.replies_question().unwrap();
    chapter.learn_replies(&question, question.answer(engine, &mut NoClock));
    assert_eq!(chapter.replies_question(), None);
    chapter
}

#[test]
fn equal_moves_are_ranked_by_the_replies_that_are_known_to_lose() {
    let mut engine = merels_knowledge::engine(Variant::Nine);
    let chapter = counted("moves=d6,f4,b4", &mut engine);
    let candidates = chapter.candidates(&OwnGames::default());
    let counts = Vec::from_iter(candidates.iter().map(|it| it.replies.unwrap()));
    // Exchanging the inner and the outer square leaves 13 of the 21 moves.
    assert_eq!(counts.len(), 13);
    assert!(counts.is_sorted_by(|one, other| one.share() >= other.share()));
    assert!(counts[0].losing > counts[12].losing);
    for replies in counts {
        let next = chapter.game().position().after(replies.mv);
        let moves = next.legal_moves();
        let loses = |mv: &&_| engine.known_value(&next.after(**mv)) == Some(Value::Win);
        let losing = moves.iter().filter(loses).count();
        assert_eq!(
            (replies.losing, replies.all, replies.is_exact),
            (losing, moves.len(), true)
        );
    }
}

#[test]
fn mirror_images_are_one_move_and_a_count_after_the_known_openings_is_an_estimate() {
    let mut engine = merels_knowledge::engine(Variant::Nine);
    let chapter = counted("", &mut engine);
    let board = chapter.game().position().board();
    let candidates = chapter.candidates(&OwnGames::default());
    let mut names = Vec::from_iter(candidates.iter().map(|it| it.mv.text(board)));
    names.sort();
    assert_eq!(names, ["a7", "b6", "d6", "d7"]);
    for mv in chapter.game().position().legal_moves() {
        assert!(chapter.replies_to(mv).unwrap().is_exact);
    }
    let later = (0..30).find_map(|seed| {
        let position = *random_game(Variant::Nine.into(), seed, 10).position();
        let mut chapter = Chapter::open(&position_query(&position)).unwrap();
        search(&mut chapter, &mut engine);
        chapter.replies_question()
    });
    let counts = later.unwrap().answer(&mut engine, &mut NoClock);
    assert!(counts.iter().any(|replies| !replies.is_exact));
}

#[test]
fn a_search_reports_its_progress_and_can_be_stopped_and_taken_up_again() {
    let mut study = Study::open("moves=d6,f4").unwrap();
    let heard = search(study.chapter_mut(), &mut Engine::new());
    assert!(
        heard.is_sorted() && heard[0] < 5 && heard[heard.len() - 1] > 90,
        "{heard:?}"
    );
    let next = study.chapter().question();
    study.edit(Edit::StopSearch).unwrap();
    assert!(study.chapter().question().is_none() && study.chapter().analysis().is_some());
    study.edit(Edit::Act(Action::Deeper)).unwrap();
    assert!(next.is_some() && study.chapter().question() == next);
}

fn game(query: &str) -> SavedGame {
    SavedGame::from_link(query, 0).unwrap()
}

#[test]
fn own_games_are_found_turned_transposed_and_with_the_colours_exchanged() {
    let games = [
        "moves=d6,f4,b4,a7&result=0-1",
        "moves=b4,f4,d6,a7&result=1/2-1/2",
        "moves=d2,b4,f4,g1&result=1-0",
        "first=black&moves=d6,f4,b4,a7&result=1-0",
        "moves=d6,f4,b4",
        "moves=d6,f4,d2,a7",
        "variant=lasker&moves=d6,f4,b4,a7",
    ]
    .map(game);
    let position = *games[4].replay().unwrap().position();
    let own = OwnGames::from_position(&position, &games);
    assert_eq!(own.games, [0, 1, 2, 3, 4].map(|index| (index, 3)));
    let [(mv, tally)] = own.moves[..] else {
        panic!("{own:?}")
    };
    assert_eq!(mv.text(position.board()), "a7");
    assert_eq!(
        (tally.games, tally.wins, tally.draws, tally.losses),
        (4, 2, 1, 1)
    );
}

#[test]
fn a_games_move_is_shown_as_it_would_be_on_each_turned_board() {
    for variant in Variant::ALL {
        let played = random_game(variant.into(), 5, 12);
        let (position, mv) = (played.positions()[11], played.moves()[11]);
        let moves = Vec::from_iter(played.moves().iter().map(|mv| mv.text(position.board())));
        let games = [game(&format!(
            "variant={}&moves={}",
            variant.id(),
            moves.join(",")
        ))];
        for symmetry in Symmetry::all() {
            let own = OwnGames::from_position(&position.transformed(symmetry), &games);
            assert_eq!(own.moves[0].0, mv.transformed(position.board(), symmetry));
        }
    }
}
