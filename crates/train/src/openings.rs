//! The exact values of the first placements, as corrections to the network.

use merels_engine::knowledge::{network::Network, openings::write_group};
use merels_solver::{Group, TableError, Tables};

/// One more would make the file four times as large.
const PLACEMENTS: u8 = 7;

/// The content of the openings file.
///
/// # Errors
///
/// If a table is missing or damaged.
pub fn make_openings(tables: &Tables, network: &Network) -> Result<Vec<u8>, TableError> {
    let arises_early = |group: &Group| {
        let placed = group.hands.map(|hand| tables.variant().men() - hand);
        // The third man placed is the first that can capture.
        let could_lose = |side: usize| placed[1 - side].saturating_sub(2);
        placed[0] + placed[1] <= PLACEMENTS
            && [0, 1].iter().all(|&side| {
                (group.men[side]..=group.men[side] + could_lose(side)).contains(&placed[side])
            })
    };
    let mut content = Vec::new();
    for group in tables.groups()?.into_iter().filter(arises_early) {
        let solved = (0..group.size(tables))
            .filter_map(|number| group.position(tables, number))
            .map(|position| Ok((position, tables.value(&position)?)));
        write_group(
            &mut content,
            network,
            &solved.collect::<Result<Vec<_>, _>>()?,
        );
    }
    Ok(content)
}
