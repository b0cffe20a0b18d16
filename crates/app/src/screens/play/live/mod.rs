//! A live table: the invitation, the game, and whatever keeps the player from it.

mod invitation;
mod parts;
mod qr;

use merels_game::{NewGame, SavedGame};
use merels_live::{Action, Greeting, Refusal, TableId, Word};
use yew::prelude::*;

use super::screen::GameScreen;
use crate::browser::{host, socket};
use crate::state::game::{self, use_game};
use crate::state::live::{self, use_table};
use crate::state::route::{self, Route, Screen, table_link};
use crate::state::settings::use_settings;
use crate::ui::i18n::t;
use crate::ui::{Dialog, Icon, button, page};

/// The screen of `#/live/TABLE`.
pub fn live_screen(route: &Route) -> Html {
    match route.path.parse::<TableId>() {
        _ if socket::server().is_none() => dead_end(t!("live-no-server"), None),
        Ok(table) => {
            html! { <><LiveScreen key={table.0} {table} route={route.clone()} /></> }
        }
        Err(_) => dead_end(t!("live-bad-link"), None),
    }
}

#[derive(Properties, PartialEq)]
struct LiveProps {
    table: TableId,
    /// Until the server has opened the table, its query holds the game.
    route: Route,
}

#[component]
fn LiveScreen(props: &LiveProps) -> Html {
    let table = props.table;
    let (state, game, settings) = (use_table(table), use_game(), use_settings());
    let is_greeting = use_state_eq(|| false);
    let new = NewGame::parse(&props.route.query).ok();
    let new = new.filter(|new| new.setup.opponent.is_far_away());
    use_effect_with((), {
        let new = new.clone();
        move |()| {
            live::enter(table, new);
            move || live::leave_screen(table)
        }
    });
    use_effect_with(
        (props.route.visit, state.view.is_some()),
        move |&(visit, is_open)| {
            if is_open {
                route::rewrite(visit, &table_link(table.0));
            }
        },
    );

    if let Some(why) = state.refusal {
        return refused(why);
    }
    match (&state.view, live::session_at(table)) {
        (Some(view), _) if view.is_aborted => dead_end(t!("live-aborted"), None),
        (Some(view), None) if view.free_seat.is_some() => {
            html! { <invitation::Join view={view.clone()} is_joining={state.is_joining} is_lost={state.is_lost} /> }
        }
        (_, Some(session)) if session.setup().live().is_some_and(|live| live.is_waiting) => {
            invitation::waiting(session.saved(), table, &state)
        }
        (_, Some(session)) => {
            let show_greetings = |is_shown| {
                let is_greeting = is_greeting.setter();
                Callback::from(move |()| is_greeting.set(is_shown))
            };
            let live = parts::parts(&session, &state, show_greetings(true));
            html! {
                <>
                    <GameScreen {session} unconfirmed={game.unconfirmed()} remark={game.remark} {settings}
                        {live} />
                    if *is_greeting { { greetings(&show_greetings(false)) } }
                </>
            }
        }
        _ => connecting(state.is_lost, new),
    }
}

fn greetings(close: &Callback<()>) -> Html {
    let greeting = |&greeting: &Greeting| {
        let say = close.reform(move |()| live::act(Action::Greet(greeting)));
        button(t!(&format!("greeting-{}", greeting.word()))).on(say)
    };
    html! {
        <Dialog title={t!("live-greetings")} on_close={close}>
            <div class="greetings">{ for Greeting::ALL.iter().map(greeting) }</div>
        </Dialog>
    }
}

fn connecting(is_lost: bool, new: Option<NewGame>) -> Html {
    let by_link = new.filter(|_| is_lost).map(|new| {
        button(t!("live-by-link-instead"))
            .icon(Icon::SHARE)
            .run(move || {
                game::start_by_link(new.clone());
                route::redirect(&Screen::Play.href());
            })
    });
    let text = if is_lost {
        t!("live-unreachable")
    } else {
        t!("live-connecting")
    };
    let content = html! { <><p class="notice" role="status">{ text }</p><div class="row">{ by_link }</div></> };
    page(t!("live-title").into(), content)
}

fn refused(why: Refusal) -> Html {
    let text = t!(
        "live-refused",
        why = why.word(),
        letters = merels_live::MAX_NAME
    );
    let action = match why {
        Refusal::NoSuchTable | Refusal::LongName => None,
        Refusal::OldPage => Some(button(t!("update-now")).primary().run(host::apply_update)),
        _ => Some(button(t!("download-retry")).primary().run(live::try_again)),
    };
    dead_end(text, action)
}

fn dead_end(text: String, action: Option<Html>) -> Html {
    let invite = button(t!("live-invite-anew")).icon(Icon::PEOPLE);
    let invite = if action.is_none() {
        invite.primary()
    } else {
        invite
    };
    let content = html! {
        <>
            <p class="notice" role="alert">{ text }</p>
            <div class="row">
                { action }
                { invite.to(route::far_setup_link()) }
                { button(t!("nav-home")).to(Screen::Home.href()) }
            </div>
        </>
    };
    page(t!("live-title").into(), content)
}

/// Properties of [`KeepUpToDate`].
#[derive(Properties, PartialEq)]
pub struct KeepUpToDateProps {
    /// Unfinished live games.
    pub games: Vec<SavedGame>,
    /// Told when one of them has changed in the archive.
    pub on_stored: Callback<()>,
}

/// Draws nothing, and brings the archive's copies of some games up to date for as long as it is there.
#[component]
pub fn KeepUpToDate(props: &KeepUpToDateProps) -> Html {
    let mut ids: Vec<_> = props.games.iter().map(|game| game.id).collect();
    ids.sort_unstable();
    let (games, on_stored) = (props.games.clone(), props.on_stored.clone());
    use_effect_with(ids, move |_| {
        let peek = |game| live::peek(game, on_stored.clone());
        let peeks: Vec<_> = games.into_iter().filter_map(peek).collect();
        || drop(peeks)
    });
    Html::default()
}
