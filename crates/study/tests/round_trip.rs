//! What goes in comes out: annotated records, through import, study, backup and export.

#[allow(dead_code, reason = "it serves the tests of merels-game too")]
#[path = "../../game/tests/game/memory.rs"]
mod memory;
#[allow(dead_code, reason = "it serves the tests of merels-game too")]
#[path = "../../game/tests/game/table.rs"]
mod table;

use merels_engine::{Game, Move, Position, Reason, Rng, Variant};
use merels_game::storage::SavedStudy;
use merels_game::{Fields, Import};
use merels_record::{Annotation, Colour, Date, Ending, Mark, Record, Shape, TimeControl};
use merels_study::{StudiesInFile, Study};

use memory::{Browser, ready};

const SEEDS: u64 = 200;

const WORDS: [&str; 7] = [
    "Solid, & slow.",
    "[%clk 0:15:20] [%eval -0.1] good",
    "[%clk 0:00:07]",
    "a } b { c ) d ( e ; 1-0",
    "two\n[lines]",
    "100% \\u0041 + \"Köln\" 好 جيد",
    "in,out,m1,td6",
];

fn words(rng: &mut Rng) -> String {
    rng.pick(&WORDS).unwrap().to_owned()
}

/// What may be said of one move.
fn add_note(rng: &mut Rng, position: &Position, all: &mut Vec<Annotation>) {
    for marks in [&[1, 2, 3, 4, 5, 6][..], &[7, 10, 14, 16, 19, 146, 255]] {
        let mark = Annotation::Mark(Mark(rng.pick(marks).unwrap()));
        all.extend(rng.chance(15).then_some(mark));
    }
    let comment = Annotation::Comment(words(rng));
    all.extend(rng.chance(25).then_some(comment));
    let points = Vec::from_iter(position.board().points());
    let shape = Annotation::Shape(Shape {
        colour: rng.pick(&Colour::ALL).unwrap(),
        from: rng.pick(&points[..3]).unwrap(),
        to: rng.pick(&points[..3]).unwrap(),
    });
    all.extend(rng.chance(10).then_some(shape));
}

/// Adds `first` and a few moves more, with notes and side lines.
fn add_line(rng: &mut Rng, game: &mut Game, first: Move, depth: u8, all: &mut Vec<Annotation>) {
    for ply in 0..=rng.below(if depth == 0 { 50 } else { 3 }) {
        let before = game.clone();
        let mut choices = game.position().legal_moves().to_vec();
        let Some(mv) = rng.pick(&choices).filter(|_| game.outcome().is_none()) else {
            return;
        };
        let mv = if ply == 0 { first } else { mv };
        game.play(mv).unwrap();
        all.push(Annotation::Move(mv));
        add_note(rng, game.position(), all);

        choices.retain(|&other| other != mv);
        // One more choice at a side line's first move would be its sibling, and be written so.
        let may_branch = depth == 0 || (depth < 3 && ply > 0);
        while may_branch && rng.chance(15) && !choices.is_empty() {
            let other = choices.swap_remove(rng.below(choices.len()));
            all.push(Annotation::Open);
            let introduction = Annotation::Comment(words(rng));
            all.extend(rng.chance(30).then_some(introduction));
            add_line(rng, &mut before.clone(), other, depth + 1, all);
            all.push(Annotation::Close);
        }
    }
}

fn add_tags(rng: &mut Rng, record: &mut Record) {
    let mut text = || {
        if rng.chance(50) {
            words(rng)
        } else {
            String::new()
        }
    };
    record.names = [text(), text()];
    record.header.event = text();
    record.header.site = text();
    for name in ["Round", "WhiteElo", "Annotator", "Kommentär", "set"] {
        record.set_tag(name, &text());
    }
    record.header.date = Date::parse("2026.03.11").filter(|_| rng.chance(50));
    record.header.time_control = Some(TimeControl::BLITZ).filter(|_| rng.chance(50));
    // Each is written only where the record's own field is empty.
    let loose = [
        ("Date", "1999.??.??"),
        ("TimeControl", "40/7200"),
        ("Termination", "abandoned"),
    ];
    for (name, value) in loose {
        record.set_tag(name, if rng.chance(50) { value } else { "" });
    }
}

