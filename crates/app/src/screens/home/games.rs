//! The games that wait for the player.

use merels_engine::Game;
use merels_game::{Event, SavedGame, matches_between_games};
use merels_live::{Inbox, Standing};
use yew::prelude::*;

use crate::state::game;
use crate::state::live::news;
use crate::state::route::{devices_link, navigate, table_link};
use crate::ui::i18n::t;
use crate::ui::{Icon, button, wording};
use crate::widgets::board::{Scene, miniature};
use crate::widgets::tile::{link_tile, symbol, tile_face};

/// So many games at this device are offered. The others are one tap further, under My games.
const GAMES_OFFERED: usize = 3;
/// So many are offered in which someone far away is to move. None that waits for the player is left out.
const FAR_GAMES_OFFERED: usize = 20;

/// The section, if there is anything in it. `is_stale` says that the server cannot be reached.
pub fn games_to_continue(games: &[SavedGame], inbox: &Inbox, is_stale: bool) -> Html {
    let has_news = |saved: &SavedGame| inbox.of(saved.id).is_some_and(|it| it.needs_player());
    let matches = matches_between_games(games);
    let listed = games
        .iter()
        .filter(|saved| saved.outcome.is_none() || has_news(saved) || matches.contains(&saved.id));
    let (far, here): (Vec<_>, Vec<_>) =
        listed.partition(|saved| saved.setup.opponent.is_far_away());
    let has_live_games = far.iter().any(|saved| saved.setup.live().is_some());
    let (due, waiting): (Vec<_>, Vec<_>) = far
        .into_iter()
        .partition(|saved| has_news(saved) || is_awaited(saved));
    let others = waiting
        .into_iter()
        .take(FAR_GAMES_OFFERED)
        .chain(here.into_iter().take(GAMES_OFFERED));
    let aborted = inbox
        .followed()
        .iter()
        .filter(|it| it.standing == Standing::Aborted)
        .map(|it| {
            let tile = link_tile(
                table_link(it.table.0),
                symbol(Icon::FLAG),
                t!("live-title"),
                t!("live-aborted"),
            );
            let key = it.game;
            html! { <li {key} onclick={move |_| news::see(key)}>{ tile }</li> }
        });
    let tiles: Vec<_> = (due.into_iter().map(|saved| tile(saved, inbox, true)))
        .chain(aborted)
        .chain(others.map(|saved| tile(saved, inbox, false)))
        .collect();
    let has_errands = !inbox.errands().is_empty();
    html! {
        if !tiles.is_empty() || (is_stale && has_errands) {
            <section class="home-games stack">
                <h2>{ t!("home-continue") }</h2>
                if is_stale && (has_live_games || has_errands) {
                    <p class="notice" role="status">
                        { t!("live-stale") }{ " " }{ has_errands.then(|| t!("live-will-send")) }
                    </p>
                }
                <ul class="tiles">{ for tiles }</ul>
                if has_live_games {
                    <div class="row">
                        { button(t!("live-devices")).icon(Icon::GLOBE).quiet().to(devices_link(None)) }
                    </div>
                }
            </section>
        }
    }
}

fn has_free_seat(saved: &SavedGame) -> bool {
    saved.setup.live().is_some_and(|live| live.is_waiting)
}

/// Whether someone far away is waiting for this player's move.
fn is_awaited(saved: &SavedGame) -> bool {
    let turn = saved
        .as_played()
        .replay()
        .map(|game| game.position().turn());
    saved.setup.opponent.is_far_away()
        && saved.outcome.is_none()
        && turn.ok() == saved.setup.own_side()
        && !has_free_seat(saved)
}

fn tile(saved: &SavedGame, inbox: &Inbox, is_due: bool) -> Html {
    let standing = saved.clone().without_undone();
    let game: Game = standing.replay().unwrap_or_else(|_| saved.start.into());
    let (turn, followed) = (game.position().turn(), inbox.of(saved.id));
    let whose_turn = match followed.and_then(|it| news::headline(it, saved)) {
        Some(headline) => headline,
        None if saved.outcome.is_some() => t!("result-next-game"),
        None if has_free_seat(saved) => t!("live-waiting"),
        None if saved.setup.is_computer(!turn) || is_due => t!("status-your-turn"),
        None => t!("status-turn", side = turn),
    };
    let mut detail = vec![t!("variant-name", variant = saved.setup.rules.variant)];
    detail.extend(wording::place_in_match(saved.match_score()));
    detail.push(whose_turn);
    let face = tile_face(
        miniature(&Scene::from(game.position())),
        wording::players(saved),
        detail.join(" · "),
    );
    let class = classes!("card", "home-link", is_due.then_some("awaited"));
    // In a live game the next one takes both players.
    let starts_next = saved.outcome.is_some() && followed.is_none() && saved.setup.live().is_none();
    let (key, saved) = (saved.id, saved.clone());
    let onclick = move |_| {
        game::carry_on(saved.clone());
        if starts_next {
            game::dispatch(Event::Rematch);
        }
        navigate(&news::open(saved.id));
    };
    html! { <li {key}><button type="button" {class} {onclick}>{ face }</button></li> }
}
