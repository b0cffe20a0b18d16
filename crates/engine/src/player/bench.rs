//! A fixed piece of work, to time the search natively and in a browser.

use crate::{Engine, Game, Level, Limit, NoClock, Position, Variant};

/// Placing, moving and flying in the standard game.
const POSITIONS: [&str; 8] = [
    ".../.W./.../.W..B./.../.../... b 7 8",
    ".B./.W./.../.W.WBB/.../.BW/... w 5 5",
    ".B./.WB/..B/.WWWBB/.WW/.BW/... b 2 3",
    "B.B/.WB/W.B/BWWWBB/WWW/.BW/.B. w 0 0",
    ".W./BWB/W.B/B.WWB./.W./WBW/.B. b 0 0",
    "W../.BW/.B./.WB.W./B.W/.WB/..B w 0 0",
    "..W/.B./W../B.W.B./.../W.B/.W. b 0 0",
    "W../.B./..W/.W..B./.W./B../W.. b 0 0",
];

impl Engine {
    /// Searches eight positions to a fixed depth and returns the count of nodes. The caller takes
    /// the time. The count is the same on every platform, and changes when the search does.
    pub fn bench(&mut self, level: Level) -> u64 {
        let positions = POSITIONS
            .iter()
            .filter_map(|text| Position::parse(Variant::Nine.into(), text).ok());
        positions
            .map(|position| {
                let depth = if position.legal_moves().len() > 12 {
                    9
                } else {
                    14
                };
                let game = Game::from(position);
                match level {
                    // The book would answer without a search. From a set position Unbeatable is Master.
                    Level::MASTER | Level::UNBEATABLE => {
                        self.evaluate(&game, Limit::Depth(depth + 4), &mut NoClock)
                            .nodes
                    }
                    _ => {
                        self.choose(&game, level, Limit::Depth(depth), 0, &mut NoClock)
                            .nodes
                    }
                }
            })
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_is_valid_and_undecided() {
        for text in POSITIONS {
            assert_eq!(
                Position::parse(Variant::Nine.into(), text)
                    .unwrap()
                    .outcome(),
                None
            );
        }
    }
}
