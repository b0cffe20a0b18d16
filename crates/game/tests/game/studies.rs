use merels_game::storage::{
    EncodedStudy, SavedStudy, StorageError, StudyNews, StudyVersion, Unreadable,
};

use crate::memory::{Browser, ready};
use crate::table::Table;

/// Version 1 of a study and version 3 of a game. Never edit it: add a file for a new version.
const STORED: &str = include_str!("../fixtures/backup-study-v1.txt");

fn study(content: &str, place: &str) -> EncodedStudy {
    EncodedStudy {
        version: StudyVersion::First,
        content: content.into(),
        place: place.into(),
    }
}

/// One tab with a study open.
struct Tab(Browser, SavedStudy);

impl Tab {
    fn new(browser: &Browser, id: u64, content: &str) -> Self {
        let mut tab = Self(browser.clone(), SavedStudy::new(id, study(content, ""), 0));
        tab.save(content, "at=0");
        tab
    }

    fn open(browser: &Browser, id: u64, writer: u64) -> Self {
        let saved = ready(browser.page().study(id)).unwrap();
        Self(browser.clone(), saved.opened_by(writer))
    }

    fn journal(&mut self, content: &str, place: &str) {
        self.1.revise(study(content, place), self.1.updated + 1);
        self.0.page().journal_study(&self.1).unwrap();
    }

    fn save(&mut self, content: &str, place: &str) {
        self.journal(content, place);
        if let Ok(Some(stored)) = ready(self.0.page().store_study(&self.1)) {
            self.1.follow(&stored);
        }
    }
}

fn queries(browser: &Browser) -> Vec<String> {
    let list = ready(browser.page().studies());
    let mut queries = Vec::from_iter(list.studies.iter().map(|saved| saved.study.query()));
    queries.sort();
    queries
}

#[test]
fn a_killed_page_loses_nothing_and_a_late_save_undoes_nothing() {
    let browser = Browser::default();
    let mut tab = Tab::new(&browser, 1, "a");
    let earlier = tab.1.clone();
    tab.journal("ab", "at=2");
    assert_eq!(queries(&browser), ["ab&at=2"]);
    assert!(browser.quick.items.borrow().is_empty());
    assert_eq!(ready(browser.page().store_study(&earlier)), Ok(None));
    assert_eq!(queries(&browser), ["ab&at=2"]);
}

#[test]
fn two_tabs_make_a_second_study_only_if_both_change_it() {
    let browser = Browser::default();
    let mut first = Tab::new(&browser, 1, "a");
    let mut second = Tab::open(&browser, 1, 2);
    second.save("a", "at=1");
    first.save("ab", "at=2");
    second.save("a", "at=0");
    assert_eq!(queries(&browser), ["ab&at=2"]);

    second.save("ac", "at=2");
    second.save("acd", "at=3");
    first.save("abe", "at=3");
    assert_eq!(queries(&browser), ["abe&at=3", "acd&at=3"]);
    assert_ne!(first.1.id, second.1.id);
}

#[test]
fn a_deleted_study_comes_back_only_by_a_change() {
    let browser = Browser::default();
    let mut tab = Tab::new(&browser, 1, "a");
    ready(browser.page().delete_study(1)).unwrap();
    tab.save("a", "at=1");
    assert!(queries(&browser).is_empty());
    tab.save("ab", "at=1");
    assert_eq!(queries(&browser), ["ab&at=1"]);
}

#[test]
fn copies_are_numbered_whether_a_tab_a_killed_page_or_a_backup_makes_them() {
    let browser = Browser::default();
    let mut first = Tab::new(&browser, 1, "a");
    let backup = ready(browser.page().backup()).unwrap();
    let [mut second, mut killed] = [2, 3].map(|writer| Tab::open(&browser, 1, writer));
    first.save("b", "");
    second.save("c", "");
    second.save("cc", "");
    killed.journal("d", "");
    ready(browser.page().restore(&backup, &mut |_| true)).unwrap();
    let studies = ready(browser.page().studies()).studies;
    let mut copies = Vec::from_iter(
        studies
            .iter()
            .map(|it| (it.copy, it.study.content.as_str())),
    );
    copies.sort_unstable();
    assert_eq!(copies, [(0, "b"), (1, "cc"), (2, "d"), (3, "a")]);
    assert_eq!(second.1.copy, 1);
}

#[test]
fn a_tab_hears_what_another_did_and_takes_no_failure_for_a_deletion() {
    let browser = Browser::default();
    let news = |tab: &Tab| ready(browser.page().study_news(&tab.1));
    let mut first = Tab::new(&browser, 1, "a");
    let second = Tab::open(&browser, 1, 2);
    first.save("a", "at=1");
    assert_eq!(news(&second), None);
    first.save("ab", "at=1");
    assert_eq!(
        [news(&first), news(&second)],
        [None, Some(StudyNews::Changed)]
    );
    ready(browser.page().delete_study(1)).unwrap();
    assert_eq!(news(&first), Some(StudyNews::Deleted));

    browser.database.failure.set(Some(StorageError::Denied));
    let unstored = Tab::new(&browser, 5, "c");
    assert_eq!(news(&first), None);
    browser.database.failure.set(None);
    assert_eq!(news(&unstored), None);
}

