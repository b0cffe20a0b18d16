//! The root of the app, and the frame round every screen.

mod navigation;

use std::cell::Cell;

use gloo_events::EventListener;
use yew::prelude::*;

use crate::board::sprites;
use crate::i18n::Translated;
use crate::route::{Route, Screen};
use crate::screens::screen;
use crate::settings::use_settings;
use crate::ui::dom;
use navigation::Bar;

type Place = (Option<Screen>, AttrValue);

thread_local! {
    static PLACE: Cell<Option<Place>> = const { Cell::new(None) };
}

/// The whole app.
#[component]
pub fn App() -> Html {
    let settings = use_settings();
    html! {
        <Translated language={settings.language} blue_and_red={settings.men == "blue-red"}>
            <Shell />
        </Translated>
    }
}

#[component]
fn Shell() -> Html {
    let route = use_route();
    crate::later::use_later();
    let content = screen(&route);
    use_effect_with((), |()| crate::platform::first_screen_shown());
    let place = content.is_ok().then(|| (route.screen, route.path.clone()));
    use_effect_with(place, |place| place.iter().for_each(arrive));
    html! {
        <div class="shell">
            <Bar screen={route.screen} />
            <main tabindex="-1">
                <div class="shell-notices"><crate::platform::Notices /><crate::storage::StorageNotices /></div>
                { content.unwrap_or_else(|stand_in| stand_in) }
                <p id="toast" class="toast" aria-hidden="true" hidden=true />
                <div id="announcements" class="visually-hidden" aria-live="polite" />
                <div class="hand-carried" hidden=true />
                { sprites() }
            </main>
        </div>
    }
}

#[hook]
fn use_route() -> Route {
    let route = use_state_eq(Route::current);
    use_effect_with(route.setter(), |setter| {
        let setter = setter.clone();
        // A screen may have redirected before this effect ran.
        setter.set(Route::current());
        let listener = EventListener::new(&dom::window(), "hashchange", move |_| {
            setter.set(Route::current())
        });
        || drop(listener)
    });
    (*route).clone()
}

/// Does what loading a new page would: names the tab, and starts the eye and the ear at the top.
fn arrive(place: &Place) {
    dom::document().set_title(&navigation::title(place.0));
    // The shell is also built afresh when the language changes, which is no arrival.
    if PLACE
        .replace(Some(place.clone()))
        .is_some_and(|before| before != *place)
    {
        dom::focus_screen();
        dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}
