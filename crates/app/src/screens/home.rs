//! Where a returning player starts: games to continue, an opponent, today's puzzle, the next lesson and practice.

use merels_engine::Game;
use merels_game::{SavedGame, matches_between_games};
use merels_learn::rating::Standing;
use merels_learn::{Day, Lesson, LessonProgress};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::storage;
use crate::state::route::{Screen, navigate};
use crate::state::today::{puzzle_progress, use_today};
use crate::state::{game, saving, visits};
use crate::ui::i18n::t;
use crate::ui::wording::{self, people};
use crate::ui::{Icon, button, page};
use crate::widgets::board::{Scene, miniature};
use crate::widgets::emblem::emblem;
use crate::widgets::game_terms::GameTerms;
use crate::widgets::practice_tiles;
use crate::widgets::tile::{link_tile, symbol, tile_face};

/// So many games at this device are offered. The others are one tap further, under My games.
const GAMES_OFFERED: usize = 3;
/// Games against someone far away wait for nobody else, so more are. Each live one takes a socket.
const FAR_GAMES_OFFERED: usize = 20;

/// Properties of [`HomeScreen`].
#[derive(Properties, PartialEq)]
pub struct HomeProps {
    /// Draws what keeps these live games up to date in the archive, and tells of each change.
    pub keep_up_to_date: Callback<(Vec<SavedGame>, Callback<()>), Html>,
}

#[component]
pub fn HomeScreen(props: &HomeProps) -> Html {
    let archived = use_state(|| None::<(Standing, Vec<SavedGame>)>);
    let read_archive = use_callback(archived.setter(), |(), on_read| {
        let on_read = on_read.clone();
        spawn_local(async move {
            let games = storage::archive().list().await.games;
            on_read.set(Some((Standing::from_games(&games), to_continue(games))));
        });
    });
    use_effect_with(read_archive.clone(), |read| read.emit(()));
    let today = use_today();
    let played = game::use_game().session;
    // Drawn all at once, so that nothing moves under a finger.
    let Some((standing, unfinished)) = &*archived else {
        return page(title(), Html::default());
    };
    let last_game = played.and_then(|session| {
        let headline = people::headline(&session, session.outcome()?);
        Some(link_tile(
            Screen::Play.href(),
            miniature(&Scene::from(session.position())),
            t!("home-last-game"),
            headline,
        ))
    });
    let live: Vec<_> = unfinished
        .iter()
        .filter(|game| game.setup.live().is_some())
        .cloned()
        .collect();
    let content = html! {
        <div class="home">
            if !live.is_empty() { { props.keep_up_to_date.emit((live, read_archive)) } }
            if !unfinished.is_empty() {
                <section class="home-games stack">
                    <h2>{ t!("home-continue") }</h2>
                    <ul class="tiles">{ for unfinished.iter().map(game_to_continue) }</ul>
                </section>
            }
            { opponent(standing) }
            <div class="stack">
                { puzzle(today) }
                { lesson() }
                { link_tile(Screen::Friend.href(), symbol(Icon::PEOPLE), t!("welcome-friend"), t!("home-friend")) }
                { last_game }
            </div>
            <div class="tiles ways">
                { practice_tiles::mistakes(today) }
                { practice_tiles::drills() }
                { practice_tiles::rush() }
            </div>
        </div>
    };
    page(title(), content)
}

/// The unfinished games and matches, first those in which someone far away is waiting.
fn to_continue(games: Vec<SavedGame>) -> Vec<SavedGame> {
    let matches = matches_between_games(&games);
    let unfinished =
        (games.into_iter()).filter(|game| game.outcome.is_none() || matches.contains(&game.id));
    let (far, here): (Vec<_>, Vec<_>) =
        unfinished.partition(|game| game.setup.opponent.is_far_away());
    let (due, waiting): (Vec<_>, Vec<_>) = far.into_iter().partition(is_awaited);
    let far = due.into_iter().chain(waiting).take(FAR_GAMES_OFFERED);
    far.chain(here.into_iter().take(GAMES_OFFERED)).collect()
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
        && turn.ok() == saved.setup.own_side()
        && !has_free_seat(saved)
}

fn game_to_continue(saved: &SavedGame) -> Html {
    let standing = saved.clone().without_undone();
    let game: Game = standing.replay().unwrap_or_else(|_| saved.start.into());
    let turn = game.position().turn();
    let whose_turn = if saved.outcome.is_some() {
        t!("result-next-game")
    } else if has_free_seat(saved) {
        t!("live-waiting")
    } else if saved.setup.is_computer(!turn) || is_awaited(saved) {
        t!("status-your-turn")
    } else {
        t!("status-turn", side = turn)
    };
    let mut detail = vec![t!("variant-name", variant = saved.setup.rules.variant)];
    detail.extend(wording::place_in_match(saved.match_score()));
    detail.push(whose_turn);
    let face = tile_face(
        miniature(&Scene::from(game.position())),
        wording::players(saved),
        detail.join(" · "),
    );
    let class = classes!("card", "home-link", is_awaited(saved).then_some("awaited"));
    let (key, saved) = (saved.id, saved.clone());
    let onclick = move |_| {
        game::carry_on(saved.clone());
        navigate(&Screen::Play.href());
    };
    html! { <li {key}><button type="button" {class} {onclick}>{ face }</button></li> }
}

fn title() -> AttrValue {
    if visits::is_return_visit() {
        t!("home-title").into()
    } else {
        t!("nav-home").into()
    }
}

fn opponent(standing: &Standing) -> Html {
    let (level, rating) = (standing.suggested(), standing.rating());
    let new = standing.game_against(level);
    let name = wording::level_name(level);
    html! {
        <section class="home-opponent card">
            { emblem(level) }
            <div>
                <h2>{ t!("home-opponent") }</h2>
                <h3>{ &name }</h3>
                <p class="muted small">{ wording::level_line(level) }</p>
                <GameTerms new={new.clone()} />
            </div>
            { button(t!("home-play", name = name)).icon(Icon::PLAY).primary().class("large").to(new.link()) }
            <div class="row spread">
                <span class="muted small">
                    { rating.map(|rating| t!("result-rating", rating = rating.to_string())) }
                </span>
                { button(t!("home-levels")).icon(Icon::STEPS).quiet().to(Screen::Levels.href()) }
            </div>
        </section>
    }
}

fn puzzle(today: Day) -> Html {
    let progress = puzzle_progress(today);
    let is_solved = progress.has_solved_day(today);
    let mut detail = Vec::from_iter(is_solved.then(|| t!("practice-done")));
    detail.push(match progress.streak(today) {
        0 => t!("home-puzzle"),
        days => t!("puzzles-streak", count = days),
    });
    let picture = symbol(if is_solved { Icon::CHECK } else { Icon::TARGET });
    link_tile(
        Screen::Puzzles.href() + "/daily",
        picture,
        t!("puzzles-daily"),
        detail.join(" · "),
    )
}

fn lesson() -> Html {
    let Some(lesson) = saving::load::<LessonProgress>()
        .next()
        .and_then(Lesson::find)
    else {
        return link_tile(
            Screen::Guide.href(),
            symbol(Icon::BOOK),
            t!("nav-guide"),
            t!("home-lessons-done"),
        );
    };
    let href = [&Screen::Tutorial.href(), "/", lesson.id].concat();
    link_tile(
        href,
        symbol(Icon::CAP),
        t!("home-lesson"),
        t!(&format!("tutorial-lesson-{}", lesson.id)),
    )
}
