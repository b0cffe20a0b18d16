//! The player's day, for the screens that show what is due on it.

use merels_learn::{Day, PuzzleProgress};
use yew::prelude::*;

use super::saving;
use crate::browser::time::{self, DayWatch};

/// The player's day; the component is drawn again when that changes.
#[hook]
pub fn use_today() -> Day {
    let redraw = use_force_update();
    use_memo((), move |()| {
        DayWatch::new(Box::new(move || redraw.force_update()))
    });
    time::today()
}

/// The progress in puzzles, once it knows in which time zone the player is today.
pub fn puzzle_progress(today: Day) -> PuzzleProgress {
    let stored: PuzzleProgress = saving::load();
    let mut visited = stored.clone();
    visited.visit(today);
    if visited == stored {
        return stored;
    }
    saving::update(|progress: &mut PuzzleProgress| *progress = visited)
}
