use merels_coach::find;
use merels_engine::{NoClock, Position, Rng, Variant};
use merels_record::{Colour, MAX_DEPTH, Mark, Shape};
use merels_study::{Action, Chapter, Edit, Study, StudyFault};

use crate::read;

pub fn open(query: &str) -> Study {
    Study::open(query).unwrap()
}

pub fn edit(study: &mut Study, edits: impl IntoIterator<Item = Edit>) {
    for edit in edits {
        study.edit(edit).unwrap();
    }
}

pub fn add(chapter: Chapter) -> Edit {
    Edit::AddChapter(chapter.into())
}

pub fn go(node: usize) -> Edit {
    Edit::Act(Action::Go(node))
}

pub fn typed(text: &str) -> Edit {
    Edit::Act(Action::Typed(text.into()))
}

/// The move text of the last chapter.
pub fn moves(study: &Study) -> String {
    let file = study.file("Study").unwrap();
    file.rsplit_once("\n\n")
        .unwrap()
        .1
        .trim()
        .replace('\n', " ")
}

#[test]
fn a_side_line_is_promoted_a_step_at_a_time_or_all_the_way() {
    let query = "moves=d6,f4,b4&result=1-0&lines=1.d2,4.a7,4.g7&at=6";
    let mut study = open(query);
    edit(&mut study, [Edit::Mark(Mark::GOOD), Edit::Promote]);
    assert_eq!(moves(&study), "1. d6 f4 (1... d2 2. g7! (2. a7)) 2. b4 1-0");
    edit(&mut study, [Edit::Promote]);
    assert_eq!(moves(&study), "1. d6 d2 (1... f4 2. b4) 2. g7! (2. a7) *");

    let mut at_once = open(query);
    edit(&mut at_once, [Edit::Mark(Mark::GOOD), Edit::MakeMainLine]);
    assert_eq!(at_once.query(), study.query());
    assert_eq!(at_once.chapter().game(), open(query).chapter().game());
}

#[test]
fn a_deletion_can_be_undone_and_a_review_keeps_its_game() {
    let mut study = open("moves=d6,f4,b4&lines=1.d2");
    edit(
        &mut study,
        [Edit::Comment(4, "Kept".into()), go(2), Edit::Delete],
    );
    assert_eq!(moves(&study), "1. d6 d2 {Kept} *");
    edit(&mut study, [go(0), Edit::Undo]);
    assert_eq!(moves(&study), "1. d6 f4 (1... d2 {Kept}) 2. b4 *");

    let mut review = Study::open_review("moves=d6,f4").unwrap();
    assert_eq!(review.edit(Edit::Delete), Ok(false));
}

#[test]
fn moves_after_a_resignation_are_a_variation_in_the_record() {
    let mut study = open("moves=d6,f4&result=0-1&reason=resignation");
    edit(&mut study, [typed("b4")]);
    assert_eq!(moves(&study), "1. d6 f4 (1... f4 2. b4) 0-1");
}

#[test]
fn a_games_annotations_are_joined_with_the_moves_that_it_has_now() {
    let study = open("moves=d6,d2&annotated=tHello,d6,m5,f4,in,tOr,b4,tthis,sRb4,out");
    assert_eq!(
        moves(&study),
        "{Hello} 1. d6!? d2 (1... f4) ({Or} 1... b4 {this} {[%csl Rb4]}) *"
    );
    for bad in ["d6,d6", "d6,out", "m999", "sXa1", "é"] {
        assert!(Study::open(&format!("annotated={bad}")).is_err(), "{bad}");
    }
}

#[test]
fn words_before_a_move_stay_before_it() {
    let text = "1. d6 f4 ({Or else} 1... d2 {which is rare}) *";
    let mut study = read(&format!("[StudyName \"S\"] {text}")).remove(0);
    assert_eq!(moves(&study), text);
    let note = study.chapter().tree().note(3);
    assert_eq!(
        [note.words_before(), note.words()],
        ["Or else", "which is rare"]
    );

    let promoted = "1. d6 {Or else} 1... d2 {which is rare}";
    edit(&mut study, [go(3), Edit::Promote]);
    assert_eq!(moves(&study), format!("{promoted} (1... f4) *"));
    edit(&mut study, [Edit::Undo, go(2), Edit::Delete]);
    assert_eq!(moves(&study), format!("{promoted} *"));
    assert_eq!(
        moves(&open("moves=d6&annotated=d6,in,tAlone,out")),
        "1. d6 {Alone} *"
    );
}

#[test]
fn other_programs_commands_are_kept_and_not_shown() {
    let text = "1. d6 {[%clk 0:15:20] [%eval 0.1] good} 1... f4 {so [50%] [%emt 3]} *";
    let mut study = read(&format!("[StudyName \"S\"] {text}")).remove(0);
    let words = |study: &Study, node| study.chapter().tree().note(node).words();
    assert_eq!([words(&study, 1), words(&study, 2)], ["good", "so [50%] "]);
    assert_eq!(moves(&study), text);

    edit(
        &mut study,
        [
            Edit::Comment(1, " best ".into()),
            Edit::Comment(2, "".into()),
        ],
    );
    assert_eq!(words(&study, 1), " best ");
    assert!(study.chapter().tree().note(2).is_empty());
    assert_eq!(
        moves(&study),
        "1. d6 {[%clk 0:15:20] [%eval 0.1]  best} 1... f4 {[%emt 3]} *"
    );
}

