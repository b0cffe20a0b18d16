//! The puzzles: their overview at `#/puzzles`, one of them at `#/puzzles/ID` or `#/puzzles/daily`,
//! and `#/puzzles/rush`.

use std::any::Any;
use std::rc::Rc;

use merels_learn::{Choice, Collection, ListedPuzzle, PuzzleProgress, TO_ADVANCE};
use merels_puzzles::{Puzzle, Theme};
use yew::prelude::*;

use super::download::{Fetch, use_download};
use super::filter::filter;
use super::parts::{RouteProps, entry, meter};
use super::puzzle::PuzzleScreen;
use super::puzzle_address::{address, unknown};
use super::rush::RushScreen;
use crate::browser::site_files::{LoadError, load};
use crate::browser::time;
use crate::state::route::Screen;
use crate::state::saving;
use crate::ui::i18n::t;
use crate::ui::page;
use crate::widgets::board::{Scene, miniature};
use crate::widgets::practice_tiles;

const DAILY: &str = "daily";

async fn fetch() -> Result<Rc<dyn Any>, LoadError> {
    Ok(Rc::new(
        Collection::read(&load("puzzles.bin").await?).map_err(|_| LoadError::Damaged)?,
    ))
}

/// The screen that the route names.
#[component]
pub fn PuzzlesScreen(RouteProps { route }: &RouteProps) -> Html {
    let content = use_download(
        String::new(),
        t!("nav-puzzles"),
        Box::new(|| Box::pin(fetch()) as Fetch),
    );
    // Midnight must not swap the puzzle under someone who is solving it.
    let day = *use_memo(route.path.clone(), |_| time::today());
    let collection = match content.map(Rc::downcast::<Collection>) {
        Ok(Ok(collection)) => collection,
        other => return other.err().unwrap_or_default(),
    };
    let choice = Choice::parse(&route.query);
    let wanted = match route.path.as_str() {
        "" => return overview(&collection, day, choice, route.visit),
        "rush" => return html! { <RushScreen {collection} /> },
        DAILY => collection.daily(day),
        id => u64::from_str_radix(id, 16)
            .ok()
            .and_then(|id| collection.find(id)),
    };
    let Some(id) = wanted.map(|entry| entry.id) else {
        return unknown(&route.path);
    };
    html! { <><PuzzleScreen key={id} {collection} {id} {choice} {day} /></> }
}

fn overview(collection: &Collection, day: u32, chosen: Choice, visit: u32) -> Html {
    let progress: PuzzleProgress = saving::load();
    let grade = collection.grade(&progress);
    let picture = |entry: &ListedPuzzle| miniature(&Scene::from(&entry.puzzle.position));
    let daily = collection.daily(day).map(|puzzle| {
        let detail = match progress.streak(day) {
            0 => t!("puzzles-daily-detail"),
            days => t!("puzzles-streak", count = days),
        };
        let href = format!("{}/{DAILY}", Screen::Puzzles.href());
        entry(
            href,
            picture(puzzle),
            t!("puzzles-daily"),
            detail,
            progress.has_solved_day(day),
        )
    });
    let next = collection
        .next(&progress, Choice::default(), None)
        .map(|puzzle| {
            let left = TO_ADVANCE.saturating_sub(collection.flawless(&progress, grade));
            let detail = match grade {
                Puzzle::GRADES => t!("puzzles-top-grade"),
                _ => t!("puzzles-to-advance", count = left),
            };
            entry(
                address(puzzle, Choice::default()),
                picture(puzzle),
                t!("puzzles-train", grade = grade),
                detail,
                false,
            )
        });
    let group = |choice: Choice, title: String, detail: String| {
        let next = collection.next(&progress, choice, None)?;
        let all = collection.chosen(choice).count();
        let solved = collection
            .chosen(choice)
            .filter(|entry| progress.is_solved(entry.id))
            .count();
        let bar = meter(
            t!("puzzles-solved", solved = solved, count = all),
            solved,
            all,
        );
        Some(html! {
            <li><a class="card entry group" href={address(next, choice)}>
                <b>{ title }</b>{ " " }<small>{ detail }</small>{ " " }{ bar }
            </a></li>
        })
    };
    let grades = (1..=Puzzle::GRADES).filter_map(|grade| {
        let choice = Choice {
            grade: Some(grade),
            ..Choice::default()
        };
        group(
            choice,
            t!("puzzle-grade", grade = grade),
            t!("puzzle-grade.detail", grade = grade),
        )
    });
    let themes = Theme::ALL.into_iter().rev().filter_map(|theme| {
        let choice = Choice {
            theme: Some(theme),
            ..Choice::default()
        };
        let id = format!("theme-{}", theme.id());
        group(choice, t!(&id), t!(&(id.clone() + ".detail")))
    });
    let content = html! {
        <>
            <p>{ t!("puzzles-intro") }</p>
            <ul class="tiles featured">{ for next }{ for daily }</ul>
            <div class="tiles ways">
                { practice_tiles::rush() }{ practice_tiles::drills() }{ practice_tiles::mistakes() }
            </div>
            { filter(collection, &progress, chosen, visit) }
            <h2>{ t!("puzzles-grades") }</h2>
            <ol class="tiles groups">{ for grades }</ol>
            <h2>{ t!("puzzles-themes") }</h2>
            <ul class="tiles groups">{ for themes }</ul>
            { crate::widgets::elsewhere::worksheet_button() }
        </>
    };
    page(t!("nav-puzzles").into(), content)
}
