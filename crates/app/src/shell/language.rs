//! Keeps the screen in the player's language.

use std::cell::Cell;
use std::rc::Rc;

use merels_i18n::FALLBACK_LANGUAGE;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{dom, host};
use crate::state::site;
use crate::ui::i18n::{self, Words};

/// How the player's language stands.
#[derive(Clone, PartialEq)]
pub struct ShownLanguage {
    pub tag: String,
    /// Whether the wanted one could not be had, so that the words stay as they were, or are English.
    pub is_stand_in: bool,
}

/// Fetches the player's choice, or with `None` the browser's. Gives `None` until there are words to show.
#[hook]
pub fn use_language(chosen: Option<String>) -> Option<ShownLanguage> {
    let shown = use_state_eq(|| None);
    use_effect_with(chosen, {
        let (has_words, shown) = (shown.is_some(), shown.setter());
        move |chosen| {
            let is_wanted = Rc::new(Cell::new(true));
            spawn_local(fetch_until_shown(
                chosen.clone(),
                has_words,
                Rc::clone(&is_wanted),
                shown,
            ));
            move || is_wanted.set(false)
        }
    });
    (*shown).clone()
}

async fn fetch_until_shown(
    chosen: Option<String>,
    mut has_words: bool,
    is_wanted: Rc<Cell<bool>>,
    shown: UseStateSetter<Option<ShownLanguage>>,
) {
    while is_wanted.get() {
        let mut words = Words::fetch_best(chosen.as_deref()).await;
        let is_stand_in = words.is_none();
        if is_stand_in && !has_words {
            words = Words::fetch(FALLBACK_LANGUAGE).await;
        }
        match words {
            _ if !is_wanted.get() => return,
            Some(words) => words.show(),
            None if has_words => {}
            None => return host::not_loaded(),
        }
        has_words = true;
        let tag = i18n::language();
        shown.set(Some(ShownLanguage { tag, is_stand_in }));
        if !is_stand_in {
            // The guide of a newly chosen language is not stored yet.
            return host::store_again();
        }
        site::until_retry().await;
    }
}

/// When a change of `words` has built the screen afresh, gives the focus back to a field with an id,
/// or to a group of radio buttons.
#[hook]
pub fn use_focus_through(words: Option<String>) {
    let focused = dom::document().active_element().and_then(|element| {
        let by_id = element.get_attribute("id").map(|id| ["#", &id].concat());
        by_id.or_else(|| Some(["[name=", &element.get_attribute("name")?, "]:checked"].concat()))
    });
    use_effect_with(words, move |_| {
        if let Some(selector) = focused {
            dom::focus(&selector);
        }
    });
}
