//! The parts of the app that a first move does not need. A release build cuts everything that only
//! `draw_later`, `draw_live` or `draw_paper` reaches into files of their own, which are fetched when asked for.
//! They share their memory with the rest, and their styles and messages arrive with them, so nothing
//! else needs to know.

use std::rc::Rc;

use futures::future::join;
use merels_game::{SavedGame, Session};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

use crate::browser::host;
use crate::screens::play::{DrawLate, KeepUpToDate, LatePart, draw_late_part, live_screen};
use crate::screens::print::print;
use crate::state::route::Route;
use crate::state::site::until_retry;
use crate::state::store::{Store, use_changes};
use crate::ui::i18n::{self, t};
use crate::widgets::board::Look;
use crate::widgets::downloads::{failure, on_its_way};

/// Something that is drawn by code that comes later.
#[derive(Clone, Copy)]
pub enum LateContent<'a> {
    /// A screen other than those of playing.
    Screen(&'a Route, Look),
    /// A part of the game screen.
    OfGame(LatePart, &'a Rc<Session>),
    /// A live table.
    Table(&'a Route),
    /// What keeps a list's live games up to date, and whom it tells.
    LiveGames(&'a [SavedGame], &'a Callback<()>),
    /// Sheets to print.
    Sheets(&'a Route),
}

/// A file of code.
#[derive(Clone, Copy)]
pub enum Code {
    /// The other screens.
    Later,
    /// Live play.
    Live,
    /// Printing.
    Paper,
}

fn draw_later(part: LateContent) -> Html {
    match part {
        LateContent::Screen(route, look) => super::screens::later_screen(route, look),
        LateContent::OfGame(part, session) => draw_late_part(part, session),
        _ => Html::default(),
    }
}

fn draw_live(part: LateContent) -> Html {
    match part {
        LateContent::Table(route) => live_screen(route, parts_of_game()),
        LateContent::LiveGames(games, on_stored) => {
            html! { <KeepUpToDate games={games.to_vec()} {on_stored} /> }
        }
        _ => Html::default(),
    }
}

fn draw_paper(part: LateContent) -> Html {
    match part {
        LateContent::Sheets(route) => print(route),
        _ => Html::default(),
    }
}

/// What draws the late parts of the game screen.
pub fn parts_of_game() -> DrawLate {
    Callback::from(|(part, session)| show(LateContent::OfGame(part, &session)))
}

type Draw = fn(LateContent) -> Html;

#[derive(Clone, Copy, Default)]
enum Arrival {
    #[default]
    Unasked,
    Loading,
    Failed,
    Ready(Draw),
}

/// By [`Code`].
fn arrivals() -> &'static Store<[Arrival; 3]> {
    thread_local! {
        static ARRIVALS: &'static Store<[Arrival; 3]> = Box::leak(Box::default());
    }
    ARRIVALS.with(|arrivals| *arrivals)
}

#[cfg(not(debug_assertions))]
async fn fetch(code: Code) -> Result<Draw, SplitLoaderError> {
    #[wasm_split_helpers::wasm_split(later, fallible)]
    fn fetch_later() -> Result<Draw, SplitLoaderError> {
        Ok(draw_later)
    }

    #[wasm_split_helpers::wasm_split(live, fallible)]
    fn fetch_live() -> Result<Draw, SplitLoaderError> {
        Ok(draw_live)
    }

    #[wasm_split_helpers::wasm_split(paper, fallible)]
    fn fetch_paper() -> Result<Draw, SplitLoaderError> {
        Ok(draw_paper)
    }

    match code {
        Code::Later => fetch_later().await,
        Code::Live => fetch_live().await,
        Code::Paper => fetch_paper().await,
    }
}

/// A development build is in one piece.
#[cfg(debug_assertions)]
async fn fetch(code: Code) -> Result<Draw, SplitLoaderError> {
    Ok(match code {
        Code::Later => draw_later,
        Code::Live => draw_live,
        Code::Paper => draw_paper,
    })
}

/// A file of code, once its styles and messages are here too.
async fn fetch_whole(code: Code) -> Option<Draw> {
    let styles = JsFuture::from(host::load_later_styles());
    let (draw, has_messages) = join(fetch(code), i18n::load_later()).await;
    let has_styles = styles.await.is_ok();
    draw.ok().filter(|_| has_styles && has_messages)
}

/// Starts fetching a file of code, unless that has been done.
pub fn request(code: Code) {
    let note = move |arrival| arrivals().update(|all| all[code as usize] = arrival);
    if matches!(arrivals().get()[code as usize], Arrival::Unasked) {
        note(Arrival::Loading);
        spawn_local(async move {
            loop {
                let fetched = fetch_whole(code).await;
                note(fetched.map_or(Arrival::Failed, Arrival::Ready));
                if fetched.is_some() {
                    break;
                }
                until_retry().await;
            }
        });
    }
}

/// The part, or else what to show in its place. The component must call [`use_later`].
pub fn show(part: LateContent) -> Result<Html, Html> {
    let code = match part {
        LateContent::Screen(..) | LateContent::OfGame(..) => Code::Later,
        LateContent::Table(_) | LateContent::LiveGames(..) => Code::Live,
        LateContent::Sheets(_) => Code::Paper,
    };
    request(code);
    match arrivals().get()[code as usize] {
        Arrival::Ready(draw) => Ok(draw(part)),
        Arrival::Failed => Err(html! { <div class="page">{ failure(t!("later-failed")) }</div> }),
        Arrival::Unasked | Arrival::Loading => Err(on_its_way()),
    }
}

/// Draws the component again when code has arrived.
#[hook]
pub fn use_later() {
    use_changes(arrivals().listeners());
}
