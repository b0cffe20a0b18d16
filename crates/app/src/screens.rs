//! Which screen each address shows.

use yew::prelude::*;

use crate::i18n::t;
use crate::later;
use crate::learn::{GuideScreen, PuzzlesScreen, tutorial};
use crate::play::{OpenLink, PlayScreen};
use crate::route::{Route, Screen};
use crate::settings::SettingsScreen;
use crate::setup::SetupScreen;
use crate::ui::{button, page};

/// The screen that a route names. Each has exactly one `<h1>`.
/// While its code is on the way, the error is what to show instead.
pub fn screen(route: &Route) -> Result<Html, Html> {
    match route.screen {
        Some(Screen::Play) => Ok(html! { <PlayScreen /> }),
        Some(Screen::Setup) => {
            Ok(html! { <SetupScreen key={route.query.as_str()} query={&route.query} /> })
        }
        Some(Screen::New | Screen::Game) => Ok(html! { <OpenLink route={route.clone()} /> }),
        _ => later::show(later::Part::Screen(route)),
    }
}

/// The screens that are not in the first download.
pub fn later_screen(route: &Route) -> Html {
    let Some(screen) = route.screen else {
        return not_found();
    };
    match screen {
        Screen::Play | Screen::Setup | Screen::New | Screen::Game => not_found(),
        Screen::Settings => html! { <SettingsScreen /> },

        Screen::Archive => html! { <crate::archive::ArchiveScreen /> },
        Screen::Import => html! { <crate::archive::ImportScreen /> },
        Screen::Editor => html! { <crate::editor::Editor key={route.query.as_str()} /> },

        Screen::Tutorial => tutorial(&route.path),
        Screen::Guide => html! { <GuideScreen route={route.clone()} /> },
        Screen::Puzzles => html! { <PuzzlesScreen route={route.clone()} /> },

        Screen::Review | Screen::Analysis => {
            html! { <crate::coach::StudyScreen route={route.clone()} /> }
        }
    }
}

/// What an address that leads nowhere shows.
pub fn not_found() -> Html {
    let content = html! {
        <>
            <p class="notice error" role="alert">{ t!("not-found-detail", address = crate::route::current_hash()) }</p>
            <div class="row">{ button(t!("back-to-play")).primary().to(Screen::Play.href()) }</div>
        </>
    };
    page(t!("not-found").into(), content)
}
