//! Hints in the game, and the screen for review and analysis. The logic is in `merels_coach`.

mod board;
mod graph;
mod hint;
mod keys;
mod menu;
mod moves;
mod panel;
mod screen;
mod verdict;
mod words;

use merels_coach::Question;
use merels_engine::{Side, Variant};
use merels_game::protocol::to_bytes;
use merels_game::{Event, SavedGame};
use yew::Callback;

pub use hint::{ask_for_hint, with_aids};
pub use screen::StudyScreen;

use crate::platform::worker::{self, Desk, Job, Task};
use crate::route::{Screen, navigate};
use crate::{table, wording};

/// The address of a game's [`Screen::Review`] or [`Screen::Analysis`].
pub fn link(screen: Screen, saved: &SavedGame) -> String {
    let mut game = saved.clone().without_undone();
    // A link knows nothing of the computer, so it goes by name.
    if game.setup.computer().is_some() {
        game.setup.names = Side::BOTH.map(|side| wording::player(&saved.setup, side));
    }
    readdress(screen, &game.link())
}

/// Opens the review or analysis of the game on the table, at the position shown. Unless the game is
/// over, that counts as a hint.
pub fn study_table(screen: Screen) {
    table::dispatch(Event::HintUsed);
    if let Some(session) = table::session() {
        let at = session.browsing().map(|ply| format!("&at={ply}"));
        navigate(&(link(screen, session.saved()) + &at.unwrap_or_default()));
    }
}

/// The same link to another screen.
pub fn readdress(screen: Screen, link: &str) -> String {
    screen.href() + link.find('?').map_or("", |query| &link[query..])
}

fn ask(
    question: &Question,
    variant: Variant,
    on_progress: Callback<Vec<u8>>,
    on_answer: Callback<Vec<u8>>,
) -> Task {
    let job = Job {
        desk: Desk::Coach,
        request: to_bytes(question),
        knowledge: Some(variant),
    };
    worker::start(job, on_progress, on_answer)
}
