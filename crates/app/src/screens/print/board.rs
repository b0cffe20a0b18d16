//! An empty board to play on, and men to cut out.

use merels_diagram::Picture;
use merels_engine::{Position, Side, Variant};
use merels_game::Fields;
use yew::prelude::*;

use super::paper::{desk, diagram, sheet};
use crate::state::route::{Route, Screen, rewrite};
use crate::ui::i18n::t;
use crate::ui::{field, select};
use crate::widgets::pictures::{inline, with_own_men};
use crate::widgets::problems::bad_link;

pub fn screen(route: &Route) -> Html {
    let variant: Variant = match Fields::decode(&route.query).parse("variant") {
        Ok(variant) => variant.unwrap_or_default(),
        Err(error) => return bad_link(&error.into(), &route.query),
    };
    let (visit, name) = (route.visit, |variant: Variant| {
        t!("variant-name", variant = variant)
    });
    let choose = Callback::from(move |index: usize| {
        rewrite(
            visit,
            &[
                &Screen::Print.href(),
                "/board?variant=",
                Variant::ALL[index].id(),
            ]
            .concat(),
        );
    });
    let choice = select(Variant::ALL.map(name).into(), variant as usize, choose);
    let board = with_own_men(Picture::blank(variant.board())).on_paper();
    let count = Position::start(variant.into()).hand(Side::White);
    let men = board.clone().described(&t!("print-cut")).loose_men(count);
    let content = html! {
        <>
            { diagram(board.described(&t!("board-name"))) }
            <div class="sheet-men"><p>{ t!("print-cut") }</p>{ inline(&men) }</div>
        </>
    };
    let line = t!("variant-line", variant = variant);
    let sheet = sheet("sheet-board", name(variant), line, Html::default(), content);
    desk(route, field(t!("setup-game").into(), choice), sheet)
}
