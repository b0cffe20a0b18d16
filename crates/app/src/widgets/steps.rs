//! Stepping through a game, and typing a move.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::dom;
use crate::ui::i18n::t;
use crate::ui::{Icon, button, plain_digits};

/// Selects the field for typed moves.
pub const TYPED_MOVE: &str = "#typed-move";

/// The buttons for the first, previous, next and last position.
pub fn step_buttons(targets: [usize; 4], shown: usize, go: &Callback<usize>) -> Html {
    let faces = [
        (t!("step-first"), t!("step-first-short"), Icon::FIRST),
        (
            t!("step-previous"),
            t!("step-previous-short"),
            Icon::PREVIOUS,
        ),
        (t!("step-next"), t!("step-next-short"), Icon::NEXT),
        (t!("step-last"), t!("step-last-short"), Icon::LAST),
    ];
    let buttons = faces
        .into_iter()
        .zip(targets)
        .map(|((label, word, icon), target)| {
            button(label)
                .icon(icon)
                .short(word)
                .quiet()
                .disabled(target == shown)
                .on(go.reform(move |()| target))
        });
    buttons.collect()
}

/// The [`step_buttons`], and the field for typing a move.
pub fn steps(
    targets: [usize; 4],
    shown: usize,
    go: &Callback<usize>,
    on_typed: Callback<String>,
) -> Html {
    html! { <div class="record-steps">{ step_buttons(targets, shown, go) }{ move_field(on_typed) }</div> }
}

/// The field for typing a move.
pub fn move_field(on_typed: Callback<String>) -> Html {
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        typed_move()
            .into_iter()
            .for_each(|field| on_typed.emit(plain_digits(&field.value())));
    };
    html! {
        <form {onsubmit}>
            <input id="typed-move" aria-label={t!("type-move")} placeholder={t!("type-move")} enterkeyhint="go"
                maxlength="20" autocomplete="off" autocapitalize="none" spellcheck="false" />
        </form>
    }
}

fn typed_move() -> Option<HtmlInputElement> {
    dom::find(TYPED_MOVE).map(wasm_bindgen::JsCast::unchecked_into)
}

/// The text in the field for moves, if that has the focus.
pub fn move_being_typed() -> Option<String> {
    dom::find("#typed-move:focus")
        .and(typed_move())
        .map(|field| field.value())
}

/// Writes into the field for moves as a key would.
pub fn insert_typed(text: &str) {
    if let Some(field) = typed_move()
        && field.set_range_text(text).is_ok()
        && let Ok(Some(start)) = field.selection_start()
    {
        let end = start + text.len() as u32;
        field.set_selection_range(end, end).ok();
    }
}

/// Empties the field for the next move, or leaves a refused one to be mended.
pub fn settle_typed_move(refused: bool) {
    match typed_move() {
        Some(field) if refused => field.select(),
        Some(field) => field.set_value(""),
        None => {}
    }
}

/// Scrolls the list, and never the page, to the move that is shown.
pub fn reveal_current_move() {
    const CURRENT: &str = ".moves [tabindex='0']";
    if dom::find(".moves :focus").is_some()
        && let Some(current) = dom::find(CURRENT)
    {
        current.focus().ok();
    }
    // Measuring forces a layout.
    dom::after_paint(|| {
        if let (Some(list), Some(current)) = (dom::find(".moves"), dom::find(CURRENT)) {
            list.set_scroll_top(
                current.offset_top() - (list.client_height() - current.offset_height()) / 2,
            );
        }
    });
}
