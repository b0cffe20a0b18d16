//! Links that start a game or carry one.

use merels_game::{Fields, LinkError, NewGame, parse_game_link};
use yew::prelude::*;

use crate::i18n::t;
use crate::route::{Route, Screen, redirect};
use crate::storage;
use crate::ui::{button, page};
use crate::{table, wording};

/// Properties of [`OpenLink`].
#[derive(Properties, PartialEq)]
pub struct OpenLinkProps {
    /// A route to [`Screen::New`] or [`Screen::Game`].
    pub route: Route,
}

/// Puts a link's game on the table and gives way to it, so that a reload resumes instead of starting again.
/// A bad link stays in the address bar, where it can be mended.
#[component]
pub fn OpenLink(props: &OpenLinkProps) -> Html {
    let error = use_state_eq(|| None);
    use_effect_with(props.route.clone(), {
        let error = error.setter();
        move |route| error.set(follow(route.clone()).err())
    });
    error
        .as_ref()
        .map(|error| bad_link(error, &props.route.query))
        .unwrap_or_default()
}

/// The screen that says what is wrong with a link.
pub fn bad_link(error: &LinkError, query: &str) -> Html {
    let variant = Fields::decode(query)
        .parse("variant")
        .ok()
        .flatten()
        .unwrap_or_default();
    let content = html! {
        <>
            <p class="notice error" role="alert">{ wording::link_error(error, variant) }</p>
            <p>{ t!("link-bad-advice") }</p>
            <div class="row">
                { button(t!("back-to-play")).primary().to(Screen::Play.href()) }
                { button(t!("new-game")).to(Screen::Setup.href()) }
            </div>
        </>
    };
    page(t!("link-bad").into(), content)
}

fn follow(route: Route) -> Result<(), LinkError> {
    if route.screen == Some(Screen::New) {
        table::start(NewGame::parse(&route.query)?);
        redirect(&Screen::Play.href());
        return Ok(());
    }
    let record = parse_game_link(&route.query)?;
    yew::platform::spawn_local(async move {
        let saved = storage::open_link(record, table::entropy()).await;
        if Route::current() == route {
            table::open(saved);
            redirect(&Screen::Play.href());
        }
    });
    Ok(())
}
