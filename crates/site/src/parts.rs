//! The parts in which the site is stored for use offline, and in which the settings list it.

use crate::folder::Files;

/// Files that are of use together.
pub struct Part {
    /// Selects its name in the message `offline-part`.
    pub id: &'static str,
    /// Whether a visit stores it by itself. `scripts/bench sizes` limits the sum of these.
    pub unasked: bool,
    pub files: Vec<String>,
}

/// The part that the page starts with.
pub const START: &str = "start";
/// The part for every file that no other has.
const OTHER: &str = "screens";

/// What follows [`START`], in the order of need: an id, whether it is stored unasked, and how the
/// names of its files begin.
const PARTS: &[(&str, bool, &[&str])] = &[
    ("computer", true, &["engine.", "merels-engine.", "serve."]),
    (OTHER, true, &[]),
    ("learning", true, &["puzzles."]),
    ("languages", false, &["locales/", "guide/"]),
    ("nine", true, &["knowledge/nine-"]),
    ("six", true, &["knowledge/six-"]),
    ("diagonals", true, &["knowledge/diagonals-"]),
    (
        "lasker",
        true,
        &["knowledge/lasker-", "knowledge/nine-endings"],
    ),
    ("icons", false, &["icons/"]),
    (
        "pictures",
        false,
        &["painter.", "merels-painter.", "paper."],
    ),
    ("live", false, &["live."]),
    ("club", false, &["knowledge/club-"]),
    ("unbeatable", false, &["knowledge/unbeatable-"]),
    ("solution", false, &["pack/"]),
];

/// The files that a part holds in the player's language only. The page puts its tag for the `*`.
pub fn in_own_language(id: &str) -> &'static [&'static str] {
    match id {
        OTHER => &["locales/*.txt", "locales/later/*.txt"],
        "learning" => &["guide/*.txt"],
        _ => &[],
    }
}

/// Sorts the files into parts. A file may serve several, unless the page starts with it.
pub fn divide(files: &Files, starts_with_page: impl Fn(&str) -> bool) -> Vec<Part> {
    let (start, rest): (Vec<_>, Vec<_>) = files
        .keys()
        .cloned()
        .partition(|name| starts_with_page(name));
    let begins = |name: &str, beginnings: &[&str]| beginnings.iter().any(|it| name.starts_with(it));
    let is_claimed = |name: &str| PARTS.iter().any(|part| begins(name, part.2));
    let mut parts = vec![Part {
        id: START,
        unasked: true,
        files: start,
    }];
    for &(id, unasked, beginnings) in PARTS {
        let belongs = |name: &&String| match id {
            OTHER => !is_claimed(name),
            _ => begins(name, beginnings),
        };
        let files = rest.iter().filter(belongs).cloned().collect();
        parts.push(Part { id, unasked, files });
    }
    parts
}
