//! Comments, marks, shapes and variations, in and out.

use merels_engine::{Game, Position, Rng, Rules, Variant, WhenBlocked};
use merels_record::{
    Annotation, Colour, Fault, MAX_REMARKS, Mark, Reader, Record, Shape, plain_comment,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn one(text: &str) -> Record {
    let mut games = Vec::from_iter(Reader::new(text));
    assert_eq!(games.len(), 1, "{text}");
    let game = games.remove(0);
    game.unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// The move text that is written, on one line.
fn moves(game: &Record) -> String {
    let text = game.to_pgn();
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn assert_written(cases: &[(&str, &str)]) {
    for (text, written) in cases {
        let game = one(text);
        assert_eq!(moves(&game), *written, "{text:?}");
        assert_eq!(one(&game.to_pgn()), game, "{text:?}");
    }
}

#[test]
fn marks_are_read_however_they_are_typed() {
    assert_written(&[
        ("d6! f4?? b4 !? d2 $6", "1. d6! f4?? 2. b4!? d2?! *"),
        ("1.d6‼/f4⁈ 2.b4！", "1. d6!! f4?! 2. b4! *"),
        ("d6 $14 $1 f4+", "1. d6 $14 $1 f4 *"),
        ("1. 5! 14? 2. 11", "1. d6! f4? 2. b4 *"),
    ]);
}

#[test]
fn verdicts_on_a_position_are_marks_in_the_game_and_in_side_lines() {
    let signs = "□ 7, = 10, ∞ 13, ⩲ 14, += 14, +/= 14, ⩱ 15, =+ 15, ± 16, +/- 16, +/– 16, ∓ 17, -/+ 17, \
                 +- 18, +− 18, -+ 19, –+ 19, +-- 20, =/∞ 44, ⇆ 132, N 146, TN 146, ＝ 10";
    for (sign, number) in signs.split(", ").filter_map(|pair| pair.split_once(' ')) {
        let written = format!("1. d6 f4 2. b4? ${number} {{A slip.}} (2. d2 ${number}) 2... d2 *");
        for gap in ["", " ", "\n"] {
            let text = format!("1. d6 f4 2. b4?{gap}{sign} {{A slip.}} (2. d2{gap}{sign}) d2 *");
            assert_written(&[(&text, &written)]);
        }
    }
    assert_written(&[
        ("d6 f4 (⌓1... d2)", "1. d6 f4 (1... d2 $142) *"),
        ("± 1. d6", "{±} 1. d6 *"),
        ("Nice game\n=========\n+---+\n1. d6", "1. d6 *"),
    ]);
    for mark in (0..=255).map(Mark) {
        let text = format!("d6 {}", mark.glyph().unwrap_or(&mark.to_string()));
        assert_eq!(one(&text).annotations[1], Annotation::Mark(mark));
    }
}

#[test]
fn a_side_line_branches_where_its_number_says() {
    assert_written(&[
        (
            "1. d6 f4 2. b4 d2 (2. d2 b4)",
            "1. d6 f4 2. b4 (2. d2 b4) 2... d2 *",
        ),
        ("1. d6 f4 (2. d2) 2. b4!", "1. d6 f4 2. b4! (2. d2) *"),
        ("d6 f4 (2. b4 d2)", "1. d6 f4 (1... f4 2. b4 d2) *"),
        ("(1. a7) 1. d6", "1. d6 (1. a7) *"),
        ("20. d6 f4 21. b4 (20... d2)", "1. d6 f4 (1... d2) 2. b4 *"),
        ("d6 f4 [1... d2 2. b4]", "1. d6 f4 (1... d2 2. b4) *"),
        ("d6 f4 (d2 b4 1-0)", "1. d6 f4 (1... d2 2. b4 {1-0}) *"),
        ("1. 5 14 (1... 20) 2. 11", "1. d6 f4 (1... d2) 2. b4 *"),
    ]);
}

#[test]
fn nothing_is_dropped_or_made_a_comment_without_a_warning() {
    let warnings = |text| {
        let mut reader = Reader::new(text);
        reader.next().unwrap().unwrap();
        String::from_iter(reader.warnings().iter().map(ToString::to_string))
    };
    for (text, cause) in [
        (
            "d6 f4\n(d2\nd6)",
            "game 1, line 3: move 2 for White (ply 3), d6, is illegal",
        ),
        ("d6 f4 (1... d2 oops)", "\"oops\" is not a move"),
        ("d6 f4 (d2 b4 and so on)", "\"and\" is not a move"),
        ("d6 f4 (d2 7 b4)", "\"7\" is not a move"),
        ("d6 f4 (d2 * b4)", "\"b4\" is not a move"),
        ("d6 f4 b4 (2. d2, 2. f6)", "kept as a comment"),
        ("d6 f4 (9. d2)", "no move for this variation to replace"),
        ("a7 b6 d7 d6 a1 (3. g7)", "the move closes a mill"),
        ("[Round 1][Round 2] d6", "the Round tag is given twice"),
        (
            "[Result \"2-0\"] d6",
            "\"2-0\" is not a known value of the Result tag",
        ),
    ] {
        assert!(warnings(text).contains(cause), "{text}: {}", warnings(text));
    }
    assert_eq!(
        warnings("d6 (12) f4 (d2 is better) (or d2, or even b4) 1-0 (on time)"),
        ""
    );
}

#[test]
fn comments_stay_with_their_moves() {
    assert_written(&[
        (
            "{ Hello } 1 d6 {one} f4 2 {two} b4",
            "{Hello} 1. d6 {one} 1... f4 {two} 2. b4 *",
        ),
        (
            "d6 ; to the end\r\nf4 [aside] b4 {}",
            "1. d6 {to the end} 1... f4 {[aside]} 2. b4 *",
        ),
        ("d6 f4 1-0 {Too soon.}", "1. d6 f4 {Too soon.} 1-0"),
        (
            "{A title}\n[Event \"Cup\"] ; final\n[Round 1] d6",
            "{A title} {final} 1. d6 *",
        ),
        ("d6 1-0 ± {a} {b}\n\n{c}\n", "1. d6 $16 {a} {b} {c} 1-0"),
        ("d6\n[%clk 0:01] f4", "1. d6 {[%clk 0:01]} 1... f4 *"),
        (
            "d6 {[%clk 0:15:20] [%eval 0.1] good}",
            "1. d6 {[%clk 0:15:20] [%eval 0.1] good} *",
        ),
        (
            "d6 f4 ({Or else} 1... d2 {rare})",
            "1. d6 f4 ({Or else} 1... d2 {rare}) *",
        ),
        (
            "d6 {Look [%cal Gd6d7, Rb4a4][%csl Yf4] [%clk 0:01:00]}",
            "1. d6 {Look  [%clk 0:01:00]} {[%cal Gd6d7,Rb4a4][%csl Yf4]} *",
        ),
        ("d6 {[%cal Gd4d7]}", "1. d6 {\\u005b%cal Gd4d7]} *"),
    ]);
    let games = Vec::from_iter(Reader::new("d6 1-0 (on time)\nf4 *").map(Result::unwrap));
    assert_eq!(
        [moves(&games[0]), moves(&games[1])],
        ["1. d6 {on time} 1-0", "1. f4 *"]
    );
}

#[test]
fn variations_nest_and_what_cannot_be_played_is_kept_as_a_comment() {
    assert_written(&[
        (
            "d6 f4 (d2 a7 (g7!) a1) ({Or} 1...b4) b4",
            "1. d6 f4 (1... d2 2. a7 (2. g7!) 2... a1) ({Or} 1... b4) 2. b4 *",
        ),
        ("d6 f4（d2\nb4）", "1. d6 f4 (1... d2 2. b4) *"),
        ("d6 f4 (d2 is better)", "1. d6 f4 {d2 is better} *"),
        ("d6 f4 (d2 (d6) b4)", "1. d6 f4 (1... d2 {d6} 2. b4) *"),
        ("d6 f4 (d2; 2. b4) a1", "1. d6 f4 (1... d2 2. b4) 2. a1 *"),
        ("d6 (good; best) f4", "1. d6 {good; best} 1... f4 *"),
        ("d6 (1. a7 1. ... f4)", "1. d6 (1. a7 f4) *"),
        ("d6 (12) f4", "1. d6 {12} 1... f4 *"),
    ]);
}

#[test]
fn sanmill_annotates_a_step_and_its_capture_apart() {
    assert_written(&[
        (
            " 1. a7 b6\n 2. d7 d6\n 3. g7! {Mill}xd6 {Which?} (3. g7xb6) 3... d6 *",
            "1. a7 b6 2. d7 d6 3. g7xd6! {Mill} {Which?} (3. g7xb6) 3... d6 *",
        ),
        (
            "a7 b6 d7 d6 g7xd6 (xb6 b6)",
            "1. a7 b6 2. d7 d6 3. g7xd6 (3. g7xb6 b6) *",
        ),
        ("a7 b6 d7 d6 g7! (f6)", "1. a7 b6 2. d7 d6 3. g7! (3. f6) *"),
    ]);
}

#[test]
fn annotations_outlast_a_change_of_the_game() {
    for (game, written) in [
        ("d6 f4 b4", "1. d6! f4 {Solid.} 2. b4 *"),
        ("d6 d2 b4", "1. d6! d2 (1... f4 {Solid.}) 2. b4 *"),
        ("d6", "1. d6! (1. d6 f4 {Solid.}) *"),
    ] {
        let mut changed = one("d6! f4 {Solid.}");
        changed.game = one(game).game;
        assert_eq!(moves(&changed), written);
    }
}

#[test]
fn remarks_past_the_limit_cost_only_their_own_game() {
    let most = "{a} ".repeat(MAX_REMARKS);
    assert_eq!(
        one(&format!("d6 {most} f4")).annotations.len(),
        MAX_REMARKS + 2
    );
    for text in [format!("d6! {most} *\nf4"), format!("d6 (a1 {most}) *\nf4")] {
        let faults = Vec::from_iter(Reader::new(&text).map(|game| Some(game.err()?.fault)));
        assert_eq!(faults, [Some(Fault::TooManyRemarks), None]);
    }
}

/// Adds a random line with remarks, and gives its own moves.
fn annotate(
    start: Position,
    rng: &mut Rng,
    words: &str,
    depth: u8,
    all: &mut Vec<Annotation>,
) -> Game {
    let mut game = Game::from(start);
    let points = Vec::from_iter(start.board().points());
    for _ in 0..=rng.below(if depth == 0 { 80 } else { 4 }) {
        let before = *game.position();
        let Some(mv) = rng
            .pick(&before.legal_moves())
            .filter(|&mv| game.play(mv).is_ok())
        else {
            break;
        };
        all.push(Annotation::Move(mv));
        while rng.chance(30) {
            match rng.below(4) {
                0 => all.push(Annotation::Mark(Mark(rng.below(9) as u8))),
                1 => all.push(Annotation::Comment(words.to_owned())),
                2 => all.push(Annotation::Shape(Shape {
                    colour: rng.pick(&Colour::ALL).unwrap(),
                    from: rng.pick(&points[..3]).unwrap(),
                    to: rng.pick(&points[..3]).unwrap(),
                })),
                _ if depth < 4 => {
                    all.push(Annotation::Open);
                    annotate(before, rng, words, depth + 1, all);
                    all.push(Annotation::Close);
                }
                _ => {}
            }
        }
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_annotated_reads_back_equal(
        seed: u64,
        words in r#"a(.|[{}()｝;%\n \\\[\]"]|\\u0041|\[%cal Ga1d1\]|1-0){0,12}z"#,
    ) {
        let rng = &mut Rng::new(seed);
        let variant = rng.pick(&Variant::ALL).unwrap();
        let rules = Rules { when_blocked: WhenBlocked::Passes, ..variant.into() };
        let words = plain_comment(&words);
        let mut annotations = vec![Annotation::Comment(words.clone())];
        let game = annotate(Position::start(rules), rng, &words, 0, &mut annotations);
        let mut record = Record::from(game);
        record.annotations = annotations;
        prop_assert_eq!(one(&record.to_pgn()), record);
    }
}
