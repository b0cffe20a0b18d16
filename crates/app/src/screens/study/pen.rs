//! Drawing arrows and circles: with the right mouse button at any time, or with a tool by any means.

use merels_engine::Point;
use merels_record::{Colour, Shape};
use yew::prelude::*;

use crate::browser::dom;
use crate::widgets::board::Layout;
use crate::widgets::shapes::shapes;

const RIGHT_BUTTON: i16 = 2;

/// What choosing a point draws. Dragging draws an arrow with either.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Arrow,
    Circle,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Pen {
    /// Without one, the board makes moves.
    pub tool: Option<Tool>,
    pub colour: Colour,
    /// The first point chosen for an arrow.
    pub tail: Option<Point>,
    /// What a pointer that is down would draw, and whether it is the right button.
    stroke: Option<(Shape, bool)>,
}

pub enum PenInput {
    /// Takes a tool up, or puts it down if it is in hand.
    Toggle(Tool),
    Colour(Colour),
    /// A point is tapped, or chosen by keyboard.
    Choose(Point),
    Down(Option<Point>, PointerEvent),
    Over(Option<Point>),
    Up(Option<Point>),
}

impl Pen {
    /// Gives the shape that the input completes.
    pub fn handle(&mut self, input: PenInput) -> Option<Shape> {
        let colour = self.colour;
        match input {
            PenInput::Toggle(tool) => {
                self.tool = (self.tool != Some(tool)).then_some(tool);
                self.tail = None;
            }
            PenInput::Colour(colour) => self.colour = colour,
            PenInput::Choose(to) if self.tool == Some(Tool::Circle) => {
                return Some(Shape {
                    colour,
                    from: to,
                    to,
                });
            }
            PenInput::Choose(to) => match self.tail.take() {
                Some(from) => return (from != to).then_some(Shape { colour, from, to }),
                None => self.tail = Some(to),
            },
            PenInput::Down(point, event) => {
                let is_right = event.button() == RIGHT_BUTTON;
                // As on lichess.
                let colour = match (event.shift_key() || event.ctrl_key(), event.alt_key()) {
                    (false, false) => colour,
                    (true, false) => Colour::Red,
                    (false, true) => Colour::Blue,
                    (true, true) => Colour::Yellow,
                };
                let from = point.filter(|_| is_right || self.tool.is_some());
                self.stroke = from.map(|from| {
                    (
                        Shape {
                            colour,
                            from,
                            to: from,
                        },
                        is_right,
                    )
                });
            }
            PenInput::Over(point) => {
                if let Some((shape, _)) = &mut self.stroke {
                    shape.to = point.unwrap_or(shape.to);
                }
            }
            PenInput::Up(point) => {
                let (shape, is_right) = self.stroke.take()?;
                // The board reports a tap itself.
                return Some(Shape {
                    to: point?,
                    ..shape
                })
                .filter(|shape| is_right || !shape.is_circle());
            }
        }
        None
    }

    pub fn forget_tail(&mut self) {
        self.tail = None;
    }

    /// What is being drawn.
    fn draft(&self) -> Option<Shape> {
        let stroke = self.stroke.map(|(shape, _)| shape);
        stroke.or(self.tail.map(|from| Shape {
            colour: self.colour,
            from,
            to: from,
        }))
    }
}

/// A board with shapes over it, which reports the pointers on it.
pub fn sheet(
    board: Html,
    layout: Layout,
    drawn: &[Shape],
    pen: &Pen,
    on_pen: &Callback<PenInput>,
) -> Html {
    let is_down = pen.stroke.is_some();
    html! {
        <div class={classes!("drawing", pen.tool.map(|_| "with-tool"))}
            onpointerdown={on_pen.reform(move |event| PenInput::Down(point_under(layout, &event), event))}
            onpointermove={is_down.then(|| on_pen.reform(move |event| PenInput::Over(point_under(layout, &event))))}
            onpointerup={on_pen.reform(move |event| PenInput::Up(point_under(layout, &event)))}
            onpointerleave={on_pen.reform(|_| PenInput::Up(None))}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}>
            { board }
            { shapes(layout, drawn, pen.draft()) }
        </div>
    }
}

fn point_under(layout: Layout, event: &PointerEvent) -> Option<Point> {
    let bounds = dom::find(".drawing")?.get_bounding_client_rect();
    let scale = f64::from(layout.extent()) / bounds.width();
    let units = |client: i32, edge: f64| ((f64::from(client) - edge) * scale) as i32;
    layout.point_near((
        units(event.client_x(), bounds.left()),
        units(event.client_y(), bounds.top()),
    ))
}
