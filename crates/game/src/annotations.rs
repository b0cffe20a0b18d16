//! Annotated moves as the value of a field, for links and storage.
//!
//! The items stand between commas, in the order of a record: `d6,m1,tA crossing,in,a7,sRa7,out`.

use merels_engine::{Board, Move};
use merels_record::{Annotation, Mark, Shape, plain_comment};

/// Stands for a comma inside a comment, which holds no control character of its own.
const COMMA: &str = "\u{1f}";

/// What [`read_annotations`] reads.
pub fn annotations_text(board: Board, annotations: &[Annotation]) -> String {
    let item = |annotation: &Annotation| match annotation {
        Annotation::Move(mv) => mv.text(board),
        Annotation::Mark(mark) => format!("m{}", mark.0),
        Annotation::Comment(text) => ["t", &plain_comment(text).replace(',', COMMA)].concat(),
        Annotation::Shape(shape) => ["s", &shape.text(board)].concat(),
        Annotation::Open => "in".into(),
        Annotation::Close => "out".into(),
    };
    Vec::from_iter(annotations.iter().map(item)).join(",")
}

/// The annotations in a field, unless an item makes no sense. The moves are not played.
pub fn read_annotations(board: Board, text: &str) -> Option<Vec<Annotation>> {
    let annotation = |item: &str| {
        Some(match item.split_at_checked(1)? {
            ("m", number) => Annotation::Mark(Mark(number.parse().ok()?)),
            ("t", text) => Annotation::Comment(plain_comment(&text.replace(COMMA, ","))),
            ("s", shape) => Annotation::Shape(Shape::parse(board, shape)?),
            _ if item == "in" => Annotation::Open,
            _ if item == "out" => Annotation::Close,
            _ => Annotation::Move(Move::parse(board, item).ok()?),
        })
    };
    let items = text.split(',').filter(|item| !item.is_empty());
    items.map(annotation).collect()
}
