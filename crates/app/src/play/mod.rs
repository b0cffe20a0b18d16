//! The game screen, and the ways into it.

mod clock;
mod dialogs;
mod hand;
pub(crate) mod keys;
mod link;
pub(crate) mod moves;
pub(crate) mod record;
mod seat;
mod status;
mod tools;
mod turn;
mod wake_lock;
mod welcome;

use std::rc::Rc;

use merels_engine::{PointSet, Side};
use merels_game::{Event, Session};
use yew::prelude::*;

pub use link::{OpenLink, bad_link};

use crate::board::{Board, Scene};
use crate::i18n::t;
use crate::settings::use_settings;
use crate::table::{self, dispatch, use_session};
use crate::ui::{Icon, button};
use dialogs::Sheet;
use turn::use_turn;

/// The game on the table, or the welcome if there is none.
#[component]
pub fn PlayScreen() -> Html {
    match use_session() {
        Some(session) => html! { <Game {session} remark={table::remark()} /> },
        None if table::is_laid() => welcome::welcome(),
        None => Html::default(),
    }
}

#[derive(Properties, PartialEq)]
struct GameProps {
    session: Rc<Session>,
    remark: Option<table::Remark>,
}

#[component]
fn Game(GameProps { session, remark }: &GameProps) -> Html {
    let settings = use_settings();
    let sheet = use_state_eq(|| None::<Sheet>);
    // The same callback in every render, so that the parts which hold it count as unchanged.
    let show = use_callback(sheet.setter(), |next, sheet| sheet.set(next));
    let turn = use_turn(session, settings.confirm);
    let paused = session.pause().is_some();
    keys::use_keys(show.clone());
    wake_lock::use_wake_lock(session.outcome().is_none() && !paused);
    use_effect_with((session.shown_ply(), session.game().moves().len()), |_| {
        moves::reveal_current_move()
    });
    // Reading the rules, or anything else, must not cost time on the clock.
    use_effect_with((), |()| || dispatch(Event::Hidden));

    let computer = session.setup().computer();
    let tabletop = settings.tabletop && computer.is_none();
    let near = computer.map_or(
        Side::BOTH[usize::from(settings.quarter_turns == 2)],
        |(side, _)| !side,
    );
    let line = status::line(session, remark.as_ref(), &turn);
    html! {
        <div class={classes!("stage", "play", tabletop.then_some("tabletop"))}>
            { seat::seat(session, &turn, !near, "far") }
            <div class="stage-board">
                if paused {
                    { pause_cover(session) }
                } else {
                    <Board scene={crate::coach::with_aids(turn.scene(), session)} on_point={&turn.on_point} on_drop={turn.on_drop.reform(|(from, to)| (Some(from), to))}
                        on_lift={Callback::from(|man| dispatch(Event::PickUp(man)))} on_cancel={&turn.on_cancel} />
                }
            </div>
            { seat::seat(session, &turn, near, "near") }
            if tabletop { { line.echo() } }
            { line.status() }
            { tools::tools(session, &show) }
            { record::record(session, &show) }
            { dialogs::dialog(session, *sheet, &show) }
        </div>
    }
}

/// An empty board, so that nobody thinks on stopped time.
fn pause_cover(session: &Session) -> Html {
    let resume = button(t!("resume"))
        .icon(Icon::PLAY)
        .primary()
        .class("large")
        .run(resume);
    html! {
        <div class="pause-cover">
            <div aria-hidden="true"><Board scene={Scene::new(session.position().board(), [PointSet::EMPTY; 2])} /></div>
            { resume }
        </div>
    }
}

fn resume() {
    dispatch(Event::Resume);
    // The button goes away with the cover.
    crate::ui::dom::focus_screen();
}
