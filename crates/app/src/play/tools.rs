//! The row of buttons under the board.

use merels_game::{Event, Session};
use yew::prelude::*;

use super::dialogs::Sheet;
use crate::coach;
use crate::i18n::t;
use crate::route::Screen;
use crate::table::dispatch;
use crate::ui::{Button, Icon, button};

fn tool(label: String, icon: Icon) -> Button {
    button(label).icon(icon).quiet()
}

pub fn tools(session: &Session, show: &Callback<Option<Sheet>>) -> Html {
    let mut tools = vec![
        tool(t!("undo"), Icon::UNDO)
            .disabled(!session.can_undo())
            .run(|| dispatch(Event::Undo)),
        tool(t!("redo"), Icon::REDO)
            .disabled(!session.can_redo())
            .run(|| dispatch(Event::Redo)),
    ];
    if session.setup().time_control.is_some() {
        let stopped = session.pause().is_some() || session.outcome().is_some();
        tools.push(
            tool(t!("pause"), Icon::PAUSE)
                .disabled(stopped)
                .run(|| dispatch(Event::Pause)),
        );
    }
    tools.push(match session.outcome() {
        Some(_) => tool(t!("review"), Icon::CHART).to(coach::link(Screen::Review, session.saved())),
        None => tool(t!("hint"), Icon::BULB)
            .disabled(session.check_turn().is_err())
            .run(coach::ask_for_hint),
    });
    let rules = format!(
        "{}/rules?variant={}",
        Screen::Guide.href(),
        session.setup().rules.variant.id()
    );
    tools.push(tool(t!("rules"), Icon::BOOK).to(rules));
    tools.push(tool(t!("more"), Icon::MORE).on(show.reform(|()| Some(Sheet::Menu))));
    html! { <div class="tools">{ for tools }</div> }
}
