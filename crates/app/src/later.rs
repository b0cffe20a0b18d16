//! The part of the app that a first move does not need. A release build cuts everything that only
//! `draw` reaches into a file of its own, which is fetched after the first screen or when asked for.
//! It shares its memory with the rest, so nothing else needs to know.

use std::cell::Cell;

use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

use crate::i18n::t;
use crate::platform::signal::{send, use_signal};
use crate::platform::{failure, until_retry};
use crate::route::Route;

const CHANGED: &str = "merels-later";

/// Something that is drawn by the later code.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    /// A screen other than those of playing.
    Screen(&'a Route),
}

fn draw(part: Part) -> Html {
    match part {
        Part::Screen(route) => crate::screens::later_screen(route),
    }
}

type Draw = fn(Part) -> Html;

#[derive(Clone, Copy)]
enum State {
    Unasked,
    Loading,
    Failed,
    Ready(Draw),
}

thread_local! {
    static STATE: Cell<State> = const { Cell::new(State::Unasked) };
}

#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(later, fallible)]
fn fetch() -> Result<Draw, SplitLoaderError> {
    Ok(draw)
}

/// A development build is in one piece.
#[cfg(debug_assertions)]
async fn fetch() -> Result<Draw, SplitLoaderError> {
    Ok(draw)
}

/// Starts fetching the later code, unless that has been done.
pub fn request() {
    if matches!(STATE.get(), State::Unasked) {
        STATE.set(State::Loading);
        spawn_local(async {
            loop {
                let fetched = fetch().await;
                STATE.set(fetched.clone().map_or(State::Failed, State::Ready));
                send(CHANGED);
                if fetched.is_ok() {
                    break;
                }
                until_retry().await;
            }
        });
    }
}

/// The part, or else what to show in its place. The component must call [`use_later`].
pub fn show(part: Part) -> Result<Html, Html> {
    request();
    match STATE.get() {
        State::Ready(draw) => Ok(draw(part)),
        State::Failed => Err(html! { <div class="page">{ failure(t!("later-failed")) }</div> }),
        State::Unasked | State::Loading => Err(Html::default()),
    }
}

/// Draws the component again when the later code has arrived.
#[hook]
pub fn use_later() {
    use_signal(CHANGED);
}
