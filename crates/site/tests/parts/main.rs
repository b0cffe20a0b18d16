//! The table of parts against the app's code, its messages and its knowledge.

mod reach;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use merels_engine::Variant;
use merels_engine::knowledge::File;
use merels_site::content::locales;
use merels_site::content::messages::Messages;
use merels_site::parts::{PARTS, Part, Stored};
use reach::{Piece, Program};

static APP: LazyLock<Program> = LazyLock::new(|| Program::read(&root().join("crates/app/src")));
static LANGUAGES: LazyLock<BTreeMap<String, Messages>> =
    LazyLock::new(|| locales::read(&root().join("web/locales")).unwrap());

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// What can run once this part is here, even if no other is.
fn code_of(part: &Part) -> Vec<&'static Piece> {
    match part.is_first() {
        true => APP.reach(|piece| piece.path() == "shell::start"),
        false => APP.reach(|piece| piece.part.as_deref() == Some(part.id)),
    }
}

/// The Fluent files that are here whenever this part is.
fn files_of(part: &Part) -> Vec<&'static str> {
    let parts = PARTS
        .iter()
        .filter(|it| it.is_first())
        .chain(part.with_foundations());
    parts.flat_map(|it| it.messages).copied().collect()
}

/// Whether a string spells out a message's id, or builds it as `format!("prefix-{key}")` does.
fn names(string: &str, id: &str) -> bool {
    let prefix = string.split_once('{').map(|(prefix, _)| prefix);
    string == id || prefix.is_some_and(|it| it.ends_with(['-', '.']) && id.starts_with(it))
}

#[track_caller]
fn assert_none(problems: BTreeSet<String>) {
    assert!(
        problems.is_empty(),
        "\n{}\n",
        Vec::from_iter(problems).join("\n")
    );
}

#[test]
fn no_code_shows_a_message_that_arrives_after_it() {
    let english = &LANGUAGES["en"];
    let mut problems = BTreeSet::new();
    for part in PARTS {
        let here = english.in_files(&files_of(part));
        let lacking: Vec<_> = english.ids().filter(|id| here.get(id).is_none()).collect();
        for piece in code_of(part) {
            let is_named = |id: &&&str| piece.strings.iter().any(|string| names(string, id));
            let late = lacking.iter().filter(is_named);
            problems.extend(late.map(|id| format!("{} lacks {id} for {}", part.id, piece.path())));
        }
    }
    assert_none(problems);
}

#[test]
fn no_message_includes_one_that_arrives_after_it_and_translations_keep_to_the_english_files() {
    let mut problems = BTreeSet::new();
    for (tag, messages) in &*LANGUAGES {
        for part in PARTS.iter().filter(|part| !part.messages.is_empty()) {
            let here = messages.in_files(&files_of(part));
            for id in here.ids() {
                let message = here.get(id).unwrap();
                let late = message
                    .references
                    .iter()
                    .filter(|it| here.get(it).is_none());
                problems.extend(
                    late.map(|other| format!("{} lacks {other} for {tag}'s {id}", part.id)),
                );
                if let Some(english) = LANGUAGES["en"].get(id).filter(|it| it.file != message.file)
                {
                    problems.insert(format!("{tag}: {id} belongs in {}.ftl", english.file));
                }
            }
        }
    }
    assert_none(problems);
}

#[test]
fn the_code_that_the_table_gives_to_a_part_is_reached_from_that_part_and_not_from_the_first_download()
 {
    let first = code_of(&PARTS[0]);
    assert!(
        first
            .iter()
            .any(|piece| piece.strings.contains("welcome-computer"))
    );
    let mut problems = BTreeSet::new();
    for part in PARTS {
        let own = code_of(part);
        for module in part.code {
            let is_inside = |piece: &&&Piece| {
                piece.is_function && piece.path().starts_with(&format!("{module}::"))
            };
            if !own.iter().any(|piece| is_inside(&piece)) {
                problems.insert(format!("{} does not reach {module}", part.id));
            }
            let early = first.iter().filter(is_inside);
            problems
                .extend(early.map(|piece| format!("the first download reaches {}", piece.path())));
        }
    }
    assert_none(problems);
}

#[test]
fn the_settings_have_a_name_for_every_part() {
    let (_, cases) = &LANGUAGES["en"].get("offline-part").unwrap().choices[0];
    let listed = PARTS.iter().map(|part| part.listed_as);
    // The solution has a card of its own.
    let named = cases.iter().map(String::as_str).chain(["solution"]);
    assert_eq!(BTreeSet::from_iter(listed), BTreeSet::from_iter(named));
}

#[test]
fn a_visit_stores_all_code_and_the_standard_games_knowledge_and_the_others_once_chosen() {
    let mut with_code = PARTS.iter().filter(|part| !part.code.is_empty());
    assert!(with_code.all(|part| part.stored == Stored::Visit));
    for variant in Variant::ALL {
        for file in File::needed_for(variant) {
            let name = format!("knowledge/{}", file.name());
            let holder = PARTS
                .iter()
                .find(|part| part.files.iter().any(|it| name.starts_with(it)));
            let expected = match File::needed_for(Variant::Nine).contains(file) {
                true => Stored::Visit,
                false => Stored::Chosen,
            };
            assert_eq!(holder.map(|part| part.stored), Some(expected), "{name}");
        }
    }
}
