//! Which of a site's files each row of the table stands for.

use anyhow::{Result, ensure};

use crate::folder::Files;
use crate::parts::{PARTS, Part, Stored};
use crate::split::holds_code_of;

/// Stands for the player's language in the name of a file.
pub const OWN_LANGUAGE: &str = "*";

/// A part and its files. A file may serve several parts, unless the page starts with it.
pub struct Packed {
    pub part: &'static Part,
    /// The code, styles and messages without which it cannot be shown, those that it builds on too.
    pub needs: Vec<String>,
    /// Everything that is stored as this part.
    pub files: Vec<String>,
}

impl Stored {
    /// The word for it in `web/js`.
    pub(crate) fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// Sorts the files into parts. None may be left over, since it would be missing offline.
pub fn pack(files: &Files, starts_with_page: impl Fn(&str) -> bool) -> Result<Vec<Packed>> {
    let (first, rest): (Vec<_>, Vec<_>) = files
        .keys()
        .cloned()
        .partition(|name| starts_with_page(name));
    let pack_one = |part: &'static Part| {
        let code = || {
            rest.iter()
                .filter(|name| holds_code_of(name, part))
                .cloned()
        };
        let texts = |part: &Part| {
            part.stylesheet()
                .into_iter()
                .chain(part.catalog(OWN_LANGUAGE))
        };
        let files = match part.is_first() {
            true => first
                .iter()
                .cloned()
                .chain(part.catalog(OWN_LANGUAGE))
                .collect(),
            false => code()
                .chain(texts(part))
                .chain(other_files(part, &rest))
                .collect(),
        };
        let needs = code()
            .chain(part.with_foundations().flat_map(texts))
            .collect();
        Packed { part, needs, files }
    };
    let packed: Vec<_> = PARTS.iter().map(pack_one).collect();
    for name in &rest {
        let is_packed = packed.iter().any(|it| it.files.contains(name));
        ensure!(
            is_packed,
            "{name} is in no part; see crates/site/src/parts.rs"
        );
    }
    Ok(packed)
}

/// What [`Part::files`] stands for among `names`.
fn other_files(part: &Part, names: &[String]) -> Vec<String> {
    let matching = |pattern: &&str| match pattern.contains(OWN_LANGUAGE) {
        true => vec![pattern.to_string()],
        false => names
            .iter()
            .filter(|name| name.starts_with(pattern))
            .cloned()
            .collect(),
    };
    part.files.iter().flat_map(matching).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packed(names: &[&str]) -> Result<Vec<Packed>> {
        let files = names.iter().map(|name| (name.to_string(), Vec::new()));
        pack(&files.collect(), |name| name == "boot.js")
    }

    #[test]
    fn a_part_needs_its_own_and_shared_code_and_the_texts_that_it_builds_on() {
        let names = [
            "later.wasm",
            "paper.wasm",
            "common-later_paper.wasm",
            "common-later_live.wasm",
            "painter.wasm",
        ];
        let all = packed(&names).unwrap();
        let paper = all.iter().find(|it| it.part.id == "paper").unwrap();
        let code: Vec<_> = paper
            .needs
            .iter()
            .filter(|name| name.ends_with(".wasm"))
            .collect();
        assert_eq!(code, ["common-later_paper.wasm", "paper.wasm"]);
        let texts = [
            "later.css",
            "locales/later/*.txt",
            "paper.css",
            "locales/paper/*.txt",
        ];
        assert!(paper.needs.ends_with(&texts.map(String::from)));
        assert!(paper.files.contains(&"painter.wasm".into()));
    }

    #[test]
    fn a_file_in_no_part_is_refused() {
        let error = packed(&["boot.js", "rooms.bin"]).err().unwrap();
        assert!(error.to_string().starts_with("rooms.bin is in no part"));
    }
}
