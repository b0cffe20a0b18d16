//! The moves of a tree, as a book writes them.

use merels_study::{NodeId, Tree};

/// “12.” before White's move and “12…” before Black's, for the move that ends after so many plies.
pub fn move_prefix(tree: &Tree, plies: usize) -> String {
    let half_moves = plies + tree.position(0).turn().index();
    let dots = if half_moves % 2 == 1 { "." } else { "…" };
    format!("{}{dots}", half_moves.div_ceil(2))
}

/// “a1-a4!?”: the move that leads to a position, with its marks. The start has none.
pub fn move_text(tree: &Tree, node: NodeId) -> String {
    let text = tree
        .move_to(node)
        .map(|mv| mv.text(tree.position(0).board()));
    let symbol = tree.note(node).marks.iter().find_map(|mark| mark.symbol());
    text.unwrap_or_default() + symbol.unwrap_or_default() + &tree.note(node).signs()
}

/// “12. a1-a4!?”, with a space that does not break. The start has none.
pub fn numbered_move(tree: &Tree, node: NodeId) -> String {
    match tree.ply(node) {
        0 => String::new(),
        plies => [move_prefix(tree, plies), move_text(tree, node)].join("\u{a0}"),
    }
}
