//! From an address to the study that it names.

use std::rc::Rc;

use merels_study::{Study, StudyRefusal};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::screen::{Opened, StudyBoard};
use crate::state::route::{Route, Screen};
use crate::state::studies::{self, Found};
use crate::ui::i18n::t;
use crate::ui::{button, page, wording};
use crate::widgets::board::Look;
use crate::widgets::problems::bad_link;

/// Properties of [`StudyScreen`].
#[derive(Properties, PartialEq)]
pub struct StudyProps {
    /// A route to [`Screen::Review`] or [`Screen::Analysis`].
    pub route: Route,
    /// How the player likes the board.
    pub look: Look,
}

/// The study, or the page that says why there is none.
type Opening = Result<Rc<Opened>, Html>;

/// The analysis board, and the review of a game. It reads its route once, so each visit needs a key of its own.
#[component]
pub fn StudyScreen(props: &StudyProps) -> Html {
    let reviewing = props.route.screen == Some(Screen::Review);
    let query = props.route.query.clone();
    let opening = use_state(|| {
        let is_all_there = reviewing || !studies::is_stored(&query);
        is_all_there.then(|| open(Found::Link(query.to_string()), reviewing))
    });
    let waiting = opening.is_none().then(|| opening.setter());
    use_effect_with((), move |()| {
        if let Some(opening) = waiting {
            spawn_local(async move { opening.set(Some(open(studies::find(&query).await, false))) });
        }
    });
    match (*opening).clone() {
        None => html! { <div class="page"><progress aria-label={t!("study-opening")} /></div> },
        Some(Err(problem)) => problem,
        Some(Ok(opened)) => {
            html! { <StudyBoard {opened} visit={props.route.visit} look={props.look} /> }
        }
    }
}

fn open(found: Found, reviewing: bool) -> Opening {
    let (study, saved, query) = match found {
        Found::Stored(saved) => (Study::decode(&saved.study), Some(saved), String::new()),
        Found::Link(query) if reviewing => (Study::open_review(&query), None, query),
        Found::Link(query) => (Study::open(&query), None, query),
        Found::Missing => return Err(problem(t!("study-missing"))),
    };
    match study {
        Ok(study) => Ok(Rc::new(Opened {
            study,
            saved,
            seeks_turning_point: query.split('&').any(|field| field == "show=turning-point"),
        })),
        Err(StudyRefusal::Link(error)) => Err(bad_link(&error, &query)),
        Err(why) => Err(problem(wording::studies::refused(&why, Default::default()))),
    }
}

fn problem(text: String) -> Html {
    let content = html! {
        <>
            <p class="notice error" role="alert">{ text }</p>
            <div class="row">{ button(t!("nav-archive")).primary().to(Screen::Archive.href()) }</div>
        </>
    };
    page(t!("link-bad").into(), content)
}
