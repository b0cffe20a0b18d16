//! The card with the rules in force, the moves, and the field for typing one.

use merels_engine::Side;
use merels_game::{Event, Session};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::dialogs::{Sheet, offer_draw};
use crate::i18n::t;
use crate::table::{self, dispatch};
use crate::ui::{Icon, button, dom, flag};
use crate::wording;

/// Selects the field for typed moves.
pub const TYPED_MOVE: &str = "#typed-move";

pub fn record(session: &Session, show: &Callback<Option<Sheet>>) -> Html {
    let setup = session.setup();
    let tags = wording::house_rules(setup.rules).into_iter();
    let (shown, played) = (session.shown_ply(), session.game().moves().len());
    let over = session.outcome().is_some();
    let action = |label: String, icon| button(label).icon_only(icon).quiet();
    let targets = [0, shown.saturating_sub(1), played.min(shown + 1), played];
    let browse = Callback::from(|ply| dispatch(Event::Browse(ply)));
    let on_typed = Callback::from(|text| {
        dispatch(Event::Typed(text));
        settle_typed_move(table::remark().is_some_and(|remark| remark.refusal));
    });
    let actions = [
        action(t!("offer-draw"), Icon::DRAW)
            .disabled(over)
            .run(offer_draw),
        action(t!("resign"), Icon::FLAG)
            .disabled(over)
            .on(show.reform(|()| Some(Sheet::Resign))),
        action(t!("share"), Icon::SHARE).on(show.reform(|()| Some(Sheet::Share))),
    ];
    html! {
        <section class="record card">
            <header>
                <h1>{ t!("variant-name", variant = setup.rules.variant) }</h1>
                <span class="muted small">{ setup.time_control.map(wording::time_control) }</span>
                { for actions }
                <p class="row">{ for tags.map(|tag| html! { <span class="tag">{ tag }</span> }) }</p>
            </header>
            { steps(targets, shown, &browse, on_typed) }
            { moves(session) }
        </section>
    }
}

/// The buttons for the first, previous, next and last position, and the field for typing a move.
pub fn steps(
    targets: [usize; 4],
    shown: usize,
    go: &Callback<usize>,
    on_typed: Callback<String>,
) -> Html {
    let faces = [
        (t!("step-first"), Icon::FIRST),
        (t!("step-previous"), Icon::PREVIOUS),
        (t!("step-next"), Icon::NEXT),
        (t!("step-last"), Icon::LAST),
    ];
    let buttons = faces
        .into_iter()
        .zip(targets)
        .map(|((label, icon), target)| {
            button(label)
                .icon_only(icon)
                .quiet()
                .disabled(target == shown)
                .on(go.reform(move |()| target))
        });
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        typed_move()
            .into_iter()
            .for_each(|field| on_typed.emit(field.value()));
    };
    html! {
        <div class="record-steps">
            { for buttons }
            <form {onsubmit}>
                <input id="typed-move" aria-label={t!("type-move")} placeholder={t!("type-move")} enterkeyhint="go"
                    autocomplete="off" autocapitalize="none" spellcheck="false" />
            </form>
        </div>
    }
}

fn moves(session: &Session) -> Html {
    let game = session.game();
    if session.pause().is_some() || game.moves().is_empty() {
        let why = if game.moves().is_empty() {
            t!("moves-none")
        } else {
            t!("moves-hidden")
        };
        return html! { <p class="muted small">{ why }</p> };
    }
    let shown = session.shown_ply();
    // Yew matches a list without keys from its end, and so would rebuild every cell at each move.
    let mut cells = Vec::new();
    for (index, (played, before)) in game.moves().iter().zip(game.positions()).enumerate() {
        let ply = index + 1;
        if index == 0 || before.turn() == Side::White {
            let number = format!("{}.", wording::move_number(game, ply));
            cells.push(html! { <span key={cells.len()}>{ number }</span> });
        }
        // One tab stop for the list; the arrow keys step from there.
        cells.push(html! {
            <button key={cells.len()} type="button" class={before.turn().id()} data-ply={ply.to_string()}
                aria-current={flag(ply == shown)} tabindex={if ply == shown.max(1) { "0" } else { "-1" }}>
                { played.text(before.board()) }
            </button>
        });
    }
    html! { <div class="moves" role="group" aria-label={t!("moves")} onclick={jump}>{ for cells }</div> }
}

fn jump(event: MouseEvent) {
    let ply = event
        .target_dyn_into::<Element>()
        .and_then(|cell| cell.get_attribute("data-ply")?.parse().ok());
    if let Some(ply) = ply {
        dispatch(Event::Browse(ply));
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

fn typed_move() -> Option<HtmlInputElement> {
    dom::find(TYPED_MOVE).map(wasm_bindgen::JsCast::unchecked_into)
}

/// Empties the field for the next move, or leaves a refused one to be mended.
pub fn settle_typed_move(refused: bool) {
    match typed_move() {
        Some(field) if refused => field.select(),
        Some(field) => field.set_value(""),
        None => {}
    }
}
