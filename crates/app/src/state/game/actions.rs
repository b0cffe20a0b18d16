//! What a player does whose meaning depends on how the game stands at that very moment. Input can
//! come faster than the screen is drawn, so this is decided here and not in a component.

use merels_engine::{Point, Side};
use merels_game::Event;

use super::{dispatch, remark, session};
use crate::state::route::{Screen, navigate, study_link};
use crate::state::{settings, stores};

/// A point was tapped.
pub fn tap(point: Point) {
    choose(point, Event::Tap(point));
}

/// A man was dropped. `from` is `None` for one from the hand.
pub fn drop_man(from: Option<Point>, to: Point) {
    // Where men may be placed or moved, one that was picked up would be the one to confirm.
    if from.is_none() && session().is_some_and(|session| session.view().selected.is_some()) {
        dispatch(Event::Cancel);
    }
    choose(to, Event::Drag { from, to });
}

/// Passes an event on, unless it would make a step that must first be confirmed.
fn choose(point: Point, event: Event) {
    let Some(view) = session().map(|session| session.view()) else {
        return;
    };
    let makes_step = match event {
        Event::Drag { from, .. } => from == view.selected && view.targets.contains(point),
        _ => (view.targets | view.capturable).contains(point),
    };
    let is_confirmed = withdraw_unconfirmed() == Some(point);
    if settings::current().confirm && makes_step && !is_confirmed {
        stores()
            .game
            .update(|game| game.unconfirmed = Some((view, point)));
    } else {
        dispatch(event);
    }
}

fn withdraw_unconfirmed() -> Option<Point> {
    let (_, point) = stores().game.update(|game| game.unconfirmed.take())?;
    Some(point)
}

/// Withdraws a step that waits to be confirmed, or else puts back the man that is picked up.
pub fn cancel() {
    if withdraw_unconfirmed().is_none() {
        dispatch(Event::Cancel);
    }
}

/// The game's screen is left. Reading the rules, or anything else, must not cost time on the clock.
pub fn leave() {
    withdraw_unconfirmed();
    dispatch(Event::Hidden);
}

/// Plays a typed move, and says whether it was accepted.
pub fn type_move(text: String) -> bool {
    dispatch(Event::Typed(text));
    !remark().is_some_and(|remark| remark.refusal)
}

/// Shows the position so many plies later, or earlier if negative.
pub fn browse_by(plies: isize) {
    if let Some(shown) = session().map(|session| session.shown_ply()) {
        dispatch(Event::Browse(shown.saturating_add_signed(plies)));
    }
}

/// Stops the clocks, or starts them again.
pub fn toggle_pause() {
    let is_paused = session().is_some_and(|session| session.pause().is_some());
    dispatch(if is_paused {
        Event::Resume
    } else {
        Event::Pause
    });
}

/// Offers a draw on behalf of the person at the device, or else of whoever has just moved.
pub fn offer_draw() {
    if let Some(session) = session() {
        dispatch(Event::OfferDraw(session.side_to_offer_draw()));
    }
}

/// Opens the game's [`Screen::Review`] or [`Screen::Analysis`], at the position shown. Unless the
/// game is over, that counts as a hint.
pub fn study(screen: Screen) {
    if let Some(session) = session().filter(|session| session.allows_help()) {
        dispatch(Event::HintUsed);
        let at = session.browsing().map(|ply| format!("&at={ply}"));
        navigate(&(study_link(screen, session.saved()) + &at.unwrap_or_default()));
    }
}

/// Gives one player another name.
pub fn rename(side: Side, name: String) {
    if let Some(mut names) = session().map(|session| session.setup().names()) {
        names[side.index()] = name;
        dispatch(Event::Rename(names));
    }
}
