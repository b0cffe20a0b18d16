//! Splits a word of move text into its smallest parts, however it is spelled.

/// A part of a move, a move number or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Atom {
    /// A letter and a digit, in lower case. It need not be on the board.
    Point([u8; 2]),
    /// A number with no dot: one of PlayOK's points, half of a result, or a move number.
    Number(u32),
    /// The dots or bracket after a move number; `true` for the three that announce Black.
    Dots(bool),
    Dash,
    Cross,
    Half,
    Star,
    Pass,
}

/// Whether a letter only stands between words.
pub(crate) fn is_separator(letter: char) -> bool {
    letter.is_whitespace()
        || letter.is_control()
        || matches!(
            letter,
            ',' | '"' | '|' | '\u{200b}'..='\u{200f}' | '\u{feff}'
        )
}

/// Whether a letter starts a tag, a comment or a variation.
pub(crate) fn is_opener(letter: char) -> bool {
    matches!(letter, '[' | '{' | '(' | ';')
}

pub(crate) fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Replaces `atoms` by those of `word`, and says whether all of it is notation.
pub(crate) fn split(word: &str, atoms: &mut Vec<Atom>) -> bool {
    atoms.clear();
    if word.eq_ignore_ascii_case("pass") {
        atoms.push(Atom::Pass);
        return true;
    }
    let mut rest = match word {
        "1:0" => "1-0",
        "0:1" => "0-1",
        _ => word,
    };
    while !rest.is_empty() {
        let Some((atom, after)) = first_atom(rest) else {
            return false;
        };
        // `a1a4` and `d66` could each mean two things.
        let is_place = |atom: Option<&Atom>| matches!(atom, Some(Atom::Point(_) | Atom::Number(_)));
        if is_place(atom.as_ref()) && is_place(atoms.last()) {
            return false;
        }
        atoms.extend(atom);
        rest = after;
    }
    true
}

/// The atom that `text` starts with, or `None` for a mark such as `!?`, and the text after it.
fn first_atom(text: &str) -> Option<(Option<Atom>, &str)> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    if let Some(rest) = ["1/2", "½", "0.5"]
        .iter()
        .find_map(|half| text.strip_prefix(half))
    {
        return Some((Some(Atom::Half), rest));
    }
    let first = text.chars().next()?;
    let rest = &text[first.len_utf8()..];
    let atom = match first {
        '!' | '?' | '+' | '#' | '‼' | '⁇' | '⁈' | '⁉' => return Some((None, rest)),
        '$' if rest.starts_with(is_digit) => {
            return Some((None, rest.trim_start_matches(is_digit)));
        }
        '0'..='9' => {
            let rest = text.trim_start_matches(is_digit);
            let number = text[..text.len() - rest.len()].parse().ok()?;
            return Some((Some(Atom::Number(number)), rest));
        }
        '.' => {
            let rest = text.trim_start_matches('.');
            return Some((Some(Atom::Dots(text.len() - rest.len() > 1)), rest));
        }
        '…' => Atom::Dots(true),
        ')' | ':' => Atom::Dots(false),
        '-' | '\u{2010}'..='\u{2015}' | '−' => Atom::Dash,
        'x' | 'X' | '×' => Atom::Cross,
        '*' => Atom::Star,
        _ if first.is_ascii_alphabetic() && rest.starts_with(is_digit) => {
            let name = [first.to_ascii_lowercase() as u8, rest.as_bytes()[0]];
            return Some((Some(Atom::Point(name)), &rest[1..]));
        }
        _ => return None,
    };
    Some((Some(atom), rest))
}
