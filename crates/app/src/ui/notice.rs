//! A message about something that has gone wrong, which the player can put away.

use yew::prelude::*;

use super::i18n::t;
use super::{Icon, button};
use crate::browser::dom;

/// Properties of [`ClosableNotice`].
#[derive(Properties, PartialEq)]
pub struct ClosableNoticeProps {
    /// What has gone wrong. Another message is shown again.
    pub message: AttrValue,
    /// `warning` or `error`.
    pub tone: &'static str,
    /// Adds a button that tries again.
    #[prop_or_default]
    pub on_retry: Option<Callback<()>>,
    /// Hears that it was closed.
    #[prop_or_default]
    pub on_close: Callback<()>,
}

/// Stays closed for as long as its message stands.
#[component]
pub fn ClosableNotice(props: &ClosableNoticeProps) -> Html {
    let closed = use_state(|| None);
    if closed.as_ref() == Some(&props.message) {
        return Html::default();
    }
    let message = props.message.clone();
    let close = props.on_close.reform(move |()| {
        closed.set(Some(message.clone()));
        dom::focus_screen();
    });
    html! {
        <div class={classes!("notice", "small", "offer", props.tone)} role="alert">
            <p>{ &props.message }</p>
            { props.on_retry.clone().map(|retry| button(t!("download-retry")).on(retry)) }
            { button(t!("close")).icon_only(Icon::CLOSE).quiet().on(close) }
        </div>
    }
}
