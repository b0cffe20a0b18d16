//! What stands between `{` and `}`: words, and the commands that draw arrows and circles.

use merels_engine::Board;

use crate::word::is_line_end;
use crate::{Annotation, Shape};

const CIRCLES: &str = "[%csl";
const ARROWS: &str = "[%cal";

/// A comment as it is kept: its line ends are `\n`, and it has no other control character.
pub fn plain_comment(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let plain = |letter: char| match letter {
        '\t' => Some(' '),
        _ if is_line_end(letter) => Some('\n'),
        _ => Some(letter).filter(|letter| !letter.is_control()),
    };
    text.chars().filter_map(plain).collect()
}

/// Adds the words of a comment, and then its shapes.
pub(crate) fn read(board: Board, text: &str, annotations: &mut Vec<Annotation>) {
    let mut words = String::new();
    let mut shapes = Vec::new();
    for piece in text.split_inclusive(']') {
        let (before, drawn) = drawing_at_end(board, piece).unwrap_or((piece, Vec::new()));
        words.push_str(before);
        shapes.extend(drawn);
    }
    let words = plain_comment(&unescape(&words));
    if !words.trim().is_empty() {
        annotations.push(Annotation::Comment(words.trim().to_owned()));
    }
    annotations.extend(shapes.into_iter().map(Annotation::Shape));
}

/// The text before a command such as `[%cal Ga1d1,Rd6d7]`, and the shapes of that command.
fn drawing_at_end(board: Board, piece: &str) -> Option<(&str, Vec<Shape>)> {
    let (before, command) = piece.split_at(piece.rfind('[')?);
    let list = command
        .strip_prefix(CIRCLES)
        .or(command.strip_prefix(ARROWS))?;
    let shapes = list.strip_suffix(']')?.split(',');
    let shapes = shapes.map(|text| Shape::parse(board, text.trim()));
    Some((before, shapes.collect::<Option<_>>()?))
}

/// The letter of a `\uXXXX` that `text` starts with.
fn escaped_letter(text: &str) -> Option<char> {
    let digits = text.strip_prefix("\\u")?.get(..4)?;
    char::from_u32(u32::from_str_radix(digits, 16).ok()?)
}

fn unescape(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(at) = rest.find('\\') {
        plain.push_str(&rest[..at]);
        let (letter, length) = escaped_letter(&rest[at..]).map_or(('\\', 1), |it| (it, 6));
        plain.push(letter);
        rest = &rest[at + length..];
    }
    plain + rest
}

/// Words in braces. PGN has no way to escape, so whatever would not stay text becomes `\uXXXX`, as in a tag.
pub(crate) fn of_words(words: &str) -> String {
    let words = plain_comment(words);
    let words = words.trim();
    let mut text = String::from('{');
    let mut starts_line = false;
    for (at, letter) in words.char_indices() {
        let rest = &words[at..];
        let is_misread = match letter {
            '}' => true,
            // Sanmill starts a new game at a line that starts so, even inside a comment.
            '[' => starts_line || rest.starts_with(CIRCLES) || rest.starts_with(ARROWS),
            _ => escaped_letter(rest).is_some(),
        };
        if is_misread {
            text.push_str(&format!("\\u{:04x}", u32::from(letter)));
        } else {
            text.push(letter);
        }
        starts_line = letter == '\n' || (starts_line && letter.is_whitespace());
    }
    text + "}"
}

/// Shapes in braces, as lichess and Sanmill write them.
pub(crate) fn of_shapes(board: Board, shapes: &[Shape]) -> String {
    let mut text = String::from('{');
    for alike in shapes.chunk_by(|one, other| one.is_circle() == other.is_circle()) {
        let command = if alike[0].is_circle() {
            CIRCLES
        } else {
            ARROWS
        };
        let list = Vec::from_iter(alike.iter().map(|shape| shape.text(board)));
        text.extend([command, " ", &list.join(","), "]"]);
    }
    text + "}"
}
