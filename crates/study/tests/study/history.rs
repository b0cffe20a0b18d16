//! Undo and Redo.

use merels_coach::find;
use merels_engine::{NoClock, Position, Rng, Variant};
use merels_record::Mark;
use merels_study::{Action, Edit, Study};

use crate::editing::{add, edit, go, moves, open, typed};

/// A history of version 1, and its study. Never edit them: add a file for a new version.
const VERSION_1: &str = include_str!("../fixtures/history-v1.txt");
const ITS_STUDY: &str = "name=Club&moves=d6";

/// The study as the page finds it after a reload.
fn reloaded(study: &Study) -> Study {
    let mut again = Study::decode(&study.encode()).unwrap();
    assert!(again.resume_history(&study.history_text()));
    again
}

fn undos_left(mut study: Study) -> usize {
    let undo = std::iter::repeat_with(|| study.edit(Edit::Undo).unwrap());
    undo.take_while(|&changed| changed).count()
}

#[test]
fn two_deletions_come_back_after_a_move_and_a_reload() {
    let mut study = open("title=A&moves=d6,f4&2.title=B&3.title=C&3.moves=b4,f4&values=off");
    let whole = study.content();
    edit(&mut study, [Edit::DeleteChapter, Edit::DeleteChapter]);
    edit(&mut study, [Edit::Delete, Edit::Delete, typed("a7")]);
    let mut study = reloaded(&study);
    edit(&mut study, [Edit::Undo, Edit::Undo, Edit::Undo]);
    assert_eq!(
        (moves(&study).as_str(), study.chapter().at()),
        ("1. b4 f4 *", 2)
    );
    edit(&mut study, [Edit::Undo, Edit::Undo]);
    assert_eq!(study.content(), whole);
    assert!(!study.can_undo() && !study.chapter().shows_values());

    let mut study = reloaded(&study);
    edit(&mut study, [Edit::Redo]);
    assert_eq!(study.chapter().title(), "B");
    edit(&mut study, [typed("g1")]);
    assert!(!study.can_redo());
}

#[test]
fn typing_is_one_change_and_rubbing_out_another() {
    let mut study = open("moves=d6");
    let texts = ["G", "Go", "Go ", "Go on", "x"];
    edit(&mut study, texts.map(|text| Edit::Comment(1, text.into())));
    edit(&mut study, [Edit::Undo]);
    assert_eq!(moves(&study), "1. d6 {Go on} *");
    edit(&mut study, [Edit::Undo]);
    assert_eq!(moves(&study), "1. d6 *");
}

#[test]
fn every_state_is_passed_again_in_both_directions() {
    for seed in 0..8 {
        let (mut study, mut rng) = (open("event=Cup&moves=d6,f4&result=1-0"), Rng::new(seed));
        let mut states = vec![study.content()];
        while states.len() < 120 {
            let (last, place) = (study.chapter().tree().last(), rng.below(4));
            let words = rng.pick(&["a, b|c & é", " [%clk 1] x\ny", ""]).unwrap();
            let legal = study.chapter().game().position().legal_moves();
            let change = match rng.below(24) {
                0 => Edit::Delete,
                1 => Edit::Promote,
                2 => Edit::MakeMainLine,
                3 => add(Position::start(Variant::ALL[place].into()).into()),
                4 => Edit::DeleteChapter,
                5 => Edit::MoveChapter(place),
                6 => Edit::ShowChapter(place),
                7 => Edit::Retitle(words.into()),
                8 => Edit::Rename(words.into()),
                9 => Edit::Comment(rng.below(last + 1), words.into()),
                10 => Edit::Introduce(study.chapter().at(), words.into()),
                11 => Edit::Mark(Mark::GOOD),
                12..16 => go(rng.below(last + 1)),
                _ => Edit::Act(Action::Follow(
                    study.chapter().at(),
                    Vec::from_iter(rng.pick(&legal)),
                    1,
                )),
            };
            if study.edit(change).unwrap() {
                states.push(study.content());
            }
            // This ends any typing.
            study.edit(Edit::StopSearch).unwrap();
        }
        for direction in [Edit::Undo, Edit::Redo] {
            study = reloaded(&study);
            states.reverse();
            for state in &states[1..] {
                assert_eq!(study.edit(direction.clone()), Ok(true));
                assert_eq!(study.content(), *state);
            }
            assert_eq!(study.edit(direction), Ok(false));
        }
    }
}

#[test]
fn the_oldest_changes_give_way_at_the_limits() {
    let mut study = open("moves=d6");
    edit(
        &mut study,
        vec![Edit::Mark(Mark::GOOD); Study::MAX_UNDO + 5],
    );
    assert_eq!(undos_left(study), Study::MAX_UNDO);

    let mut study = open("moves=d6");
    for letter in ["a", "b", "c", "d"] {
        let long = letter.repeat(Study::MAX_BYTES * 2 / 5);
        edit(&mut study, [Edit::Comment(1, long), go(1)]);
    }
    assert!(study.history_text().len() < Study::MAX_BYTES);
    assert_eq!(undos_left(study), 2);
}

#[test]
fn a_small_change_of_a_long_chapter_takes_little_room() {
    let mut study = open(&format!("moves=d6&annotated=t{},d6", "a".repeat(9000)));
    edit(&mut study, [typed("f4"), Edit::Rename("N".into())]);
    assert!(study.history_text().len() < 200);
}

#[test]
fn a_stored_history_is_taken_up_only_whole_and_by_its_own_study() {
    let mut study = open(ITS_STUDY);
    assert!(!open("name=Club&moves=d2").resume_history(VERSION_1));
    for end in 0..VERSION_1.len() {
        assert!(!study.resume_history(&VERSION_1[..end]));
    }
    assert!(!study.resume_history(&VERSION_1.replacen('1', "2", 1)));
    assert!(study.resume_history(VERSION_1));
    edit(&mut study, [Edit::Redo]);
    assert_eq!(moves(&study), "1. d6 b4 *");
    edit(&mut study, [Edit::Undo, Edit::Undo]);
    assert_eq!(moves(&study), "1. d6 f4 *");
}

#[test]
fn a_review_keeps_its_verdicts_through_undo_and_its_history_through_a_reload() {
    let mut review = Study::open_review("moves=a7,b4,g1,a4,c3,c4xa7&lines=1.d2&at=7").unwrap();
    let question = review.chapter().question().unwrap();
    let mut engine = merels_knowledge::engine(Variant::Nine);
    let finding = find(&mut engine, &question, &mut NoClock, &mut |_| {}).unwrap();
    review.chapter_mut().learn(&question, finding);
    let before = review.query();
    edit(&mut review, [Edit::Delete, Edit::Undo]);
    assert_eq!(review.query(), before);
    assert!(!review.chapter().turning_points().is_empty());

    edit(&mut review, [Edit::Delete]);
    let mut reloaded = Study::open_review(&review.query()).unwrap();
    assert!(reloaded.resume_history(&review.history_text()));
    edit(&mut reloaded, [Edit::Undo]);
    assert_eq!(reloaded.query(), before);
    assert!(reloaded.chapter().is_review());
}
