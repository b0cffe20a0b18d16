//! What the site takes from the stylesheets, scripts and translations in `web/`.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Map, Value};

use crate::content::locales;
use crate::content::messages::Messages;

/// CSS or JavaScript without indentation and the comments that start a line.
///
/// After gzip a full minifier saves little more, and this leaves the code readable.
pub fn without_comments(source: &str) -> String {
    let mut kept = String::new();
    let mut in_comment = false;
    for mut line in source.lines().map(str::trim) {
        if in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after.trim());
            in_comment = after.is_none();
            line = after.unwrap_or_default();
        }
        if !line.is_empty() && !line.starts_with("//") {
            kept.push_str(line);
            kept.push('\n');
        }
    }
    kept
}

/// HTML without indentation and the lines that are comments.
pub fn first_screen(source: &str) -> String {
    source
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("<!--"))
        .collect()
}

/// What the page needs of each language before the app runs: its `dir`, and its `boot-` and
/// `welcome-` messages.
pub fn boot_messages(languages: &BTreeMap<String, Messages>) -> Result<Value> {
    let mut all = Map::new();
    for (tag, messages) in languages {
        let texts = messages
            .ids()
            .filter(|id| id.starts_with("boot-") || id.starts_with("welcome-"))
            .filter_map(|id| Some((id, messages.get(id)?.pattern.as_str())))
            .chain([("dir", locales::direction(tag)?)]);
        all.insert(tag.clone(), texts.collect());
    }
    Ok(all.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_that_start_a_line_go() {
        let source = "// a\n/**\n * b\n */\n  let url = 'http://x/*';\n/* c */ go();\n* {}\n";
        assert_eq!(
            without_comments(source),
            "let url = 'http://x/*';\ngo();\n* {}\n"
        );
    }
}
