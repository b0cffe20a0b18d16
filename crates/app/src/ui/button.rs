//! Buttons, and links that look like buttons.

use yew::prelude::*;

use super::{Icon, icon};

/// A button under construction: `button(label).icon(Icon::UNDO).primary().on(callback)`.
///
/// One builder instead of markup at every use keeps the buttons alike and the download small.
#[derive(Clone)]
#[must_use]
pub struct Button {
    label: AttrValue,
    /// What is shown, where that is less than the label.
    short: Option<AttrValue>,
    icon: Option<Icon>,
    icon_only: bool,
    classes: Classes,
    disabled: bool,
    pressed: Option<bool>,
    current: bool,
    echo: bool,
}

/// Starts a button with this text.
pub fn button(label: impl Into<AttrValue>) -> Button {
    Button {
        label: label.into(),
        short: None,
        icon: None,
        icon_only: false,
        classes: classes!("button"),
        disabled: false,
        pressed: None,
        current: false,
        echo: false,
    }
}

impl Button {
    /// Puts an icon before the text.
    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    /// Shows only the icon; the text becomes the name and the tooltip.
    pub fn icon_only(mut self, icon: Icon) -> Self {
        self.icon_only = true;
        self.icon(icon).class("icon-only")
    }

    /// Shows a word of the label; the whole of it becomes the name and the tooltip.
    pub fn short(mut self, word: String) -> Self {
        self.short = Some(word.into());
        self
    }

    /// Marks a copy for the far end of a table, which keyboards and screen readers pass over.
    pub fn echo(mut self, echo: bool) -> Self {
        self.echo = echo;
        self
    }

    /// The one main action of a screen.
    pub fn primary(self) -> Self {
        self.class("primary")
    }

    /// Without a frame.
    pub fn quiet(self) -> Self {
        self.class("quiet")
    }

    /// Adds a class, such as `danger` or `large`.
    pub fn class(mut self, class: &'static str) -> Self {
        self.classes.push(class);
        self
    }

    /// A disabled button stays focusable, so that the keyboard is not lost when the last press disables it.
    pub fn disabled(mut self, disabled: bool) -> Self {
        self.disabled = disabled;
        self
    }

    /// Makes it a toggle.
    pub fn pressed(mut self, pressed: bool) -> Self {
        self.pressed = Some(pressed);
        self
    }

    /// Marks a link as leading to the page that is shown.
    pub fn current(mut self, current: bool) -> Self {
        self.current = current;
        self
    }

    /// Finishes it as a button.
    pub fn on(self, action: Callback<()>) -> Html {
        let disabled = self.disabled;
        let onclick = move |_| {
            if !disabled {
                action.emit(());
            }
        };
        html! {
            <button type="button" {onclick} aria-label={self.name()} title={self.name()}
                aria-disabled={disabled.then_some("true")} aria-pressed={self.pressed.map(super::flag)}
                class={self.classes.clone()}
                aria-hidden={self.echo.then_some("true")} tabindex={self.echo.then_some("-1")}>
                { self.face() }
            </button>
        }
    }

    /// Finishes it as a button that runs a closure.
    pub fn run(self, action: impl Fn() + 'static) -> Html {
        self.on(Callback::from(move |()| action()))
    }

    /// Finishes it as a link.
    pub fn to(self, href: impl Into<AttrValue>) -> Html {
        self.link(href.into())
    }

    /// Finishes it as the button that submits its form.
    pub fn submit(self) -> Html {
        html! {
            <button aria-label={self.name()} title={self.name()} class={self.classes.clone()}>{ self.face() }</button>
        }
    }

    fn link(self, href: AttrValue) -> Html {
        html! {
            <a {href} aria-label={self.name()} title={self.name()} aria-current={self.current.then_some("page")}
                class={self.classes.clone()}
                aria-hidden={self.echo.then_some("true")} tabindex={self.echo.then_some("-1")}>
                { self.face() }
            </a>
        }
    }

    fn name(&self) -> Option<AttrValue> {
        (self.icon_only || self.short.is_some()).then(|| self.label.clone())
    }

    fn face(&self) -> Html {
        html! { <>{ for self.icon.map(icon) }if !self.icon_only { { self.short.as_ref().unwrap_or(&self.label) } }</> }
    }
}
