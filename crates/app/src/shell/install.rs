//! Putting the game on the home screen, which in Safari is also how the games are kept.

use merels_game::storage::QuickStore;
use yew::prelude::*;

use crate::browser::host;
use crate::browser::safari::Safari;
use crate::browser::storage::WebStorage;
use crate::state::game::use_game;
use crate::state::route::Screen;
use crate::state::site::late::late;
use crate::state::site::use_site;
use crate::ui::i18n::t;
use crate::ui::{Icon, button};
use crate::widgets::safari::safari_advice;

/// Not a document, since a backup would carry that into the installed app.
const DISMISSED: &str = "safari-notice-dismissed";

/// Opens the browser's install dialog, or leads to Safari's instructions. Nothing where neither applies.
#[component]
pub fn InstallButton() -> Html {
    let site = use_site();
    let install = button(t!("install")).icon(Icon::DOWNLOAD).quiet();
    match Safari::detect() {
        _ if site.can_install => install.run(host::install),
        Some(Safari::IosTab | Safari::MacTab) => html! {
            <>{ install.to(Screen::Install.href()) }<p class="muted small">{ t!("safari-erases") }</p></>
        },
        _ => Html::default(),
    }
}

late! {
    #[part(play)]
    pub fn safari_notice() -> Html {
        html! { <SafariNotice /> }
    }
}

/// Until dismissed: in a tab, warns after a game; in the installed app, offers to fetch the games before the first.
#[component]
fn SafariNotice() -> Html {
    let game = use_game();
    let dismissed = use_state_eq(|| WebStorage::Local.get(DISMISSED).is_some());
    let is_due = match &game.session {
        _ if *dismissed => false,
        session if Safari::detect() == Some(Safari::Installed) => {
            game.is_known && session.is_none()
        }
        session => session.as_ref().is_some_and(|it| it.outcome().is_some()),
    };
    let dismiss = move || {
        WebStorage::Local.set(DISMISSED, "yes").ok();
        dismissed.set(true);
    };
    html! {
        if is_due {
            { safari_advice(button(t!("close")).icon_only(Icon::CLOSE).quiet().run(dismiss)) }
        }
    }
}
