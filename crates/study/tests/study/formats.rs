//! A study's links, files and stored text.

use merels_engine::{Move, Variant};
use merels_game::storage::{SavedStudy, StudyVersion};
use merels_game::{LinkError, parse_game_link, position_query};
use merels_record::{Annotation, MAX_NAME, Record, Tags};
use merels_study::{Chapter, Edit, StudiesInFile, Study, StudyFault, StudyPreview, StudyRefusal};

use crate::{random_game, read};

/// A stored study of each version. Never edit them: add a file for a new version.
const VERSION_1: &str = include_str!("../fixtures/study-v1.txt");
const VERSION_2: &str = include_str!("../fixtures/study-v2.txt");

/// What [`VERSION_2`] holds.
const FILE: &str = r#"[Event "Cup & Co."]
[Site "Köln"]
[Date "2026.03.11"]
[White "Ann"]
[Black "Bo"]
[Result "1-0"]
[Variant "Nine Men's Morris"]
[TimeControl "180+2"]
[Termination "time"]
[StudyName "Finals"]
[ChapterName "First"]
[Round "3.1"]
[Kommentär "a=b, \"c\""]

1. d6! f4 (1... d2) 1-0

[Event "?"]
[Site "?"]
[Date "????.??.??"]
[White "?"]
[Black "?"]
[Result "*"]
[Variant "Six Men's Morris"]
[StudyName "Finals"]
[Annotator "Cy"]

*
"#;

/// Opens a stored study, and checks that it would be stored again as it was.
fn stored(text: &str, version: StudyVersion) -> Study {
    let saved = SavedStudy::from_text(text.trim_end()).unwrap();
    let study = Study::decode(&saved.study).unwrap();
    assert_eq!(study.encode(), saved.study);
    assert_eq!(saved.study.version, version);
    assert_eq!(saved.to_text(), text.trim_end());
    study
}

#[test]
fn a_study_without_headers_is_stored_as_it_always_was() {
    let study = stored(VERSION_1, StudyVersion::First);
    assert_eq!((study.name(), study.chapter().title()), ("Zoë", "Six"));
}

#[test]
fn the_studies_of_the_last_release_open_and_are_stored_again_unchanged() {
    let backup = include_str!("../../../../tests/release/681374a/backup.txt");
    let lines = backup
        .lines()
        .filter_map(|line| line.strip_prefix("study/")?.split_once(' '));
    let studies = Vec::from_iter(lines.map(|(_, text)| stored(text, StudyVersion::First)));
    assert!(studies.iter().any(|study| study.chapters().len() > 1));
}

#[test]
fn a_records_header_outlasts_the_archive_a_link_and_the_file() {
    let study = stored(VERSION_2, StudyVersion::WithHeaders);
    assert_eq!(study.file("").unwrap(), FILE);
    assert_eq!(read(FILE)[0].encode(), study.encode());
    assert_eq!(Study::open(&study.query()).unwrap().file("").unwrap(), FILE);
}

#[test]
fn a_header_stays_with_its_chapter() {
    let mut study = read(FILE).remove(0);
    let header = study.chapter().header().clone();
    for query in [study.chapter_query(), study.chapter().line_query()] {
        assert_eq!(*Study::open(&query).unwrap().chapter().header(), header);
    }
    study.edit(Edit::MoveChapter(1)).unwrap();
    let again = Study::decode(&study.encode()).unwrap();
    assert_eq!(*again.chapters()[1].header(), header);
}

#[test]
fn a_header_that_no_record_could_hold_is_refused_by_its_field() {
    let long_event = format!("event={}", "é".repeat(MAX_NAME + 1));
    let many = String::from_iter((0..=Tags::MAX).map(|index| format!("tag.T{index}=x&")));
    for (query, field) in [
        ("date=soon", "date"),
        ("pace=0", "pace"),
        (&long_event, "event"),
        ("tag.White=Ann", "tag.White"),
        ("tag.studyname=x", "tag.studyname"),
        ("tag.a+b=x", "tag.a b"),
        (&many, "tag.T100"),
    ] {
        let Err(StudyRefusal::Link(LinkError::Field(error))) = Study::open(query) else {
            panic!("{query}");
        };
        assert_eq!(error.name, field);
    }
    let huge = format!("tag.Round={}", "1".repeat(Study::MAX_BYTES));
    assert_eq!(Study::open(&huge).err(), Some(StudyFault::TooLarge.into()));
}

