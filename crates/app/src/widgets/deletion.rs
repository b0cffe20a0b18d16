//! The question that comes before anything is deleted.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::ui::i18n::t;
use crate::ui::{Dialog, Icon, button};

/// Longer than a double tap, a double click or a key that is pressed twice.
const ARMED_AFTER_MS: u32 = 600;

/// Properties of [`AskToDelete`].
#[derive(Properties, PartialEq)]
pub struct DeletionProps {
    /// Such as “Delete this game?”
    pub question: AttrValue,
    /// What would be lost.
    #[prop_or_else(|| t!("deletion-final").into())]
    pub detail: AttrValue,
    /// The word on the button that deletes.
    #[prop_or_else(|| t!("archive-delete").into())]
    pub action: AttrValue,
    /// Called at most once, after `on_close`.
    pub on_delete: Callback<()>,
    /// Asked to stop rendering the question, whatever the answer.
    pub on_close: Callback<()>,
}

/// A dialog that asks first. The gesture that opened it cannot also answer it: the focus starts on the way
/// out, and for a moment the button that deletes is disabled.
#[component]
pub fn AskToDelete(props: &DeletionProps) -> Html {
    let (is_armed, is_answered) = (use_state(|| false), use_mut_ref(|| false));
    use_effect_with(is_armed.setter(), |is_armed| {
        let is_armed = is_armed.clone();
        let arming = Timeout::new(ARMED_AFTER_MS, move || is_armed.set(true));
        move || drop(arming)
    });
    let (on_close, on_delete) = (props.on_close.clone(), props.on_delete.clone());
    let delete = move || {
        if !is_answered.replace(true) {
            on_close.emit(());
            on_delete.emit(());
        }
    };
    html! {
        <Dialog title={&props.question} on_close={&props.on_close}>
            <p class="game-card-text">{ &props.detail }</p>
            <div class="row fill">
                { button(t!("deletion-cancel")).on(props.on_close.clone()) }
                { button(&props.action).icon(Icon::TRASH).class("danger").disabled(!*is_armed).run(delete) }
            </div>
        </Dialog>
    }
}
