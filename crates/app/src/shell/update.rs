//! The offer of a new release.

use yew::prelude::*;

use crate::browser::host;
use crate::state::site::late::late;
use crate::ui::i18n::t;
use crate::ui::{Dialog, Icon, button};

late! {
    /// A button for the bar. It covers nothing and takes no focus, so a game goes on undisturbed.
    #[part(play)]
    pub fn update_offer() -> Html {
        html! { <UpdateOffer /> }
    }
}

#[component]
fn UpdateOffer() -> Html {
    let asking = use_state_eq(|| false);
    let (open, close) = (asking.setter(), asking.setter());
    let offer = button(t!("update-ready")).icon_only(Icon::DOWNLOAD).quiet();
    html! {
        <>
            { offer.class("update-offer").run(move || open.set(true)) }
            if *asking {
                <Dialog title={t!("update-ready")} on_close={move |()| close.set(false)}>
                    <p>{ t!("update-explained") }</p>
                    { button(t!("update-now")).primary().run(host::apply_update) }
                </Dialog>
            }
        </>
    }
}
