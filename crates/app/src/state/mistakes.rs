//! From a finished review to the player's own mistakes.

use merels_learn::mistakes::{Mistake, Mistakes, is_own_side};
use merels_study::Chapter;
use wasm_bindgen_futures::spawn_local;

use super::saving;
use super::toast::toast;
use crate::browser::{storage, time};
use crate::ui::i18n::t;

/// Keeps those turning points of a review that the player made, and says so if any is new.
pub fn collect(chapter: &Chapter) {
    let game = chapter.tree().game(chapter.tree().played());
    let turns = chapter.turning_points().iter();
    let turns = turns.filter_map(|turn| Mistake::new(&game, turn.ply, &turn.played, &turn.better));
    let mut own = Vec::from_iter(turns);
    spawn_local(async move {
        let archive = storage::archive().list().await.games;
        own.retain(|mistake| is_own_side(&archive, &game, mistake.start.position.turn()));
        if own.is_empty() {
            return;
        }
        let today = time::today().number;
        let mut added = 0;
        update(&mut |mistakes| {
            for mistake in own.drain(..) {
                added += usize::from(mistakes.add(mistake, today));
            }
        });
        if added > 0 {
            toast(&t!("mistakes-added", count = added));
        }
    });
}

/// Changes the mistakes as they are stored now, and gives the result.
pub fn update(change: &mut dyn FnMut(&mut Mistakes)) -> Mistakes {
    saving::update(change)
}
