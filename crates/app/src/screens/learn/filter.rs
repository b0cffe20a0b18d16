//! Choosing puzzles by several things at once. The choice is kept in the overview's address.

use merels_learn::{Choice, Collection, Material, PuzzlePhase, PuzzleProgress};
use merels_puzzles::{Puzzle, Theme};
use yew::prelude::*;

use super::puzzle_address::address;
use crate::state::route::{self, Screen};
use crate::ui::i18n::t;
use crate::ui::{Icon, button, field, section, select};

/// A card with a list for each part of the choice, and the way to its first puzzle.
pub fn filter(
    collection: &Collection,
    progress: &PuzzleProgress,
    chosen: Choice,
    visit: u32,
) -> Html {
    // `choose` puts the value at an index into a choice, and none at an index past the last.
    let list = |label: String, names: Vec<String>, choose: fn(&mut Choice, usize)| {
        let with = move |mut choice: Choice, option: usize| {
            choose(&mut choice, option.wrapping_sub(1));
            choice
        };
        let shown = (0..=names.len()).find(|&option| with(chosen, option) == chosen);
        let on_choose = Callback::from(move |option| {
            let choice = with(Choice::parse(&route::current().query), option);
            route::rewrite(visit, &(Screen::Puzzles.href() + &choice.query()));
        });
        let options = [vec![t!("filter-any")], names].concat();
        field(label.into(), select(options, shown.unwrap_or(0), on_choose))
    };
    let phases = PuzzlePhase::ALL.map(|phase| t!("filter-phase.name", phase = phase.id()));
    let materials = Material::ALL.map(|men| t!("filter-material.name", material = men.id()));
    let themes = Theme::ALL.map(|theme| t!(&format!("theme-{}", theme.id())));
    let grades = (1..=Puzzle::GRADES).map(|grade| t!("puzzle-grade", grade = grade));

    let all = collection.chosen(chosen).count();
    let solved = (collection.chosen(chosen))
        .filter(|entry| progress.is_solved(entry.id))
        .count();
    let start = button(t!("practice-start")).icon(Icon::PLAY);
    let (summary, start) = match collection.next(progress, chosen, None) {
        Some(first) => (
            t!("puzzles-solved", solved = solved, count = all),
            start.to(address(first, chosen)),
        ),
        None => (t!("filter-none"), start.disabled(true).run(|| ())),
    };
    let content = html! {
        <>
            <div class="filters">
                { list(t!("filter-phase"), phases.into(), |it, index| it.phase = PuzzlePhase::ALL.get(index).copied()) }
                { list(t!("filter-material"), materials.into(),
                    |it, index| it.material = Material::ALL.get(index).copied()) }
                { list(t!("filter-theme"), themes.into(), |it, index| it.theme = Theme::ALL.get(index).copied()) }
                { list(t!("filter-grade"), grades.collect(), |it, index| it.grade = (1..=Puzzle::GRADES).nth(index)) }
            </div>
            <div class="row spread"><span class="muted" aria-live="polite">{ summary }</span>{ start }</div>
        </>
    };
    section(t!("filter-title").into(), content)
}
