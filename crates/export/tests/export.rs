//! Pictures, printouts, worksheets and embeds, from the links that name them.

use std::collections::BTreeSet;

use merels_engine::{Game, Rng};
use merels_export::*;
use merels_puzzles::{Puzzle, SHIPPED, Theme};
use merels_study::Study;

/// All the men are placed.
const PLACED: &str = "f4,b4,d6,d2,d3,b2,a4,f6,c4,d5,d1,e5,c5,c3,f2,e4,a7,b6xd6";

fn open(query: &str) -> Study {
    Study::open(query).unwrap()
}

/// The query of a game that goes on for so many plies after [`PLACED`], with no capture.
fn wandering(plies: usize) -> String {
    let query = format!("limit=0&moves={PLACED}");
    let (mut game, mut rng) = (open(&query).chapter().game().clone(), Rng::new(1));
    let (board, wanted) = (game.start().board(), game.moves().len() + plies);
    while game.moves().len() < wanted {
        let moves = game.position().legal_moves();
        let mv = moves[rng.below(moves.len())];
        game.play(mv).unwrap();
        // Two steps back lead out of a dead end too.
        if mv.capture().is_some() || game.outcome().is_some() {
            game.truncate((game.moves().len() - 2).max(wanted - plies));
        }
    }
    let moves = Vec::from_iter(game.moves().iter().map(|mv| mv.text(board)));
    format!("limit=0&moves={}", moves.join(","))
}

/// Each chapter as one line, with side lines in `<>`, and `[N]` for the diagram after N plies.
fn printed(query: &str) -> Vec<String> {
    let study = open(query);
    let passages = (0..study.chapters().len()).map(|index| chapter_printout(&study, index));
    let chapters = passages.zip(study.chapters());
    let lines = chapters.map(|(passages, chapter)| {
        let line = |words: Vec<Word>| {
            let words = words.into_iter().map(|word| match word {
                Word::Notation(text) => text,
                Word::Comment(text) => format!("{{{text}}}"),
            });
            Vec::from_iter(words).join(" ")
        };
        let words = Vec::from_iter(passages.into_iter().map(|passage| match passage {
            Passage::MainLine(words) => line(words),
            Passage::SideLine(words) => format!("<{}>", line(words)),
            Passage::Comment(text) => format!("“{text}”"),
            Passage::Diagram(node) => format!("[{}]", chapter.tree().ply(node)),
        }));
        words.join(" ").replace('\u{a0}', " ")
    });
    lines.collect()
}

#[test]
fn a_picture_has_the_arrows_of_its_own_position() {
    let study = open("moves=d6,f4&annotated=d6,sRa1d1,f4");
    let has_red = |node| {
        picture(study.chapter().tree(), node)
            .svg()
            .contains("#a31f14")
    };
    assert_eq!([0, 1, 2].map(has_red), [false, true, false]);
}

#[test]
fn a_caption_has_the_comment_only_if_all_of_it_fits() {
    let long = "word+".repeat(20);
    let study = open(&format!("moves=d6,f4&annotated=d6,m5,tBold,f4,t{long}"));
    let plain = |node, remark| {
        caption(study.chapter().tree(), node, remark).replace(['\u{2068}', '\u{2069}'], "")
    };
    assert_eq!(plain(0, "Start"), "Start");
    assert_eq!(plain(1, "Turn"), "1.\u{a0}d6!? · Bold");
    assert_eq!(plain(2, "Turn"), "1…\u{a0}f4 · Turn");
    assert_eq!(plain(2, ""), "1…\u{a0}f4");
}

#[test]
fn an_animation_follows_the_line_that_is_shown_and_lingers_on_notes_and_the_end() {
    let study = open("moves=d6,f4&annotated=d6,tWell,f4,in,d2,b4,out&at=3");
    let chapter = study.chapter();
    let frames = animation(chapter.tree(), chapter.at()).unwrap();
    assert_eq!(frames, [(0, 900), (1, 2000), (3, 900), (4, 4000)]);
}

#[test]
fn an_animation_has_a_limit() {
    let study = open(&wandering(MAX_ANIMATED_PLIES));
    assert!(study.chapter().tree().last() > MAX_ANIMATED_PLIES);
    assert_eq!(animation(study.chapter().tree(), 0), None);
}

#[test]
fn a_printout_has_every_move_and_comment_and_a_diagram_wherever_something_is_drawn() {
    let query = "moves=d6,f4,b4&annotated=tFirst,d6,sGd6,f4,m2,in,d2,tOr+so,out,b4&2.variant=six";
    assert_eq!(
        printed(query),
        ["“First” 1. d6 [1] 1… f4? <1… d2 {Or so}> 2. b4 [3]", "[0]"]
    );
    assert_eq!(
        printed("moves=d6&annotated=d6,in,d2,f4,in,b4,out,a1,sGa1,g1,out"),
        ["1. d6 [1] <1. d2 f4 ( 1… b4 ) 2. a1> [3] <2… g1>"]
    );
}

