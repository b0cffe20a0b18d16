//! `match`, `exam`, `gauntlet` and `puzzles` as a user runs them.

use std::{fs, path::Path, process::Command};

use merels_engine::{Game, Position, Variant};

const MERELS: &str = env!("CARGO_BIN_EXE_merels");

/// The standard output, or the standard error of a failure.
fn merels(dir: &Path, line: &str) -> Result<String, String> {
    let arguments = line
        .split(' ')
        .map(|word| word.replace("SELF", &format!("uci='{MERELS}' uci")));
    let output = Command::new(MERELS)
        .current_dir(dir)
        .args(arguments)
        .output()
        .unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!error.contains("panicked"), "{error}");
    if output.status.success() {
        Ok(out)
    } else {
        Err(error)
    }
}

#[track_caller]
fn assert_says(text: String, wanted: &str) {
    assert!(text.contains(wanted), "no \"{wanted}\" in:\n{text}");
}

#[test]
fn our_own_uci_plays_a_match_whose_records_are_written() {
    let dir = tempfile::tempdir().unwrap();
    let line = "match SELF,option.Variant=lasker,option.Level=medium,option.Seed={seed} random \
                --variant lasker --games 4 --records games.pgn";
    let report = merels(dir.path(), line).unwrap();
    assert_says(report.clone(), "won 4, drawn 0, lost 0");
    assert_says(report, "illegal moves: 0, crashes: 0, timeouts: 0");
    let records = fs::read_to_string(dir.path().join("games.pgn")).unwrap();
    let results: Vec<_> = merels_record::read(&records)
        .map(|record| record.unwrap().result())
        .collect();
    assert_eq!(results, ["1-0", "0-1", "1-0", "0-1"]);
}

#[test]
fn an_exam_is_made_sat_and_played_out_and_a_gauntlet_is_run() {
    let dir = tempfile::tempdir().unwrap();
    let run = |line| merels(dir.path(), line).unwrap();
    run("solve --dir tables --variant six");
    let exam = run("exam make --dir tables --variant six --positions 8 --seed 5");
    fs::write(dir.path().join("exam.tsv"), exam).unwrap();
    assert_says(
        run("exam perfect --file exam.tsv --dir tables"),
        "errors: 0 of 8",
    );
    assert_says(
        run("exam perfect --file exam.tsv --dir tables --play-out"),
        "won: 4 of 4",
    );
    assert_says(
        run("gauntlet random --dir tables --variant six --games 4"),
        "lost: 4 of 4",
    );
    assert_says(run("exam easy --positions 10"), " of 10, ");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let dir = tempfile::tempdir().unwrap();
    for (line, cause) in [
        ("match easy herd", "there is no level \"herd\""),
        (
            "match easy easy --rule flying=maybe",
            "no house rule \"flying=maybe\"",
        ),
        ("match easy easy --games 0", "in pairs"),
        ("match easy easy --opening 30", "at most 9 placements"),
        (
            "match easy easy --records no/games.pgn",
            "cannot write no/games.pgn",
        ),
        ("exam easy --file none.tsv", "cannot read none.tsv"),
        ("exam easy --play-out", "--dir"),
        ("gauntlet easy --dir nowhere", "nowhere"),
        ("puzzles --file none.bin", "cannot read none.bin"),
        ("puzzles mine --dir nowhere", "needs --file"),
    ] {
        assert_says(merels(dir.path(), line).unwrap_err(), cause);
    }
}

#[test]
fn each_puzzle_prints_as_json_whose_line_can_be_played() {
    let text = merels(Path::new("."), "puzzles").unwrap();
    assert!(text.lines().count() >= 1000);
    for line in text.lines() {
        let puzzle: serde_json::Value = serde_json::from_str(line).unwrap();
        let word = |key: &str| puzzle[key].as_str().unwrap();
        let variant: Variant = word("variant").parse().unwrap();
        let mut game = Game::from(Position::parse(variant.into(), word("position")).unwrap());
        for mv in puzzle["line"].as_array().unwrap() {
            game.play_text(mv.as_str().unwrap()).unwrap();
        }
        assert_ne!(game.position().turn(), game.start().turn());
        assert!(["win", "draw"].contains(&word("goal")));
        assert_eq!(puzzle["themes"][0], word("theme"));
        assert!((1..=5).contains(&puzzle["grade"].as_u64().unwrap()));
    }
}