#[test]
fn a_history_outlives_a_killed_page_and_goes_with_its_study() {
    let browser = Browser::default();
    let histories = |id| ready(browser.page().histories(id));
    Tab::new(&browser, 1, "a");
    browser.page().journal_history(1, "one");
    ready(browser.page().store_history(1, "one")).unwrap();
    assert!(browser.quick.items.borrow().is_empty());
    browser.page().journal_history(1, "two");
    assert_eq!(histories(1), ["two", "one"]);
    assert!(histories(2).is_empty());
    ready(browser.page().delete_study(1)).unwrap();
    assert!(histories(1).is_empty());
}

#[test]
fn a_game_leads_to_the_notes_on_its_latest_stage() {
    let browser = Browser::default();
    let begun = |id, game| SavedStudy::new(id, study(game, ""), 9 - id).begun_with(Some(game));
    let studies = vec![begun(1, "d6,"), begun(2, "d6,f4,")];
    ready(browser.page().add_studies(studies)).unwrap();
    Tab::open(&browser, 2, 7).save("quite another line", "");
    let found =
        ["d6,f4,b4,", "d6,d2,", "d2,"].map(|game| ready(browser.page().study_of_game(game)));
    assert_eq!(found, [Some(2), Some(1), None]);
}

#[test]
fn without_a_database_the_journal_keeps_one_copy() {
    let browser = Browser::default();
    browser.database.failure.set(Some(StorageError::Denied));
    Tab::new(&browser, 1, "a");
    Tab::open(&browser, 1, 2).save("ab", "at=1");
    assert_eq!(browser.quick.items.borrow().len(), 1);
    browser.database.failure.set(None);
    assert_eq!(queries(&browser), ["ab&at=1"]);
}

#[test]
fn a_backup_adds_its_studies_once_and_overwrites_none() {
    let (here, there) = (Browser::default(), Browser::default());
    Tab::new(&there, 1, "theirs");
    Tab::new(&there, 2, "b").journal("b, unstored", "at=1");
    there
        .database
        .items
        .borrow_mut()
        .insert("study/3".into(), "v=1&torn".into());
    Tab::new(&here, 1, "ours");
    let file = ready(there.page().backup()).unwrap();
    for _ in 0..2 {
        assert_eq!(
            ready(here.page().restore(&file, &mut |_| true))
                .unwrap()
                .aside,
            1
        );
        assert_eq!(
            queries(&here),
            ["b&at=0", "b, unstored&at=1", "ours&at=0", "theirs&at=0"]
        );
    }
    assert_eq!(
        ready(there.page().studies()).aside[0].why,
        Unreadable::Damaged
    );
}

#[test]
fn a_backup_keeps_each_study_in_its_own_version() {
    let (here, there) = (Browser::default(), Browser::default());
    let with_header = EncodedStudy {
        version: StudyVersion::WithHeaders,
        ..study("event=Cup", "at=0")
    };
    let studies = vec![
        SavedStudy::new(1, study("a", "at=0"), 2),
        SavedStudy::new(2, with_header, 1),
    ];
    ready(there.page().add_studies(studies.clone())).unwrap();
    let file = ready(there.page().backup()).unwrap();
    assert!(file.contains("study/1 v=1&") && file.contains("study/2 v=2&"));
    ready(here.page().restore(&file, &mut |_| true)).unwrap();
    assert_eq!(ready(here.page().studies()).studies, studies);
    assert_eq!(SavedStudy::from_text("v=3&id=1"), Err(Unreadable::Newer));
}

#[test]
fn a_game_keeps_the_annotations_of_its_record() {
    let (browser, moves) = (Browser::default(), "1. d6! {Good, 100%.} 1... f4 (1... d2)");
    browser.import("[White \"Ann\"] d6 f4");
    let annotated = format!("[White \"Ann\"] {moves}");
    assert_eq!(browser.import(&annotated).games, 1);
    assert_eq!(browser.import(&annotated).known, 1);
    assert_eq!(browser.import("[White \"Ann\"] d6 f4").known, 1);
    let [game] = browser.games().try_into().unwrap();
    browser.save(Table::open(&game, 1, 0).play("b4").last_save());
    assert!(browser.export().ends_with(&format!("{moves} 2. b4 *\n")));
}

#[test]
fn the_stored_formats_open() {
    let browser = Browser::default();
    ready(browser.page().restore(STORED, &mut |_| true)).unwrap();
    assert_eq!(ready(browser.page().backup()).unwrap(), STORED);
    assert_eq!(
        queries(&browser),
        ["name=Zo%C3%AB&variant=nine&moves=d6&annotated=d6,m1\
          &2.title=Six&2.variant=six&chapter=2&at=1&2.at=0"]
    );
    assert!(
        browser
            .export()
            .ends_with("1. d6! {Good, yes} {[%cal Gd6d7]} (1. a7) *\n")
    );
}
