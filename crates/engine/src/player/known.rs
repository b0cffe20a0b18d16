//! What exact values add to a search, which still supplies the lines.

use core::cmp::Reverse;

use crate::{Line, MoveList, Position, Score, knowledge::Applicable};

/// Leaves out the moves that are known to be worse than another.
pub(super) fn keep_best(knowledge: Applicable, position: &Position, moves: &mut MoveList) {
    let worth = |mv| knowledge.value(&position.after(mv)).map(|value| -value);
    let best = moves.iter().filter_map(|&mv| worth(mv)).max();
    moves.retain(|mv| worth(*mv).is_none_or(|worth| Some(worth) == best));
}

/// Puts the opening's known values in the place of estimates, and the lines in their new order.
///
/// Where only the position's own value is known, no move is worth more; and if `every_move` was
/// looked at, the likeliest is worth as much.
pub(super) fn correct(
    knowledge: Applicable,
    position: &Position,
    lines: &mut [Line],
    every_move: bool,
) {
    let Some(value) = knowledge.opening_value(position) else {
        return;
    };
    let most = Score::of_unknown_length(value).expectation();
    for (rank, line) in lines
        .iter_mut()
        .enumerate()
        .filter(|(_, line)| !line.score.is_proved())
    {
        line.score = match knowledge.opening_value(&position.after(line.first)) {
            Some(after) => Score::of_unknown_length(-after),
            None if every_move && rank == 0 => Score::Estimate(most),
            None => Score::Estimate(line.score.expectation().min(most)),
        };
    }
    lines.sort_by_key(|line| Reverse(line.score.expectation()));
}
