//! Getting the player's attention: the title, the icon, a sound and, if they have asked for one, a notification.

use merels_live::{Standing, TableView};
use wasm_bindgen_futures::spawn_local;

use super::news;
use crate::browser::{dom, notification, sharing, tab};
use crate::state::feedback::{self, Cue};
use crate::state::route::{self, table_link};
use crate::state::toast::toast;
use crate::ui::i18n::t;
use crate::ui::wording;

/// Takes a table into the inbox, and tells the player if it has something new that they are not looking at.
/// `is_quiet` is for what had happened before the page opened.
pub fn hear(view: &TableView, knows_end: bool, is_quiet: bool) {
    let followed = news::change(|inbox| inbox.hear(view, knows_end));
    let Some(followed) = followed.filter(|_| !is_quiet) else {
        return;
    };
    let (link, is_hidden) = (table_link(followed.table.0), dom::document().hidden());
    let Some(headline) = news::headline(followed, &view.game) else {
        return;
    };
    if !is_hidden && route::current().address.starts_with(&link) {
        return;
    }
    feedback::give(Cue::Mill);
    let players = wording::players(&view.game);
    if !is_hidden {
        toast(&format!("{players} · {headline}"));
    } else if news::inbox().notifies {
        // Once the player has withdrawn the permission, the title still tells them.
        spawn_local(async move {
            _ = notification::show(&headline, &players, &sharing::address(&link)).await
        });
    }
}

/// Has the tab say whether anything waits for the player.
pub fn mark_tab() {
    let inbox = news::inbox();
    let text = match inbox.followed() {
        all if all.iter().any(|it| it.standing == Standing::OwnTurn) => {
            Some(t!("status-your-turn"))
        }
        all if all.iter().any(|it| it.needs_player()) => Some(t!("live-news")),
        _ => None,
    };
    tab::set_alert(text.as_deref());
}
