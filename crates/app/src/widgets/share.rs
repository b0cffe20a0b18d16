//! A game or a position as a link, and a game as a record.

use merels_engine::{Position, Side, Variant};
use merels_game::{SavedGame, position_link, position_query};
use merels_record::Date;
use merels_study::Chapter;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::elsewhere::{elsewhere, embed_part};
use crate::browser::user_files::download_records;
use crate::browser::{dom, sharing, time};
use crate::state::route::{Screen, far_setup_link, study_fields, table_link};
use crate::ui::i18n::t;
use crate::ui::{Icon, button, field};

/// The content of a dialog that invites someone, and exports a game and, if given, the ply and the position shown.
pub fn share_sheet(saved: &SavedGame, shown: Option<(usize, Position)>) -> Html {
    let is_being_refereed = saved.setup.live().is_some() && saved.outcome.is_none();
    html! {
        <>
            <h3>{ t!("share-invite") }</h3>
            { invitation(saved) }
            <h3>{ t!("share-export") }</h3>
            if is_being_refereed {
                <p class="muted small">{ t!("share-after-game") }</p>
            } else {
                { exports(saved, shown) }
            }
            { outcome_line() }
        </>
    }
}

fn invitation(saved: &SavedGame) -> Html {
    match saved.setup.live() {
        Some(live) => link_part(t!("share-watch"), &table_link(live.table)),
        None if saved.setup.is_by_link() => link_part(t!("far-link"), &saved.link_for_opponent()),
        None => button(t!("share-invite-new"))
            .icon(Icon::GLOBE)
            .to(far_setup_link()),
    }
}

fn exports(saved: &SavedGame, shown: Option<(usize, Position)>) -> Html {
    let record = AttrValue::from(record_text(saved));
    let position =
        shown.map(|(_, position)| link_part(t!("share-position"), &position_link(&position)));
    let query = public_query(saved, shown.map(|(ply, _)| ply));
    let variant = t!("variant-name", variant = saved.setup.rules.variant);
    let actions = [copy_button(t!("share-copy-record"), record.clone()), {
        let record = record.clone();
        button(t!("share-download"))
            .icon(Icon::DOWNLOAD)
            .run(move || download_records("game", &record))
    }];
    html! {
        <>
            { link_part(t!("share-game"), &saved.link()) }
            { position }
            { field(
                t!("share-record").into(),
                html! { <textarea class="record-text" rows="4" readonly=true value={record} /> },
            ) }
            <div class="row fill">{ for actions }</div>
            if saved.setup.rules.variant == Variant::Morabaraba {
                <p class="muted small">{ t!("export-morabaraba") }</p>
            }
            { Chapter::open(&query).ok().map(|shown| elsewhere(shown, &query, &variant)) }
        </>
    }
}

/// The query of an analysis link to a game, for readers who are not the player.
fn public_query(saved: &SavedGame, ply: Option<usize>) -> String {
    let mut fields = study_fields(saved);
    for side in Side::BOTH {
        if fields.get(side.id()) == Some(&t!("player-you")) {
            fields.remove(side.id());
        }
    }
    fields.put_items("at", ply.filter(|&ply| ply < saved.moves.len()));
    fields.to_string()
}

/// The content of a dialog that shares a position.
pub fn position_sheet(position: &Position) -> Html {
    let link = position_link(position);
    let query = position_query(position);
    let variant = t!("variant-name", variant = position.rules().variant);
    html! {
        <>
            { link_part(t!("share-position"), &link) }
            { elsewhere(Chapter::from(*position), &query, &variant) }
            { outcome_line() }
        </>
    }
}

/// The content of a dialog that shares one address, given from its `#` on. A puzzle's comes with its embed.
pub fn link_sheet(label: String, hash: &str) -> Html {
    let puzzle = hash.strip_prefix(&(Screen::Puzzles.href() + "/"));
    let embed = puzzle.map(|id| embed_part(&["puzzle=", id].concat(), &t!("nav-puzzles")));
    html! { <>{ link_part(label, hash) }{ embed }{ outcome_line() }</> }
}

/// A whole address, with the buttons that copy and send it.
pub fn address_sheet(label: String, address: String) -> Html {
    [address_part(label, address.into()), outcome_line()]
        .into_iter()
        .collect()
}

/// Where [`report`] writes. A toast would lie behind the dialog, and go unspoken.
pub fn outcome_line() -> Html {
    html! { <p id="share-outcome" class="share-outcome small" aria-live="polite" /> }
}

/// An address, given from its `#` on, with its buttons.
pub fn link_part(label: String, hash: &str) -> Html {
    address_part(label, sharing::address(hash).into())
}

fn address_part(label: String, address: AttrValue) -> Html {
    let sheet = sharing::has_share_sheet().then(|| {
        let address = address.clone();
        button(t!("share-send"))
            .icon(Icon::SHARE)
            .primary()
            .run(move || send(address.clone()))
    });
    html! {
        <div class="share-link" role="group" aria-label={label.clone()}>
            { text_to_copy(label, address.clone()) }
            { copy_button(t!("share-copy-link"), address) }
            { sheet }
        </div>
    }
}

/// A line of text that is selected whole when it gets the focus.
pub fn text_to_copy(label: String, text: AttrValue) -> Html {
    /// The browser takes too long to set more in a field. The button beside it still copies all.
    const LONGEST_SHOWN: usize = 100_000;
    if text.len() > LONGEST_SHOWN {
        return html! { <p class="field">{ label }</p> };
    }
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    field(
        label.into(),
        html! { <input dir="ltr" readonly=true value={text} {onfocus} /> },
    )
}

/// A button that copies a text.
pub fn copy_button(label: String, text: AttrValue) -> Html {
    button(label).icon(Icon::COPY).run(move || copy(&text))
}

/// Copies a text, and says so in the sheet that is open by then.
pub fn copy(text: &str) {
    let copying = sharing::copy(text);
    spawn_local(async move {
        let message = if copying.await {
            t!("share-copied")
        } else {
            t!("share-copy-failed")
        };
        report(&message);
    });
}

/// Says in the open sheet what came of a button.
pub fn report(message: &str) {
    if let Some(line) = dom::find("#share-outcome") {
        line.set_text_content(Some(message));
    }
}

/// Opens the system's share sheet, or copies the link if that fails.
fn send(address: AttrValue) {
    let sending = sharing::send(&address);
    spawn_local(async move {
        if !sending.await {
            copy(&address);
        }
    });
}

/// The day of a game: the one that its record gave, or else the last on which it was played.
pub fn day_of(saved: &SavedGame) -> Date {
    saved
        .notes
        .header
        .date
        .unwrap_or_else(|| time::local_date(saved.updated))
}

/// A game as a record.
pub fn record_text(saved: &SavedGame) -> String {
    let record = saved.to_record(Some(day_of(saved)));
    record.map(|record| record.to_pgn()).unwrap_or_default()
}
