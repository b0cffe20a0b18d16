//! Addresses. They live in the hash, so that the site runs from any static host and any sub-path.

use yew::AttrValue;

use crate::ui::dom;

/// The screens that an address can name.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Screen {
    /// The game in progress, or the welcome when there is none.
    Play,
    /// The form that sets up a game.
    Setup,
    /// A link that starts a game.
    New,
    /// A link that carries a game.
    Game,
    /// Stored games.
    Archive,
    /// Reading game records.
    Import,
    /// The position editor.
    Editor,
    /// The lessons.
    Tutorial,
    /// The guide.
    Guide,
    /// The puzzles.
    Puzzles,
    /// The review of a game.
    Review,
    /// The analysis board.
    Analysis,
    /// The settings.
    Settings,
}

const SLUGS: [(Screen, &str); 13] = [
    (Screen::Play, ""),
    (Screen::Setup, "setup"),
    (Screen::New, "new"),
    (Screen::Game, "game"),
    (Screen::Archive, "archive"),
    (Screen::Import, "import"),
    (Screen::Editor, "editor"),
    (Screen::Tutorial, "learn"),
    (Screen::Guide, "guide"),
    (Screen::Puzzles, "puzzles"),
    (Screen::Review, "review"),
    (Screen::Analysis, "analysis"),
    (Screen::Settings, "settings"),
];

impl Screen {
    /// The screen's address, such as `#/guide`.
    pub fn href(self) -> String {
        ["#/", SLUGS[self as usize].1].concat()
    }
}

/// An address in its parts: `#/guide/rules?variant=six` is the guide, `rules` and `variant=six`.
#[derive(Clone, PartialEq, Eq)]
pub struct Route {
    /// `None` if the address names no screen.
    pub screen: Option<Screen>,
    /// What follows the screen's name, without the slash.
    pub path: AttrValue,
    /// What follows the question mark, not decoded.
    pub query: AttrValue,
}

impl Route {
    /// The address that the browser shows.
    pub fn current() -> Self {
        Self::parse(&current_hash())
    }

    fn parse(hash: &str) -> Self {
        let address = hash.trim_start_matches(['#', '/']);
        let (address, query) = address.split_once('?').unwrap_or((address, ""));
        let (slug, path) = address.split_once('/').unwrap_or((address, ""));
        Self {
            screen: SLUGS
                .iter()
                .find(|(_, known)| *known == slug)
                .map(|&(screen, _)| screen),
            path: path.trim_end_matches('/').to_owned().into(),
            query: query.to_owned().into(),
        }
    }
}

/// The hash that the browser shows, with its `#`.
pub fn current_hash() -> String {
    dom::window().location().hash().unwrap_or_default()
}

/// Goes to an address such as `#/guide/rules`.
pub fn navigate(href: &str) {
    dom::window().location().set_hash(href).ok();
}

/// Goes to an address in place of the present one, so that Back skips the present one.
pub fn redirect(href: &str) {
    dom::window().location().replace(href).ok();
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn every_screen_is_found_at_its_own_address() {
        for (screen, _) in SLUGS {
            assert_eq!(Route::parse(&screen.href()).screen, Some(screen));
        }
    }

    #[wasm_bindgen_test]
    fn an_address_splits_into_screen_path_and_query() {
        let route = Route::parse("#/guide/rules/?position=.../.W.");
        assert_eq!(
            (route.screen, &*route.path, &*route.query),
            (Some(Screen::Guide), "rules", "position=.../.W.")
        );
        assert_eq!(Route::parse("").screen, Some(Screen::Play));
        assert_eq!(Route::parse("#/nowhere").screen, None);
    }
}
