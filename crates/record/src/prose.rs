//! Tells a title from a line of moves, so that a slip in a move is never skipped as a title.

use crate::word::{self, Atom};
use crate::{closing, tag};

/// How many bytes at the start of `line` are a title or a label such as `Moves:`, if any.
pub(crate) fn length(line: &str) -> Option<usize> {
    // In a post, the moves may stand in the middle of a sentence, marked as code.
    let code = line.find('`').or_else(|| {
        line.find('[')
            .filter(|&at| tag::after_markup(&line[at..]).is_some())
    });
    if let Some(at) = code {
        let moves = tag::after_markup(&line[at..]).unwrap_or(line[at..].trim_start_matches('`'));
        if is_label(
            &line[..at],
            moves.split(['`', '[']).next().unwrap_or_default(),
        ) {
            return Some(at);
        }
    }
    let plain = line.split(word::is_opener).next().unwrap_or_default();
    if let Some((label, moves)) = split_at_label(plain)
        && is_label(label, moves)
    {
        return Some(plain.len() - moves.len());
    }
    WordCount::of(plain).is_title().then_some(line.len())
}

/// A line from its first word that is no part of a move.
pub(crate) fn from_first_slip(line: &str) -> &str {
    let mut rest = line;
    let mut atoms = Vec::new();
    while let Some((text, after)) = word::first(rest) {
        if !word::split(text, &mut atoms) && word::spelled_out(text).is_none() {
            return rest.trim_start_matches(word::is_separator);
        }
        rest = after;
    }
    line
}

/// Whether a text holds a numbered move or two moves in a row, as a variation does and prose does not.
pub(crate) fn holds_line(text: &str) -> bool {
    let mut atoms = Vec::new();
    let mut expects_move = false;
    let words = text.split(|letter| word::is_separator(letter) || word::is_opener(letter));
    words.filter(|word| !word.is_empty()).any(|text| {
        let is_notation = word::split(text, &mut atoms);
        match atoms[..] {
            [] | [Atom::Star | Atom::Slash] if is_notation => {}
            [Atom::Number(_), Atom::Dots(_), Atom::Point(_), ..] => return true,
            [Atom::Point(_), ..] if expects_move => return true,
            [Atom::Point(_), ..] | [Atom::Number(_), Atom::Dots(_)] => expects_move = true,
            _ => expects_move = false,
        }
        false
    })
}

fn is_label(label: &str, moves: &str) -> bool {
    let moves = WordCount::of(moves);
    WordCount::of(label).is_title() && moves.prose == 0 && moves.moves_in_a_row
}

/// Splits at the last colon that is not a capture, as that of `f2:b4` is.
fn split_at_label(line: &str) -> Option<(&str, &str)> {
    let colons = line.rmatch_indices([':', '：']);
    let mut halves = colons.map(|(at, colon)| (&line[..at], &line[at + colon.len()..]));
    halves.find(|(before, after)| {
        let after_point = matches!(
            before.as_bytes(),
            [.., b'a'..=b'g' | b'A'..=b'G', b'1'..=b'7']
        );
        !after_point || after.starts_with(char::is_whitespace)
    })
}

/// What a line's words are.
#[derive(Default)]
struct WordCount {
    /// Words that are not notation.
    prose: usize,
    moves: usize,
    moves_in_a_row: bool,
    starts_with_number: bool,
    starts_with_move: bool,
}

impl WordCount {
    fn of(line: &str) -> Self {
        let mut count = Self::default();
        let mut atoms = Vec::new();
        let mut after_move = false;
        let mut starts_with_digits = false;
        let mut terms = 0;
        let words = line
            .split(word::is_separator)
            .filter(|word| !word.is_empty());
        for (index, text) in words.enumerate() {
            if word::spelled_out(text).is_some() || closing::is_term(text) {
                terms += 1;
                // A row of GoldToken's table has no dot after its number.
                count.starts_with_number |=
                    starts_with_digits && index == 1 && word::spelled_out(text).is_some();
                after_move = false;
                continue;
            }
            // A word that only starts as a move, such as `d6q`, is a slip, not prose.
            let is_notation = word::split(text, &mut atoms);
            let is_move = atoms.iter().any(|atom| matches!(atom, Atom::Point(_)));
            let is_date_or_rule = atoms.iter().filter(|&&atom| atom == Atom::Dash).count() > 1;
            count.prose += usize::from(!is_move && (!is_notation || is_date_or_rule));
            count.moves += usize::from(is_move);
            count.moves_in_a_row |= is_move && after_move;
            after_move = is_move || (after_move && atoms == [Atom::Slash]);
            if index == 0 {
                count.starts_with_number = matches!(
                    atoms[..],
                    [Atom::Number(_), Atom::Dots(_) | Atom::Colon, ..]
                );
                starts_with_digits = is_notation && matches!(atoms[..], [Atom::Number(_), ..]);
                count.starts_with_move = is_move;
            }
        }
        // `take` or `draw` is notation among moves and numbers, and prose anywhere else.
        if count.prose > 0 || (count.moves == 0 && !starts_with_digits) {
            count.prose += terms;
        }
        count
    }

    fn is_title(&self) -> bool {
        let needed = if self.starts_with_number || self.starts_with_move {
            2
        } else {
            1
        };
        let numbered_moves = self.starts_with_number && self.moves > 0;
        self.prose >= needed && !self.moves_in_a_row && !numbered_moves
    }
}

#[cfg(test)]
mod tests {
    use super::length;

    #[test]
    fn titles_are_skipped_whole() {
        for title in [
            "Game 3",
            "Ann (1265) vs Bo (1147), 1-0",
            "# The d6 opening",
            "D6 opening trap",
            "1. Runde: Anna gegen Bodo",
            "2026-03-11",
            "--------",
        ] {
            assert_eq!(length(title), Some(title.len()), "{title}");
        }
    }

    #[test]
    fn moves_with_a_slip_are_no_title() {
        for line in [
            "1. oops f4",
            "oops d6 f4",
            "d6 oops",
            "d66",
            "1. oops",
            "d6 {a fine start}",
        ] {
            assert_eq!(length(line), None, "{line}");
        }
    }

    #[test]
    fn a_label_is_skipped_but_not_its_moves() {
        assert_eq!(length("Moves: d6 f4"), Some(6));
    }
}
