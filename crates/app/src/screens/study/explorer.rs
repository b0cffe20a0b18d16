//! The player's own games that came through the position shown.

use merels_coach::OwnGames;
use merels_engine::Position;
use merels_game::SavedGame;

/// The archive's games, and those that had the position shown.
#[derive(Default)]
pub struct Explorer {
    pub games: Vec<SavedGame>,
    position: Option<Position>,
    pub found: OwnGames,
}

impl Explorer {
    pub fn of(games: Vec<SavedGame>) -> Self {
        Self {
            games,
            ..Self::default()
        }
    }

    pub fn look_up(&mut self, position: &Position) {
        if self.position.replace(*position) != Some(*position) {
            self.found = OwnGames::from_position(position, &self.games);
        }
    }
}
