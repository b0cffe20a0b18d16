//! A study's arrows and circles, on a sheet that lies over its board.

use merels_record::Shape;
use yew::prelude::*;

use super::board::Layout;

/// The sheet, for the same `.drawing` as the board. `draft` is a shape that is still being drawn.
pub fn shapes(layout: Layout, drawn: &[Shape], draft: Option<Shape>) -> Html {
    // Circles first, or one would hide the head of an arrow.
    let of_kind = |is_circle| drawn.iter().filter(move |it| it.is_circle() == is_circle);
    let drawn = of_kind(true)
        .chain(of_kind(false))
        .map(|&it| shape(layout, it, None));
    let draft = draft.map(|it| shape(layout, it, Some("draft")));
    html! {
        <svg class="shapes" viewBox={format!("0 0 {0} {0}", layout.extent())} aria-hidden="true">
            { for drawn.chain(draft) }
        </svg>
    }
}

fn shape(layout: Layout, shape: Shape, state: Option<&'static str>) -> Html {
    let (from, to) = (layout.centre(shape.from), layout.centre(shape.to));
    let (across, down) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
    let degrees = js_sys::Math::atan2(down, across).to_degrees() as i32;
    let d = if shape.is_circle() {
        "M-48 0a48 48 0 1 0 96 0a48 48 0 1 0-96 0M-39 0a39 39 0 1 1 78 0a39 39 0 1 1-78 0".into()
    } else {
        let neck = (across * across + down * down).sqrt() as i32 - 52;
        format!("M24-7H{neck}v-14l34 21-34 21V7H24z")
    };
    let transform = format!("{} rotate({degrees})", layout.translation(shape.from));
    html! { <path class={classes!("shape", shape.colour.id(), state)} {d} {transform} /> }
}
