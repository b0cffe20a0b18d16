//! What a live game adds to the game screen.

use merels_engine::Side;
use merels_game::{Event, Session};
use merels_live::{Action, Offer, Presence, StandingOffer, TableView, Word};
use yew::prelude::*;

use crate::screens::play::live_parts::{LiveNews, LiveParts};
use crate::screens::play::situation::match_goes_on;
use crate::state::game::dispatch;
use crate::state::live::{self, LiveState};
use crate::ui::i18n::t;
use crate::ui::wording::people;
use crate::ui::{Icon, button};

pub fn parts(session: &Session, state: &LiveState, on_greet: Callback<()>) -> LiveParts {
    let view = state.view.as_ref().filter(|_| state.is_connected);
    let news = match (view, session.setup().own_side()) {
        (None, _) if state.is_lost => Some(LiveNews {
            text: t!("live-reconnecting"),
            actions: Vec::new(),
        }),
        (Some(view), Some(side)) => news(session, view, side),
        _ => None,
    };
    let is_here = |view: &TableView, side: Side| view.presence[side.index()] == Presence::Here;
    LiveParts {
        is_present: Side::BOTH.map(|side| {
            let is_far = session.setup().is_far_away(side);
            view.filter(|_| is_far).map(|view| is_here(view, side))
        }),
        news,
        tools: (session.setup().own_side())
            .map_or_else(Html::default, |side| tools(session, side, on_greet)),
    }
}

fn tools(session: &Session, side: Side, on_greet: Callback<()>) -> Html {
    let game = session.game();
    let mut earlier = game.positions()[..game.moves().len()].iter();
    let has_moved = earlier.any(|before| before.turn() == side);
    let take_back = (!session.setup().strict && session.outcome().is_none()).then(|| {
        (button(t!("undo")).icon(Icon::UNDO).quiet())
            .disabled(!has_moved)
            .run(|| dispatch(Event::Undo))
    });
    html! { <>{ take_back }{ button(t!("live-greet")).icon(Icon::SPEECH).quiet().on(on_greet) }</> }
}

/// The most pressing thing to tell the player of `side`.
fn news(session: &Session, view: &TableView, side: Side) -> Option<LiveNews> {
    let name = people::isolated(&people::name(session, !side));
    let presence = view.presence[(!side).index()];
    let word = |offer: Offer| match offer {
        Offer::Rematch if match_goes_on(session) => "next-game",
        _ => offer.word(),
    };
    let (text, actions) = match view.offers.last().copied() {
        _ if presence == Presence::Gone => {
            let claim = button(t!("live-claim"))
                .primary()
                .run(|| live::act(Action::Claim));
            (t!("live-gone", name = name), vec![claim])
        }
        Some(it) if it.side != side && !it.is_declined => (
            t!("live-offered", offer = word(it.offer), name = name),
            answers(it),
        ),
        Some(it) if it.side == side && it.is_declined => {
            (t!("live-declined", name = name), Vec::new())
        }
        // A player's own offer of a draw must not hide what they are to do.
        Some(it) if it.side == side && (it.offer != Offer::Draw || session.pending().is_none()) => {
            (t!("live-asked", offer = word(it.offer)), Vec::new())
        }
        _ if presence == Presence::Away && session.check_turn().is_err() => {
            (t!("live-away", name = name), Vec::new())
        }
        _ => return None,
    };
    Some(LiveNews { text, actions })
}

fn answers(offer: StandingOffer) -> Vec<Html> {
    let number = offer.number;
    vec![
        button(t!("draw-decline")).run(move || live::act(Action::Decline(number))),
        (button(t!("draw-accept")).primary()).run(move || live::act(Action::Accept(number))),
    ]
}
