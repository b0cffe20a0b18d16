//! A game or a position as a link, and a game as a record.

pub mod files;

use js_sys::{Object, Promise, Reflect};
use merels_engine::Position;
use merels_game::{SavedGame, position_link};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::i18n::t;
use crate::ui::{Icon, button, dom, field};
use files::{download, record_text};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// The content of a dialog that shares a game and, if given, the position shown.
pub fn share_sheet(saved: &SavedGame, position: Option<Position>) -> Html {
    let record = AttrValue::from(record_text(saved));
    let position =
        position.map(|position| link_part(t!("share-position"), &position_link(&position)));
    let actions = [copy_button(t!("share-copy-record"), record.clone()), {
        let record = record.clone();
        button(t!("share-download"))
            .icon(Icon::DOWNLOAD)
            .run(move || download("game", &record))
    }];
    html! {
        <>
            <p class="muted small">{ t!("share-explained") }</p>
            { link_part(t!("share-game"), &saved.link()) }
            { position }
            { field(t!("share-record").into(), html! { <textarea class="record-text" rows="4" readonly=true value={record} /> }) }
            <div class="row fill">{ for actions }</div>
            { outcome_line() }
        </>
    }
}

/// The content of a dialog that shares a position.
pub fn position_sheet(position: &Position) -> Html {
    link_sheet(t!("share-position"), &position_link(position))
}

/// The content of a dialog that shares one address, given from its `#` on.
pub fn link_sheet(label: String, hash: &str) -> Html {
    [link_part(label, hash), outcome_line()]
        .into_iter()
        .collect()
}

/// A toast would lie behind the dialog, and go unspoken.
fn outcome_line() -> Html {
    html! { <p id="share-outcome" class="share-outcome small" aria-live="polite" /> }
}

fn link_part(label: String, hash: &str) -> Html {
    let page = dom::window().location().href().unwrap_or_default();
    let address =
        AttrValue::from([page.split(['#', '?']).next().unwrap_or_default(), hash].concat());
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let has_sheet =
        Reflect::get(&dom::window().navigator(), &"share".into()).is_ok_and(|it| it.is_function());
    let sheet = has_sheet.then(|| {
        let address = address.clone();
        button(t!("share-send"))
            .icon(Icon::SHARE)
            .primary()
            .run(move || send(address.clone()))
    });
    html! {
        <div class="share-link" role="group" aria-label={label.clone()}>
            { field(label.into(), html! { <input readonly=true value={address.clone()} {onfocus} /> }) }
            { copy_button(t!("share-copy-link"), address) }
            { sheet }
        </div>
    }
}

fn copy_button(label: String, text: AttrValue) -> Html {
    button(label).icon(Icon::COPY).run(move || copy(&text))
}

fn copy(text: &str) {
    let writing = write_text(text);
    spawn_local(async move {
        let message = match settled(writing).await {
            Ok(_) => t!("share-copied"),
            Err(_) => t!("share-copy-failed"),
        };
        if let Some(line) = dom::find("#share-outcome") {
            line.set_text_content(Some(&message));
        }
    });
}

/// Opens the system's share sheet, or copies the link if that fails.
fn send(address: AttrValue) {
    let data = Object::new();
    Reflect::set(&data, &"url".into(), &address.as_str().into()).ok();
    let sharing = share(&data);
    spawn_local(async move {
        let name = |error| Reflect::get(&error, &"name".into()).unwrap_or_default();
        if settled(sharing)
            .await
            .is_err_and(|error| name(error) != "AbortError")
        {
            copy(&address);
        }
    });
}

async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}
