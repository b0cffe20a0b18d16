//! The card with the rules in force, the moves, and the field for typing one.

use merels_engine::Rules;
use merels_game::{Event, Session, TimeControl};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::dialogs::{Sheet, offer_draw};
use super::moves::moves;
use crate::i18n::t;
use crate::table::{self, dispatch};
use crate::ui::{Icon, button, dom, memo};
use crate::wording;

/// Selects the field for typed moves.
pub const TYPED_MOVE: &str = "#typed-move";

pub fn record(session: &Session, show: &Callback<Option<Sheet>>) -> Html {
    let setup = session.setup();
    let heading = Heading {
        rules: setup.rules,
        time_control: setup.time_control,
        over: session.outcome().is_some(),
        show: show.clone(),
    };
    let place = (session.shown_ply(), session.game().moves().len());
    html! {
        <section class="record card">
            { memo(heading, header) }
            { memo(place, game_steps) }
            { moves(session) }
        </section>
    }
}

#[derive(PartialEq)]
struct Heading {
    rules: Rules,
    time_control: Option<TimeControl>,
    over: bool,
    show: Callback<Option<Sheet>>,
}

fn header(heading: &Heading) -> Html {
    let tags = wording::house_rules(heading.rules).into_iter();
    let action = |label: String, icon| button(label).icon_only(icon).quiet();
    let actions = [
        action(t!("offer-draw"), Icon::DRAW)
            .disabled(heading.over)
            .run(offer_draw),
        action(t!("resign"), Icon::FLAG)
            .disabled(heading.over)
            .on(heading.show.reform(|()| Some(Sheet::Resign))),
        action(t!("share"), Icon::SHARE).on(heading.show.reform(|()| Some(Sheet::Share))),
    ];
    html! {
        <header>
            <h1>{ t!("variant-name", variant = heading.rules.variant) }</h1>
            <span class="muted small">{ heading.time_control.map(wording::time_control) }</span>
            { for actions }
            <p class="row">{ for tags.map(|tag| html! { <span class="tag">{ tag }</span> }) }</p>
        </header>
    }
}

fn game_steps(&(shown, played): &(usize, usize)) -> Html {
    let targets = [0, shown.saturating_sub(1), played.min(shown + 1), played];
    let browse = Callback::from(|ply| dispatch(Event::Browse(ply)));
    let on_typed = Callback::from(|text| {
        dispatch(Event::Typed(text));
        settle_typed_move(table::remark().is_some_and(|remark| remark.refusal));
    });
    steps(targets, shown, &browse, on_typed)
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
