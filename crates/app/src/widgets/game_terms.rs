//! What a button that starts a game at once is about to start.

use merels_engine::Variant;
use merels_game::NewGame;
use yew::prelude::*;

use crate::state::settings::use_settings;
use crate::ui::i18n::t;
use crate::ui::wording;

/// Properties of [`GameTerms`].
#[derive(Properties, PartialEq)]
pub struct GameTermsProps {
    /// A game against the computer.
    pub new: NewGame,
}

/// How the game differs from the standard one, and why it will not be rated; nothing if neither holds.
#[component]
pub fn GameTerms(GameTermsProps { new }: &GameTermsProps) -> Html {
    let (rules, settings) = (new.setup.rules, use_settings());
    let mut terms = Vec::new();
    if rules.variant != Variant::Nine {
        terms.push(t!("variant-name", variant = rules.variant));
    }
    terms.extend(wording::house_rules(rules));
    terms.extend(new.setup.time_control.map(wording::time_control));
    terms.extend(new.setup.strict.then(|| t!("game-strict")));
    terms.extend(new.counts_as(settings.threats).err().map(wording::unrated));
    html! { if !terms.is_empty() { <p class="game-terms muted small">{ terms.join(" · ") }</p> } }
}
