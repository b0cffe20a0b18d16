//! From the board's taps and drops to the game's events, by way of the confirm step.

use merels_engine::Point;
use merels_game::{BoardView, Event, Session};
use yew::prelude::*;

use crate::board::Scene;
use crate::table::{self, dispatch};

/// What the board shows and whom it tells.
pub struct Turn {
    pub view: BoardView,
    /// The point that was chosen once, and must be chosen again.
    pub unconfirmed: Option<Point>,
    pub on_point: Callback<Point>,
    /// The first point is `None` for a man from the hand.
    pub on_drop: Callback<(Option<Point>, Point)>,
    pub on_cancel: Callback<()>,
}

#[hook]
pub fn use_turn(session: &Session, confirm: bool) -> Turn {
    // Kept with the view that it was chosen in, so that any change of the game withdraws it.
    let choice = use_state_eq(|| None::<(BoardView, Point)>);
    let view = session.view();
    use_effect_with(view, {
        let choice = choice.clone();
        move |view| choice.set(choice.filter(|(chosen_in, _)| chosen_in == view))
    });
    let unconfirmed = choice
        .filter(|(chosen_in, _)| *chosen_in == view)
        .map(|(_, point)| point);

    let choose = {
        let choice = choice.setter();
        Callback::from(move |(point, event): (Point, Event)| {
            // A drag picks up and drops within moments, so the view of the last render may be behind.
            let view = table::session().map_or(view, |session| session.view());
            let commits = match event {
                Event::Drag { from, .. } => from == view.selected && view.targets.contains(point),
                _ => (view.targets | view.capturable).contains(point),
            };
            let waits = confirm && commits && unconfirmed != Some(point);
            choice.set(waits.then_some((view, point)));
            if !waits {
                dispatch(event);
            }
        })
    };
    Turn {
        view,
        unconfirmed,
        on_point: choose.reform(|point| (point, Event::Tap(point))),
        on_drop: choose.reform(|(from, to)| (to, Event::Drag { from, to })),
        on_cancel: Callback::from(move |()| match unconfirmed {
            Some(_) => choice.set(None),
            None => dispatch(Event::Cancel),
        }),
    }
}

impl Turn {
    /// The men and every mark on the game's board.
    pub fn scene(&self) -> Scene {
        let mut shown = self.view;
        if self.unconfirmed.is_some() {
            shown.capturable &= self.unconfirmed;
        }
        let mut scene = Scene::from(&shown);
        scene.legal = self.view.legal();
        scene.preview = self.unconfirmed.map(|point| (point, self.view.turn));
        scene
    }
}
