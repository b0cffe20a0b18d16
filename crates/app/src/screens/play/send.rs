//! In a game by link, the button that sends it to the opponent.

use std::rc::Rc;

use merels_game::{LinkNews, Session};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::sharing;
use crate::ui::i18n::t;
use crate::ui::{Dialog, Icon, button};
use crate::widgets::share::{address_sheet, copy};

#[derive(Properties, PartialEq)]
pub struct SendProps {
    pub session: Rc<Session>,
}

/// Opens the system's share sheet. Where there is none, it copies the link and shows it.
#[component]
pub fn SendButton(SendProps { session }: &SendProps) -> Html {
    let is_shown = use_state_eq(|| false);
    let address = sharing::address(&session.saved().clone().without_undone().link_for_opponent());
    let label = match session.saved().link_news() {
        Some(LinkNews::Invitation) => t!("far-send-invitation"),
        Some(LinkNews::Offer) => t!("far-send-offer"),
        Some(LinkNews::Answer) => t!("far-send-answer"),
        Some(LinkNews::Result) => t!("far-send-result"),
        Some(LinkNews::Move) | None => t!("far-send-move"),
    };
    let send = {
        let (address, is_shown) = (address.clone(), is_shown.setter());
        move || {
            if !sharing::has_share_sheet() {
                is_shown.set(true);
                return copy(&address);
            }
            let (sending, is_shown) = (sharing::send(&address), is_shown.clone());
            spawn_local(async move { is_shown.set(!sending.await) });
        }
    };
    let hide = is_shown.setter();
    html! {
        <>
            { button(label.clone()).icon(Icon::SHARE).primary().class("send").run(send) }
            if *is_shown {
                <Dialog title={label} on_close={move |()| hide.set(false)}>
                    <p>{ t!("far-send-explained") }</p>
                    { address_sheet(t!("far-link"), address) }
                </Dialog>
            }
        </>
    }
}
