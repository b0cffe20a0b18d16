//! Copies the smallest tables into the engine's format.

use merels_engine::{
    Board, Position, Value,
    knowledge::endings::{DRAW, FIRST_DISTANCE, NOT_LOST},
};
use merels_solver::{Group, TableError, Tables};
use rayon::prelude::*;

/// On the large boards: three men against three or four.
const MOST_MEN_ON_BOARD: u8 = 7;
/// In Six Men's Morris, this many last placements are looked ahead instead of stored.
const PLACEMENTS_WORKED_OUT: u8 = 4;

/// The content of the endings file for the board of `tables`.
///
/// # Errors
///
/// If a table is missing or damaged.
pub fn make_endings(tables: &Tables) -> Result<Vec<u8>, TableError> {
    let whole_game = tables.variant().board() == Board::TWO_SQUARES;
    let small =
        |group: &Group| group.hands == [0, 0] && group.men[0] + group.men[1] <= MOST_MEN_ON_BOARD;
    let mut content = Vec::new();
    for group in tables
        .groups()?
        .into_iter()
        .filter(|group| whole_game || small(group))
    {
        let in_hand = group.hands[0] + group.hands[1];
        let stored = !(1..=PLACEMENTS_WORKED_OUT).contains(&in_hand);
        content.extend([
            group.hands[0],
            group.hands[1],
            group.men[0],
            group.men[1],
            stored.into(),
        ]);
        if stored {
            let looks_ahead = in_hand != PLACEMENTS_WORKED_OUT + 1;
            let positions = (0..group.size(tables))
                .into_par_iter()
                .filter_map(|number| group.position(tables, number));
            content.extend(
                positions
                    .map(|position| entry(tables, &position, looks_ahead))
                    .collect::<Result<Vec<_>, _>>()?,
            );
        }
    }
    Ok(content)
}

fn entry(tables: &Tables, position: &Position, looks_ahead: bool) -> Result<u8, TableError> {
    if looks_ahead && tables.value(position)? != Value::Loss {
        return Ok(NOT_LOST);
    }
    Ok(tables
        .distance(position)?
        .map_or(DRAW, |plies| FIRST_DISTANCE + plies as u8))
}
