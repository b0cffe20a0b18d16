//! Whether someone has been here before, and so where a visit begins.

use merels_game::storage::QuickStore;
use merels_game::{Document, FieldError, Fields};

use super::route::{self, Screen};
use super::{game, saving, stores};
use crate::browser::host;
use crate::browser::storage::WebStorage;

/// Games are kept in a database that answers late. This is a trace of them that
/// `web/js/first-screen.js` can see at once.
#[derive(Default)]
struct HasPlayed(bool);

impl Document for HasPlayed {
    const NAME: &str = "visits";
    const VERSION: u32 = 1;

    fn write(&self, fields: &mut Fields) {
        fields.put("played", self.0);
    }

    fn read(fields: &Fields) -> Result<Self, FieldError> {
        Ok(Self(fields.parse("played")?.unwrap_or(false)))
    }
}

/// Notes how the visit begins, before it has stored anything itself.
pub(super) fn begin() {
    stores().is_return_visit.set(has_been_here());
}

/// Whether the player had been here before this page was opened.
pub fn is_return_visit() -> bool {
    stores().is_return_visit.get()
}

/// Remembers that a game has been on this screen.
pub fn note_playing() {
    if !saving::load::<HasPlayed>().0 {
        saving::update(|played: &mut HasPlayed| played.0 = true);
    }
}

/// Sends someone who has come back with no game in progress to the home screen. A reload is no new
/// visit, and leaves a finished game where it was.
pub(super) fn choose_first_screen() {
    let route = route::current();
    let goes_home = match game::session() {
        Some(session) => session.outcome().is_some() && !host::was_reloaded(),
        None => has_been_here(),
    };
    if goes_home && route.screen == Some(Screen::Play) && route.visit == 0 {
        route::redirect(&Screen::Home.href());
    }
}

/// Whether anything is stored but settings, which is all that a look round leaves behind.
fn has_been_here() -> bool {
    WebStorage::Local
        .keys("doc/")
        .iter()
        .any(|key| !key.starts_with("doc/settings/"))
}
