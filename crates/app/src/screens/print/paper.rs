//! What all printouts share: the desk, a sheet of paper and a diagram on it.

use merels_diagram::Picture;
use yew::prelude::*;

use crate::browser::dom;
use crate::state::route::{Route, Screen};
use crate::ui::i18n::t;
use crate::ui::{Icon, button};
use crate::widgets::pictures::inline;

/// The screen. Only the `sheets` reach the paper.
pub fn desk(route: &Route, choices: Html, sheets: Html) -> Html {
    desk_until(true, route, choices, sheets)
}

/// The same, for sheets that cannot be printed until they `are_ready`.
pub fn desk_until(are_ready: bool, route: &Route, choices: Html, sheets: Html) -> Html {
    let tab = |label: String, path: &str| {
        let href = [&Screen::Print.href(), "/", path].concat();
        button(label).quiet().current(route.path == path).to(href)
    };
    let print = button(t!("nav-print"))
        .icon(Icon::PRINTER)
        .primary()
        .disabled(!are_ready);
    html! {
        <div class="page print">
            <div class="print-desk stack">
                <h1>{ t!("nav-print") }</h1>
                <div class="row print-tabs">{ tab(t!("print-worksheet"), "") }{ tab(t!("print-board"), "board") }</div>
                <div class="row">{ choices }{ print.run(|| drop(dom::window().print())) }</div>
                if route.path != "game" { <p class="muted small">{ t!("print-game-how") }</p> }
            </div>
            { sheets }
        </div>
    }
}

/// What begins on a new page. `aside` stands across from the title, and `class` names the layout.
pub fn sheet(
    class: &'static str,
    title: String,
    detail: String,
    aside: Html,
    content: Html,
) -> Html {
    html! {
        <section class={classes!("sheet", class)}>
            <header>
                <div><h2><bdi>{ title }</bdi></h2><p>{ detail }</p></div>
                { aside }
            </header>
            { content }
        </section>
    }
}

pub fn diagram(picture: Picture) -> Html {
    inline(&picture.on_paper().drawing())
}
