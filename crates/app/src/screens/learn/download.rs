//! Screens whose content is fetched when they are opened.

use std::any::Any;
use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::site_files::LoadError;
use crate::ui::i18n::t;
use crate::ui::{button, page};
use crate::widgets::downloads::on_its_way;

/// Content on its way.
pub type Fetch = Pin<Box<dyn Future<Output = Result<Rc<dyn Any>, LoadError>>>>;

/// What `fetch` gives, or else the screen to show in its place. It is fetched again when `name` changes.
/// The content's type is erased so that the page carries one copy of this.
#[hook]
pub fn use_download(
    name: String,
    title: String,
    fetch: Box<dyn FnOnce() -> Fetch>,
) -> Result<Rc<dyn Any>, Html> {
    match use_fetched(name, fetch) {
        Some(content) => content.map_err(|failure| page(title.into(), failure)),
        None => Err(
            html! { <><h1 class="visually-hidden" aria-busy="true">{ title }</h1>{ on_its_way() }</> },
        ),
    }
}

/// As [`use_download`], for a screen that draws its own waiting. The error says why, and offers another try.
#[hook]
pub fn use_fetched(
    name: String,
    fetch: Box<dyn FnOnce() -> Fetch>,
) -> Option<Result<Rc<dyn Any>, Html>> {
    let (arrived, attempt) = (use_state(|| None), use_state(|| 0_u32));
    let request = (name, *attempt);
    use_effect_with(request.clone(), {
        let arrived = arrived.setter();
        move |request| {
            let (request, wanted) = (request.clone(), Rc::new(Cell::new(true)));
            let still_wanted = Rc::clone(&wanted);
            yew::platform::spawn_local(async move {
                let content = fetch().await;
                if still_wanted.get() {
                    arrived.set(Some((request, content)));
                }
            });
            move || wanted.set(false)
        }
    });
    let (_, content) = (*arrived)
        .clone()
        .filter(|(answered, _)| *answered == request)?;
    Some(content.map_err(|error| {
        let retry = button(t!("download-retry")).primary().run(move || attempt.set(*attempt + 1));
        let notice = html! { <p class="notice error" role="alert">{ t!("content-failed", cause = error.key()) }</p> };
        html! { <>{ notice }<div class="row">{ retry }</div></> }
    }))
}
