//! The settings in force, and the screen that changes them.

mod model;
mod screen;

use std::cell::RefCell;

use gloo_events::EventListener;
use yew::prelude::*;

pub use model::{BOARDS, MEN, SCHEMES, Settings, Switch};
pub use screen::{SettingsScreen, setting_switch};

use crate::platform::signal::{send, use_signal};
use crate::storage;
use crate::ui::dom;

const CHANGED: &str = "merels-settings";

thread_local! {
    static CURRENT: RefCell<Option<Settings>> = const { RefCell::new(None) };
}

/// The settings in force.
pub fn current() -> Settings {
    CURRENT.with_borrow_mut(|current| {
        current
            .get_or_insert_with(|| applied(storage::load()))
            .clone()
    })
}

/// The settings in force; the component renders again when they change.
#[hook]
pub fn use_settings() -> Settings {
    use_signal(CHANGED);
    current()
}

/// Calls back at each change, until the result is dropped.
pub fn on_change(callback: Callback<()>) -> EventListener {
    EventListener::new(&dom::window(), CHANGED, move |_| callback.emit(()))
}

/// Changes, stores and applies the settings.
pub fn change(edit: &dyn Fn(&mut Settings)) {
    CURRENT.set(Some(applied(storage::update(edit))));
    send(CHANGED);
}

/// Reads the settings afresh, as after a backup has been restored.
pub fn reload() {
    CURRENT.set(None);
    send(CHANGED);
}

/// Turns the board a quarter clockwise.
pub fn turn_board() {
    change(&|settings| settings.quarter_turns = (settings.quarter_turns + 1) % 4);
}

/// Tells the stylesheets, and the browser's own bars, which theme is in force.
fn applied(settings: Settings) -> Settings {
    let set = |selector, name, value: &str| {
        dom::find(selector).map(|element| element.set_attribute(name, value))
    };
    set("html", "data-scheme", settings.scheme);
    set("html", "data-board", settings.board);
    set("html", "data-men", settings.men);
    for (selector, scheme) in [
        ("[name=theme-color]", "light"),
        ("[name=theme-color] + meta", "dark"),
    ] {
        let media = match settings.scheme {
            "system" => &["(prefers-color-scheme: ", scheme, ")"].concat(),
            chosen if chosen == scheme => "all",
            _ => "not all",
        };
        set(selector, "media", media);
    }
    settings
}
