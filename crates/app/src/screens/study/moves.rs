//! Moves to choose from: the engine's lines, and every legal move.

use merels_engine::{Analysis, Line};
use merels_export::move_prefix;
use merels_study::{Action, Chapter, NodeId, Tree};
use web_sys::Element;
use yew::prelude::*;

use super::values::{chip, value_in_words};
use crate::ui::flag;

/// More of an engine's line than this is seldom what would be played.
const LINE_PLIES: usize = 10;

/// The number of the move that ends after so many plies.
pub fn number(tree: &Tree, plies: usize) -> usize {
    crate::ui::wording::move_number(&(*tree.position(0)).into(), plies)
}

/// One listener for a whole list: each button carries its number in `data-ply`.
pub fn on_choice(choose: Callback<usize>) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        let button = event
            .target_dyn_into::<Element>()
            .and_then(|target| target.closest("[data-ply]").ok()?);
        if let Some(number) =
            button.and_then(|button| button.get_attribute("data-ply")?.parse().ok())
        {
            choose.emit(number);
        }
    })
}

/// A line of the engine's from a position. Choosing a move adds the line to the tree and shows it there.
pub fn line(
    chapter: &Chapter,
    from: NodeId,
    title: String,
    line: &Line,
    act: &Callback<Action>,
) -> Html {
    let tree = chapter.tree();
    let moves: Vec<_> = [line.first]
        .iter()
        .chain(&line.continuation)
        .copied()
        .take(LINE_PLIES)
        .collect();
    let (start, played) = (tree.ply(from), chapter.game().moves());
    let buttons: Vec<_> = (1..=moves.len())
        .map(|count| {
            let prefix = move_prefix(tree, start + count);
            let is_shown = played.get(start..) == Some(&moves[..count]);
            // The keyboard enters a line at its first move, and steps on with the arrows.
            html! {
                <button type="button" data-ply={count.to_string()} aria-current={flag(is_shown)}
                    tabindex={if count == 1 { "0" } else { "-1" }}>
                    if count == 1 || prefix.ends_with('.') { <small>{ prefix }</small>{ " " } }
                    { moves[count - 1].text(tree.position(0).board()) }
                </button>
            }
        })
        .collect();
    let onclick = on_choice(act.reform(move |count| Action::Follow(from, moves.clone(), count)));
    html! {
        <div class="line" role="group" aria-label={title.clone()} {onclick}>
            <b>{ chip(line.score) }{ title }</b>
            { for buttons }
        </div>
    }
}

/// Every legal move with its value, the best first.
pub fn legal(chapter: &Chapter, analysis: &Analysis, act: &Callback<Action>) -> Html {
    let (at, board) = (chapter.at(), chapter.game().position().board());
    let buttons = analysis.lines.iter().enumerate().map(|(index, line)| {
        html! {
            <button type="button" key={line.first.text(board)} data-ply={index.to_string()}>
                { chip(line.score) }{ line.first.text(board) }
                <span class="visually-hidden">{ ", " }{ value_in_words(line.score) }</span>
            </button>
        }
    });
    let moves: Vec<_> = analysis.lines.iter().map(|line| line.first).collect();
    let play = act.reform(move |index| {
        Action::Follow(at, moves.get(index).copied().into_iter().collect(), 1)
    });
    html! { <div class="legal-moves" onclick={on_choice(play)}>{ for buttons }</div> }
}