#[test]
fn a_printout_has_words_before_a_side_line_and_no_commands() {
    let query = "moves=d6,f4&annotated=d6,t[%25clk+1:00],f4,in,tOr,d2,t[%25eval+1]+rare,out";
    assert_eq!(printed(query), ["1. d6 f4 [2] <{Or} 1… d2 {rare}>"]);
    assert_eq!(caption(open(query).chapter().tree(), 1, ""), "1.\u{a0}d6");
}

#[test]
fn a_move_is_written_with_all_its_marks() {
    assert_eq!(
        printed("moves=d6&annotated=d6,m16,m2,m250"),
        ["1. d6? ± [1]"]
    );
}

#[test]
fn no_passage_of_a_long_chapter_takes_long_to_set() {
    let study = open(&(wandering(5000) + "&64.title=Last"));
    let passages = chapter_printout(&study, 0);
    assert!(passages.iter().all(|it| it.weight() <= 400));
    assert!(passages.iter().map(Passage::weight).sum::<usize>() > 5000);
}

#[test]
fn a_plain_game_has_a_diagram_every_five_moves_and_at_its_end() {
    let line = printed(&format!("moves={PLACED}")).remove(0);
    let diagrams = Vec::from_iter(line.split(' ').filter(|word| word.starts_with('[')));
    assert_eq!(diagrams, ["[10]", "[18]"]);
}

#[test]
fn a_very_long_game_has_its_diagrams_further_apart() {
    let study = open(&wandering(4000));
    let passages = chapter_printout(&study, 0);
    let diagrams = passages
        .iter()
        .filter(|it| matches!(it, Passage::Diagram(_)));
    assert!((MAX_DIAGRAMS * 9 / 10..=MAX_DIAGRAMS).contains(&diagrams.count()));
    assert_eq!(
        passages.last(),
        Some(&Passage::Diagram(study.chapter().tree().last()))
    );
}

#[test]
fn sets_of_a_worksheet_share_no_puzzle_and_rise_in_grade() {
    let all = merels_puzzles::read(SHIPPED).unwrap();
    let mut seen = BTreeSet::new();
    for set in 1..=10 {
        let sheet = Worksheet::parse(&format!("pages=2&set={set}")).unwrap();
        let puzzles = sheet.puzzles(all.iter());
        assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.grade));
        assert!(puzzles[0].grade < puzzles[11].grade);
        seen.extend(puzzles.into_iter().map(Puzzle::id));
    }
    assert_eq!(seen.len(), 120);
}

#[test]
fn a_worksheet_keeps_to_its_choice_even_where_few_puzzles_match() {
    let all = merels_puzzles::read(SHIPPED).unwrap();
    for (grade, theme) in (1..=Puzzle::GRADES).flat_map(|it| Theme::ALL.map(|theme| (it, theme))) {
        let query = format!("grade={grade}&theme={}&pages=10&set=65535", theme.id());
        let sheet = Worksheet::parse(&query).unwrap();
        assert_eq!(sheet.query(), query);
        let matches = |puzzle: &&Puzzle| puzzle.grade == grade && puzzle.themes.contains(theme);
        let puzzles = sheet.puzzles(all.iter()).into_iter().filter(matches);
        let ids = BTreeSet::from_iter(puzzles.map(Puzzle::id));
        assert_eq!(ids.len(), all.iter().filter(matches).count().min(60));
    }
    for query in ["grade=6", "pages=11", "pages=0", "set=0", "theme=luck"] {
        let name = Worksheet::parse(query).unwrap_err().name;
        assert!(query.starts_with(&*name));
    }
}

#[test]
fn an_answer_is_the_right_line_with_every_right_capture() {
    for puzzle in merels_puzzles::read(SHIPPED).unwrap().iter().step_by(25) {
        let (words, turns) = (answer(puzzle).unwrap(), puzzle.turns().unwrap());
        let (others, line): (Vec<_>, Vec<_>) = words.iter().partition(|it| it.starts_with('/'));
        let mut game = Game::from(puzzle.position);
        for word in &line {
            game.play_text(word.rsplit('\u{a0}').next().unwrap())
                .unwrap();
        }
        let last = turns.last().unwrap();
        assert_eq!(*game.position(), last.position.after(last.right[0]));
        assert_eq!(others.len(), last.right.len() - 1);
        let start = ["1.", "1…"][puzzle.position.turn().index()];
        assert!(line[0].starts_with(start));
    }
}

#[test]
fn a_title_cannot_leave_its_attribute() {
    assert_eq!(
        embed_html("https://example.org/#/embed?a=1&copy=2", "\"><b>"),
        "<iframe src=\"https://example.org/#/embed?a=1&amp;copy=2\" title=\"&quot;&gt;&lt;b&gt;\" \
         width=\"320\" height=\"400\" loading=\"lazy\" style=\"border: 0\"></iframe>"
    );
}

#[test]
fn a_comment_in_a_printed_line_stays_text() {
    let words = [Word::Notation("d6".into()), Word::Comment("</bdi>&".into())];
    assert_eq!(
        line_html("aside", &words),
        r#"<p class="aside" dir="ltr"><span>d6</span> <bdi>&lt;/bdi&gt;&amp;</bdi> </p>"#
    );
}
