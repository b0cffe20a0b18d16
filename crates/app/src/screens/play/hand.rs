//! The men that a side has still to place, which may be dragged onto the board.

use merels_engine::{Board, Side};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::dom;
use crate::state::game;
use crate::ui::i18n::t;
use crate::ui::memo;
use crate::widgets::board::{man_icon, prevent_flings};

/// Shows the dragged man. The shell holds it, outside the seats, which may be upside down.
const CARRIED: &str = ".hand-carried";

/// A row of men that wait in their own box each, so that they can overlap.
pub fn row_of_men(side: Side, count: u8) -> Html {
    memo((side, count), |&(side, count)| {
        // Keyed, so that the man who comes or goes is the last.
        let man = |key: u8| html! { <span {key}>{ man_icon(side) }</span> };
        (0..count).map(man).collect()
    })
}

#[derive(Properties, PartialEq)]
pub struct HandProps {
    pub side: Side,
    pub count: u8,
    /// The board that a man may be dragged onto, if one may.
    pub drags_onto: Option<Board>,
}

#[component]
pub fn Hand(props: &HandProps) -> Html {
    let row = use_node_ref();
    use_effect_with(row.clone(), |row| {
        let listener = prevent_flings(row);
        || {
            drop(listener);
            if let Some(carried) = dom::find(CARRIED) {
                carried.set_hidden(true);
            }
        }
    });
    let on_pointer = {
        let (row, board) = (row.clone(), props.drags_onto);
        Callback::from(move |event: PointerEvent| {
            if let (Some(row), Some(carried)) = (row.cast(), dom::find(CARRIED)) {
                carry(&row, &carried, board, &event);
            }
        })
    };
    html! {
        <div ref={row} class={classes!("seat-hand", props.drags_onto.is_some().then_some("draggable"))}
            role="img" aria-label={t!("seat-hand", count = props.count)}
            onpointerdown={&on_pointer} onpointermove={&on_pointer}
            onpointerup={&on_pointer} onpointercancel={&on_pointer}>
            { row_of_men(props.side, props.count) }
        </div>
    }
}

fn carry(row: &HtmlElement, carried: &HtmlElement, board: Option<Board>, event: &PointerEvent) {
    let (x, y) = (event.client_x(), event.client_y());
    match event.type_().as_str() {
        "pointerdown" if board.is_some() && event.button() == 0 => {
            event.prevent_default();
            if let Some(man) = row.last_element_child() {
                carried.set_inner_html(&man.inner_html());
            }
            carried.set_hidden(row.set_pointer_capture(event.pointer_id()).is_err());
        }
        "pointerup" if !carried.hidden() => {
            carried.set_hidden(true);
            let below = dom::document().element_from_point(x as f32, y as f32);
            if let Some(point) = below.and_then(|it| board?.point(&it.get_attribute("data-point")?))
            {
                game::drop_man(None, point);
            }
        }
        "pointercancel" => carried.set_hidden(true),
        _ => {}
    }
    if !carried.hidden() {
        dom::set_offset(carried, (x, y));
    }
}
