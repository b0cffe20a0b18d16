//! `[Name "value"]`, read and written.

use std::fmt::{self, Write};

use crate::HouseRule;

/// What PGN writes for a value that is not known.
const UNKNOWN: &str = "?";

/// The tags that a [`Record`](crate::Record) has fields for, besides the house rules.
const OWN: [&str; 10] = [
    "Event",
    "Site",
    "Date",
    "White",
    "Black",
    "Result",
    "Variant",
    "FEN",
    "TimeControl",
    "Termination",
];

/// How many tags a record has fields for.
pub(crate) const OWN_COUNT: usize = OWN.len() + HouseRule::ALL.len();
/// The tags that [`MAX_NAME`](crate::MAX_NAME) limits.
pub(crate) const NAMES: [&str; 5] = ["Event", "Site", "Date", "White", "Black"];

/// The tags whose field cannot hold every value. Such a value is kept among the other tags.
pub(crate) const LOOSE: [&str; 3] = ["Date", "TimeControl", "Termination"];

pub(crate) fn is_loose(name: &str) -> bool {
    LOOSE.iter().any(|loose| loose.eq_ignore_ascii_case(name))
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Whether `name` can be a tag's, and a record has no field for it.
pub(crate) fn is_extra(name: &str) -> bool {
    let mut own = OWN.into_iter().chain(HouseRule::ALL.map(HouseRule::tag));
    !name.is_empty()
        && name.chars().all(is_in_name)
        && !own.any(|own| own.eq_ignore_ascii_case(name))
}

/// A tag pair. An unknown value is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
}

/// Reads the tag that `text` starts with, and gives the text after it.
pub(crate) fn read(text: &str) -> Option<(Tag<'_>, &str)> {
    let inside = text.strip_prefix(['[', '［'])?.trim_start();
    let rest = inside.trim_start_matches(is_in_name);
    let name = &inside[..inside.len() - rest.len()];
    let rest = rest.trim_start();
    let (raw, rest) = match rest.strip_prefix(['"', '“', '„', '”', '＂']) {
        Some(value) if rest.starts_with('"') => quoted(value, &['"'])?,
        Some(value) => quoted(value, &['"', '“', '”', '＂'])?,
        None => {
            let end = rest.find([']', '］', '\n', '\r'])?;
            (
                rest[..end].trim_end(),
                rest[end..].strip_prefix([']', '］'])?,
            )
        }
    };
    let value = if raw == UNKNOWN {
        String::new()
    } else {
        unescape(raw)
    };
    (!name.is_empty()).then_some((Tag { name, value }, rest))
}

/// The text after a forum's `[code]` or `[/quote]`, if it starts with one.
pub(crate) fn after_markup(text: &str) -> Option<&str> {
    let inside = text.strip_prefix("[/").or(text.strip_prefix('['))?;
    ["code]", "quote]", "pgn]"].into_iter().find_map(|name| {
        let (start, rest) = inside.split_at_checked(name.len())?;
        start.eq_ignore_ascii_case(name).then_some(rest)
    })
}

/// Splits at the quote before `]`, so that quotes which another program did not escape are kept.
fn quoted<'a>(text: &'a str, quotes: &[char]) -> Option<(&'a str, &'a str)> {
    let mut letters = text.char_indices();
    while let Some((index, letter)) = letters.next() {
        match letter {
            '\n' | '\r' => break,
            '\\' => drop(letters.next()),
            _ if quotes.contains(&letter) => {
                let after = text[index + letter.len_utf8()..].trim_start();
                if let Some(rest) = after.strip_prefix([']', '］']) {
                    return Some((&text[..index], rest));
                }
            }
            _ => {}
        }
    }
    None
}

fn unescape(raw: &str) -> String {
    let mut value = String::new();
    let mut rest = raw;
    while let Some((plain, escape)) = rest.split_once('\\') {
        value.push_str(plain);
        let coded = || {
            let digits = escape.strip_prefix('u')?.get(..4)?;
            char::from_u32(u32::from_str_radix(digits, 16).ok()?)
        };
        let (letter, length) = match escape.chars().next() {
            Some(letter @ ('"' | '\\')) => (letter, 1),
            _ => coded().map_or(('\\', 0), |letter| (letter, 5)),
        };
        value.push(letter);
        rest = &escape[length..];
    }
    value + rest
}

/// Writes a tag on one line, whatever its value holds.
pub(crate) fn write(out: &mut fmt::Formatter, name: &str, value: &str) -> fmt::Result {
    write!(out, "[{name} \"")?;
    if value.is_empty() {
        out.write_str(UNKNOWN)?;
    }
    for letter in value.chars() {
        let breaks_line = letter.is_control() || crate::word::is_line_end(letter);
        match letter {
            '"' | '\\' => write!(out, "\\{letter}")?,
            _ if breaks_line || value == UNKNOWN => write!(out, "\\u{:04x}", u32::from(letter))?,
            _ => out.write_char(letter)?,
        }
    }
    out.write_str("\"]\n")
}
