//! Comments, marks, shapes and variations, in and out.

use merels_engine::{Game, Position, Rng, Rules, Variant, WhenBlocked};
use merels_record::{Annotation, Colour, MAX_REMARKS, Mark, Reader, Record, Shape, plain_comment};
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
        ("d6 $14 $1 f4+ $999", "1. d6 $14 $1 f4 *"),
        ("1. 5! 14? 2. 11", "1. d6! f4? 2. b4 *"),
    ]);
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
        ("{A file's title}\n[Event \"Cup\"] d6", "1. d6 *"),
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
        ("d6 f4 (2. b4 d2)", "1. d6 f4 {2. b4 d2} *"),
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
fn remarks_past_the_limit_are_dropped_and_the_game_is_read() {
    let game = one(&format!("d6 {} f4", "{a} ".repeat(MAX_REMARKS + 1)));
    assert_eq!(game.annotations.len(), MAX_REMARKS + 2);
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
