//! `#/embed`: a game, a study or a puzzle in a frame of someone else's page. Nothing here is stored,
//! and nothing stored is read.

mod puzzle;
mod study;

use merels_engine::Side;
use merels_game::{BoardView, Fields};
use yew::prelude::*;

use crate::state::route::Route;
use crate::ui::i18n::t;
use crate::ui::{Icon, icon};
use crate::widgets::board::man_icon;
use puzzle::EmbeddedPuzzle;
use study::EmbeddedStudy;

/// What the route names.
pub fn embed(route: &Route) -> Html {
    let key = route.visit;
    match Fields::decode(&route.query).get("puzzle") {
        Some(id) => html! { <><EmbeddedPuzzle {key} id={id.to_owned()} /></> },
        None => html! { <><EmbeddedStudy {key} query={&route.query} /></> },
    }
}

/// What every embed is made of.
struct Frame {
    title: String,
    /// What stands beside the title.
    choice: Html,
    /// The address of the same on the site.
    link: String,
    board: Html,
    /// For the hands, and for whose turn it is, if anyone's.
    view: (BoardView, Option<Side>),
    text: Html,
    controls: Html,
}

impl Frame {
    fn draw(self) -> Html {
        let (view, turn) = self.view;
        let hand = |side: Side| {
            let count = view.hands[side.index()];
            html! {
                <p class={classes!("embed-hand", side.id(), (turn == Some(side)).then_some("to-move"))}
                    role="img" aria-label={t!("said-hand", side = side, count = count)}>
                    { man_icon(side) }{ (count > 0).then_some(count) }
                </p>
            }
        };
        html! {
            <div class="embedded">
                <header>
                    <h1 dir="auto" title={self.title.clone()}>{ self.title }</h1>
                    { self.choice }
                    <a href={self.link} target="_blank" rel="noopener" aria-label={t!("embed-open")} title={t!("embed-open")}>
                        { "Merels" }{ icon(Icon::ARROW) }
                    </a>
                </header>
                <div class="embed-table">{ hand(Side::White) }<div class="drawing">{ self.board }</div>{ hand(Side::Black) }</div>
                // It scrolls, which the keyboard must be able to do too.
                <div class="embed-text" role="status" tabindex="0">{ self.text }</div>
                { self.controls }
            </div>
        }
    }
}

/// Says why there is nothing to show.
fn problem(text: String) -> Html {
    html! {
        <div class="embed-problem stack">
            <h1>{ t!("link-bad") }</h1>
            <p class="notice error" role="alert">{ text }</p>
        </div>
    }
}
