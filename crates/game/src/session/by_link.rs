//! What a game by link remembers so that both copies stay one game.

use super::Session;
use crate::{Identity, Opponent, SavedGame};

impl Session {
    /// The move may have been sent, so the one that replaces it must be known as the later.
    pub(super) fn count_take_back(&mut self) {
        if let Opponent::ByLink(game) = &mut self.saved.setup.opponent {
            let count = &mut game.take_backs[game.own_side.index()];
            *count = count.saturating_add(1);
            game.declined_at = None;
        }
    }

    pub(super) fn count_refusal(&mut self) {
        if let Opponent::ByLink(game) = &mut self.saved.setup.opponent
            && self.draw_offer == Some(!game.own_side)
        {
            game.declined = game.declined.saturating_add(1);
            game.declined_at = Some(self.game.moves().len());
        }
    }

    /// Makes this fresh game the one rematch of `before`, if that was played by link.
    pub(super) fn follow_by_link(&mut self, before: &SavedGame) {
        if let Some(number) = before.rematch_number() {
            self.saved.id = number;
            self.saved.identity = Identity {
                earlier: before.ends_to_pass_on(),
                ..Identity::of_new_game(number)
            };
        }
    }
}