/// A record as the command line would print it.
fn random_record(seed: u64) -> Record {
    let rng = &mut Rng::new(seed);
    let mut game = Game::new(rng.pick(&Variant::ALL).unwrap().into());
    let mut annotations = vec![Annotation::Comment(words(rng))];
    let first = rng.pick(&game.position().legal_moves()).unwrap();
    add_line(rng, &mut game, first, 0, &mut annotations);

    let mut record = Record {
        annotations,
        ..game.into()
    };
    let stated = Ending::parse(rng.pick(&["1-0", "0-1", "1/2-1/2", "*"]).unwrap());
    let reason = rng
        .pick(&[Reason::Time, Reason::Resignation, Reason::Agreement])
        .unwrap();
    let explained = stated.and_then(|ending| ending.because(reason));
    record.ending = record.ending.or(explained).or(stated);
    add_tags(rng, &mut record);
    read(&record.to_pgn())
}

/// The one record of a file, without the tags that an export adds.
fn read(file: &str) -> Record {
    let mut reader = merels_record::read(file);
    let mut record = reader.next().unwrap().unwrap();
    assert_eq!(reader.warnings(), []);
    assert_eq!(reader.next(), None);
    for (name, _) in record.tags.clone().iter() {
        if name.starts_with("Merels") || name == "StudyName" {
            record.set_tag(name, "");
        }
    }
    record
}

fn on_another_device(browser: &Browser) -> Browser {
    let (backup, other) = (ready(browser.page().backup()).unwrap(), Browser::default());
    ready(other.page().restore(&backup, &mut |_| true)).unwrap();
    other
}

fn assert_same(file: &str, record: &Record, seed: u64) {
    assert_eq!(read(file).to_pgn(), record.to_pgn(), "seed {seed}");
}

#[test]
fn a_game_comes_out_of_the_archive_as_it_went_in() {
    for seed in 0..SEEDS {
        let (record, browser) = (random_record(seed), Browser::default());
        browser.import(&record.to_pgn());
        let file = on_another_device(&browser).export();
        assert_same(&file, &record, seed);
        assert_eq!(browser.import(&file).known, 1, "seed {seed}");
    }
}

#[test]
fn a_game_comes_out_of_the_analysis_board_as_it_went_in() {
    for seed in 0..SEEDS {
        let (record, browser) = (random_record(seed), Browser::default());
        browser.import(&record.to_pgn());
        let game = browser.games().remove(0);
        let mut link = Fields::default();
        game.notes.write_details(&mut link);
        game.notes.write_annotations(&mut link);
        link.overlay(game.play_fields(game.setup.names()));
        let study = Study::open(&link.to_string()).unwrap();
        assert_same(&study.file("").unwrap(), &record, seed);
    }
}

#[test]
fn a_chapter_comes_out_of_its_study_as_it_went_in() {
    for seed in 0..SEEDS {
        let (record, browser) = (random_record(seed), Browser::default());
        let file = format!("[StudyName \"Finals\"]\n{}", record.to_pgn());
        let mut found = StudiesInFile::default();
        Import::read(file.as_bytes(), None, 0, &mut || (), &mut |it| {
            found.take(it)
        });
        let saved = SavedStudy::new(seed, found.finish().remove(0).study.unwrap(), 1);
        ready(browser.page().add_studies(vec![saved])).unwrap();

        let stored = ready(on_another_device(&browser).page().studies()).studies;
        let study = Study::decode(&stored[0].study).unwrap();
        assert_same(&study.file("").unwrap(), &record, seed);
    }
}