#[test]
fn a_chapters_game_is_spelled_as_a_game_link_spells_it() {
    for variant in Variant::ALL {
        for plies in [0, 1, 9] {
            let position = *random_game(variant.into(), 1, plies).position();
            assert_eq!(Chapter::from(position).query(), position_query(&position));
        }
    }
    let query = "variant=lasker&flying=off&first=black&white=Ann&black=Bo\
                 &result=0-1&reason=time&moves=d6,f4";
    let chapter = Chapter::from_record(&parse_game_link(query).unwrap()).unwrap();
    assert_eq!(chapter.query(), format!("{query}&at=0"));
}

#[test]
fn a_study_past_a_limit_costs_a_file_only_that_study() {
    let chapter = |name| format!("[StudyName \"{name}\"] d6 *\n");
    let file = chapter("Long").repeat(Study::MAX_CHAPTERS + 5) + "f4 *\n" + &chapter("Short");
    let mut studies = StudiesInFile::default();
    let games = merels_record::read(&file).filter(|record| !studies.take(record.as_ref().unwrap()));
    assert_eq!(games.count(), 1);
    let [long, short] = studies.finish().try_into().unwrap();
    assert_eq!(long.study, Err(StudyFault::TooManyChapters));
    assert_eq!(
        Study::decode(&short.study.unwrap()).unwrap().name(),
        "Short"
    );
}

#[test]
fn a_record_with_an_illegal_line_is_no_chapter() {
    let game = random_game(Variant::Nine.into(), 1, 2);
    let record = Record {
        annotations: vec![Annotation::Move(Move::PASS)],
        ..game.into()
    };
    assert!(matches!(
        Chapter::from_record(&record),
        Err(StudyFault::IllegalLine(_))
    ));
}

#[test]
fn a_file_keeps_that_a_study_has_no_name_and_hides_its_values() {
    let queries = [
        "moves=d6&2.moves=f4",
        "moves=b4&values=off",
        "name=Quiz&values=OFF&2.title=B",
    ];
    let studies = queries.map(|query| Study::open(query).unwrap());
    let file = String::from_iter(
        studies
            .iter()
            .map(|it| it.file("Unnamed study").unwrap() + "\n"),
    );
    let again = read(&file);
    assert_eq!(again.len(), 3);
    for ((again, study), shows) in again.iter().zip(&studies).zip([true, false, false]) {
        assert_eq!(again.content(), study.content());
        assert!(again.chapters().iter().all(|it| it.shows_values() == shows));
    }
}

#[test]
fn an_unknown_field_makes_no_chapter_and_words_have_any_case() {
    for (fields, chapters) in [
        ("5.x=1", 1),
        ("2026.utm=1", 1),
        ("3.", 1),
        ("2.flying=off&4.x=1", 2),
    ] {
        let study = Study::open(&format!("moves=d6&{fields}")).unwrap();
        assert_eq!(study.chapters().len(), chapters, "{fields}");
    }
    assert!(Study::open_review("moves=d6&for=White").is_ok());
}

#[test]
fn a_reader_begins_at_the_start_wherever_the_author_stood() {
    let study = Study::open("name=Club&moves=d6,f4&2.moves=b4&chapter=2&values=off").unwrap();
    let embedded = Study::open(&study.query_from_start()).unwrap();
    assert_eq!(embedded.content(), study.content());
    assert_eq!(embedded.place(), "values=off&at=0&2.at=0");
}

#[test]
fn a_preview_says_what_the_whole_study_does() {
    let study = Study::open("name=Club&white=Ann&moves=d6&2.moves=b4,f4&2.at=1&chapter=2").unwrap();
    let preview = StudyPreview {
        name: "Club".into(),
        names: ["Ann".into(), String::new()],
        chapters: 2,
        position: *study.chapter().game().position(),
    };
    assert_eq!(StudyPreview::of(&study.encode()), Some(preview));
}

#[test]
fn the_text_of_a_game_begins_with_that_of_its_earlier_stages() {
    let text = |query: &str| Chapter::open(query).unwrap().game_text();
    let is_stage = |early: &str, late: &str| text(late).unwrap().starts_with(&text(early).unwrap());
    assert!(is_stage("moves=d6&white=Ann", "moves=d6,f4&at=1"));
    assert!(!is_stage("moves=d6", "variant=twelve&moves=d6"));
    let position = "position=WW./BB./.../B..W.W/.../.B./...+w+0+0";
    assert!(!is_stage(position, &format!("{position}&moves=e4-e5")));
    assert_eq!(text("variant=six"), None);
}
