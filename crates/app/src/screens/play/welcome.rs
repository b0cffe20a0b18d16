//! The first screen: one tap from a game. `web/first-screen.html` shows the same before this code has arrived.

use merels_engine::{Level, Point, PointSet, Variant};
use merels_game::{GameSetup, NewGame, Opponent};
use yew::prelude::*;

use crate::browser::dom;
use crate::state::game;
use crate::state::route::{Screen, navigate};
use crate::ui::i18n::t;
use crate::ui::{Icon, button};
use crate::widgets::board::{Highlight, Look, Scene, SvgBoard};

const FIRST_OPPONENT: Opponent = Opponent::Computer(Level::BEGINNER);

pub fn welcome() -> Html {
    let board = Variant::Nine.board();
    let scene = Scene {
        legal: board.all(),
        ..Scene::new(board, [PointSet::EMPTY; 2])
    }
    .mark(Highlight::Pointer, board.point("f4"));
    let look = Look {
        quarter_turns: 0,
        coordinates: false,
    };
    let open_with = |point: Point| {
        start();
        game::tap(point);
    };
    html! {
        <div class="stage welcome">
            <div class="stage-board">
                <SvgBoard {scene} {look} on_point={Callback::from(open_with)} />
                <p class="welcome-cue">{ t!("welcome-board") }</p>
            </div>
            <div class="stage-panel">
                <h1>{ t!("welcome-title") }</h1>
                <p>{ t!("welcome-line") }</p>
                <div class="welcome-actions">
                    { button(t!("welcome-computer")).icon(Icon::COMPUTER).primary().class("large").run(start) }
                    { button(t!("welcome-friend"))
                        .icon(Icon::PEOPLE)
                        .class("large")
                        .run(|| navigate(&Screen::Friend.href())) }
                    { button(t!("welcome-learn")).quiet().to(Screen::Tutorial.href()) }
                    { button(t!("welcome-options")).quiet().to(Screen::Setup.href()) }
                </div>
            </div>
        </div>
    }
}

fn start() {
    game::start(NewGame::from(GameSetup {
        opponent: FIRST_OPPONENT,
        ..GameSetup::default()
    }));
    dom::focus_screen();
}
