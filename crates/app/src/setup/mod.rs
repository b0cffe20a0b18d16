//! The form that sets up a game.

mod draft;
mod sections;

use merels_engine::Side;
use merels_game::GameSetup;
use yew::prelude::*;

use crate::i18n::t;
use crate::route::{Screen, navigate};
use crate::storage;
use crate::ui::{Icon, button, field, on_text, page};
use crate::{table, wording};
use draft::{Draft, LastSetup};

/// Properties of [`SetupScreen`].
#[derive(Properties, PartialEq)]
pub struct SetupProps {
    /// The query of the address, which may give a position to start from.
    pub query: AttrValue,
}

/// Every choice before a game, starting from those of the last one.
#[component]
pub fn SetupScreen(props: &SetupProps) -> Html {
    let draft = use_state(|| Draft::open(storage::load::<LastSetup>().0, &props.query));
    let onsubmit = {
        let draft = draft.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            match draft.finish() {
                Ok(new) => {
                    storage::update(|last: &mut LastSetup| last.0 = new.setup.clone());
                    table::start(new);
                    navigate(&Screen::Play.href());
                }
                Err(error) => draft.set(Draft {
                    error: Some(error),
                    ..(*draft).clone()
                }),
            }
        }
    };
    let form = html! {
        <form class="setup stack" novalidate=true {onsubmit}>
            { sections::Form(draft.clone()).sections() }
            <div class="setup-start">
                if let Some(error) = &draft.error {
                    <p class="notice error" role="alert">{ wording::link_error(error, draft.setup.rules.variant) }</p>
                }
                { button(t!("setup-start")).icon(Icon::PLAY).primary().class("large").submit() }
            </div>
        </form>
    };
    page(t!("new-game").into(), form)
}

/// A field for the name of each person who plays.
pub fn name_fields(setup: &GameSetup, on_change: Callback<[String; 2]>) -> Html {
    let name_field = |side: Side| {
        let names = setup.names.clone();
        let oninput = on_text(on_change.reform(move |name| {
            let mut names = names.clone();
            names[side.index()] = name;
            names
        }));
        let label = if setup.computer().is_some() {
            t!("setup-your-name")
        } else {
            t!("side", side = side)
        };
        field(
            label.into(),
            html! { <input value={setup.names[side.index()].clone()} {oninput} maxlength="60" /> },
        )
    };
    html! { <div class="row">{ for Side::BOTH.into_iter().filter(|&side| !setup.is_computer(side)).map(name_field) }</div> }
}