#[test]
fn a_review_is_written_with_its_verdicts() {
    let mut review = Study::open_review("moves=a7,b4,g1,a4,c3,c4xa7").unwrap();
    let question = review.chapter().question().unwrap();
    let mut engine = merels_knowledge::engine(Variant::Nine);
    let finding = find(&mut engine, &question, &mut NoClock, &mut |_| {}).unwrap();
    review.chapter_mut().learn(&question, finding);
    let turn = review.chapter().turning_points()[0].clone();

    let kept = open(&review.chapter_query());
    let tree = kept.chapter().tree();
    assert_eq!(tree.note(turn.ply + 1).marks, [turn.mark()]);
    assert_eq!(
        tree.move_to(tree.children(turn.ply)[1]),
        Some(turn.better.first)
    );
    assert_eq!(moves(&review), moves(&kept));

    let mut other = open("");
    edit(&mut other, [add(review.chapter().clone())]);
    assert!(!other.chapter().is_review());
    assert_eq!(moves(&other), moves(&kept));
}

#[test]
fn whatever_a_player_does_the_link_the_save_and_the_file_give_the_same_study() {
    let (mut study, mut rng) = (
        open("name=Club&event=Cup&tag.Round=3&moves=d6,f4&result=1-0"),
        Rng::new(3),
    );
    let words = [
        "<b>a, b & c=d</b>",
        "} (1-0\n\n[Event \"x\"]",
        " 2.name=é% ",
        "",
    ];
    for step in 0..3000 {
        let chapter = study.chapter();
        let (position, last) = (*chapter.game().position(), chapter.tree().last());
        let points = Vec::from_iter(position.board().points());
        let (word, place) = (rng.pick(&words).unwrap(), rng.below(5));
        let change = match rng.below(100) {
            0 => Edit::Delete,
            1 => Edit::Undo,
            35..40 => Edit::Introduce(rng.below(last + 2), word.into()),
            2..5 => Edit::Promote,
            5 => Edit::MakeMainLine,
            6 if place > 1 => add(Position::start(Variant::ALL[place].into()).into()),
            6 => Edit::DeleteChapter,
            7 => Edit::MoveChapter(place),
            8 => Edit::ShowChapter(place),
            9 => Edit::Retitle(word.into()),
            10..14 => Edit::Comment(rng.below(last + 2), word.into()),
            14..17 => Edit::Mark(Mark(rng.below(8) as u8)),
            17..20 => Edit::Draw(Shape {
                colour: rng.pick(&Colour::ALL).unwrap(),
                from: points[place],
                to: rng.pick(&points).unwrap(),
            }),
            20..35 => go(rng.below(last + 1)),
            _ => Edit::Act(Action::Tap(rng.pick(&points).unwrap())),
        };
        let before = study.content();
        let is_changed = study.edit(change).unwrap_or(false);
        assert_eq!(is_changed, study.content() != before);
        if step % 50 == 0 {
            let again = open(&study.query());
            assert_eq!(
                (again.content(), again.place()),
                (study.content(), study.place())
            );
            assert_eq!(
                Study::decode(&study.encode()).unwrap().encode(),
                study.encode()
            );
            assert_eq!(again.chapter().game(), study.chapter().game());
            let [from_file] = read(&study.file("").unwrap()).try_into().unwrap();
            assert_eq!(from_file.content(), study.content());
        }
    }
    assert!(study.chapters().len() > 1 && study.content().len() > 2000);
}

#[test]
fn a_full_study_refuses_more_and_stays_as_it_was() {
    let refuses = |study: &mut Study, edit, fault: StudyFault| {
        let before = study.query();
        assert_eq!(study.edit(edit), Err(fault.into()));
        assert_eq!(study.query(), before);
    };
    let mut many = open(&format!("{}.title=Last", Study::MAX_CHAPTERS));
    refuses(
        &mut many,
        add(Chapter::default()),
        StudyFault::TooManyChapters,
    );
    let too_many = format!("{}.title=More", Study::MAX_CHAPTERS + 1);
    assert_eq!(
        Study::open(&too_many).err(),
        Some(StudyFault::TooManyChapters.into())
    );

    let long_words = "a".repeat(Study::MAX_BYTES);
    refuses(
        &mut many,
        Edit::Comment(0, long_words.clone()),
        StudyFault::TooLarge,
    );
    let too_large = format!("annotated=t{long_words}");
    assert_eq!(
        Study::open(&too_large).err(),
        Some(StudyFault::TooLarge.into())
    );

    let shuffle = "e4-e5,d2-d1,e5-e4,d1-d2,".repeat(Study::MAX_MOVES / 4);
    let start = "position=WW./BB./.../B..W.W/.../.B./...+w+0+0";
    let mut long = open(&format!("{start}&moves={shuffle}&at=0"));
    refuses(&mut long, typed("g4-g1"), StudyFault::TooManyMoves);
    assert_eq!(long.edit(typed("e4-e5")), Ok(false));

    let nested =
        "e4-e3,in,e4-e5,d2-d3,in,d2-d1,e5-d5,in,e5-e4,d1-a1,in,d1-d2,".repeat(MAX_DEPTH / 4 + 1);
    let deep = open(&format!("{start}&annotated={nested}"));
    assert_eq!(deep.file("Deep"), Err(StudyFault::TooDeep));
}
