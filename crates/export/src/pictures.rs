//! The positions of a study as pictures.

use merels_diagram::{Colour, LONGEST_CAPTION, Picture};
use merels_study::{NodeId, Tree};

use crate::numbered_move;

/// The longest line that is made into an animation, in moves as a record numbers them.
pub const MAX_ANIMATED_MOVES: usize = 200;
/// The same in plies.
pub const MAX_ANIMATED_PLIES: usize = 2 * MAX_ANIMATED_MOVES;

const MOVE_MS: u32 = 900;
/// For a position with a capture, a comment or an arrow to take in.
const EVENT_MS: u32 = 2000;
/// Before the game begins again.
const END_MS: u32 = 4000;

/// A position with its hands, its last move, and its arrows and circles.
pub fn picture(tree: &Tree, node: NodeId) -> Picture {
    let picture = Picture::of(tree.position(node)).after(tree.move_to(node));
    let shapes = tree.note(node).shapes.iter();
    shapes.fold(picture, |picture, shape| {
        let colour = match shape.colour {
            merels_record::Colour::Red => Colour::Red,
            merels_record::Colour::Blue => Colour::Blue,
            merels_record::Colour::Yellow => Colour::Yellow,
            _ => Colour::Green,
        };
        picture.arrow(shape.from, shape.to, colour)
    })
}

/// The move that led to a position, and then its comment if all of that fits, or else `remark`.
pub fn caption(tree: &Tree, node: NodeId, remark: &str) -> String {
    // Each part keeps its own direction of writing.
    let after_move = |words: &str| match (numbered_move(tree, node), words) {
        (mv, "") => mv,
        (mv, words) if mv.is_empty() => format!("\u{2068}{words}\u{2069}"),
        (mv, words) => format!("{mv} · \u{2068}{words}\u{2069}"),
    };
    let words = tree.note(node).words();
    let comment = words.trim();
    let commented = after_move(comment);
    match !comment.is_empty() && commented.chars().count() <= LONGEST_CAPTION {
        true => commented,
        false => after_move(remark),
    }
}

/// Each position of the line through `node`, from the start to its end, and for how many
/// milliseconds it is shown. `None` if the line is longer than [`MAX_ANIMATED_PLIES`].
pub fn animation(tree: &Tree, node: NodeId) -> Option<Vec<(NodeId, u32)>> {
    let mut node = tree.end(node);
    if tree.ply(node) > MAX_ANIMATED_PLIES {
        return None;
    }
    let mut frames = vec![(node, END_MS)];
    while node > 0 {
        node = tree.parent(node);
        let captures = tree.move_to(node).is_some_and(|mv| mv.capture().is_some());
        let is_event = captures || !tree.note(node).is_empty();
        frames.push((node, if is_event { EVENT_MS } else { MOVE_MS }));
    }
    frames.reverse();
    Some(frames)
}
