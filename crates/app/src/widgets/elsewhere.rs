//! The parts of a share sheet that show something away from the site: as a picture, on paper, or in another page.

use std::rc::Rc;

use merels_export::embed_html;
use merels_study::Chapter;
use yew::prelude::*;

use super::pictures::Pictures;
use super::share::{copy_button, text_to_copy};
use crate::browser::sharing;
use crate::state::route::Screen;
use crate::ui::i18n::t;
use crate::ui::{Icon, button};

/// All three. `shown` is pictured, and `whole` is the query of a link to everything that is shared.
pub fn elsewhere(shown: Chapter, whole: &str, title: &str) -> Html {
    html! { <>{ pictures_part(shown, whole) }{ embed_part(whole, title) }</> }
}

/// The pictures of `shown`, and the way to a printout of `whole`.
pub fn pictures_part(shown: Chapter, whole: &str) -> Html {
    let print = [&Screen::Print.href(), "/game?", whole].concat();
    html! {
        <>
            <h3>{ t!("pictures-title") }</h3>
            <Pictures chapter={Rc::new(shown)}>{ button(t!("nav-print")).icon(Icon::PRINTER).to(print) }</Pictures>
        </>
    }
}

/// The HTML that embeds what a query names.
pub fn embed_part(query: &str, title: &str) -> Html {
    let address = sharing::address(&[&Screen::Embed.href(), "?", query].concat());
    let code = AttrValue::from(embed_html(&address, title));
    html! {
        <div class="share-link">
            { text_to_copy(t!("embed-code"), code.clone()) }
            { copy_button(t!("embed-copy"), code) }
        </div>
    }
}

/// The button that leads to a worksheet of puzzles.
pub fn worksheet_button() -> Html {
    let link = button(t!("print-puzzles")).icon(Icon::PRINTER);
    html! { <div class="row">{ link.to(Screen::Print.href()) }</div> }
}
