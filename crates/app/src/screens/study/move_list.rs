//! The moves of a chapter: the main line in two columns, and side lines and comments between its rows.

use std::sync::Arc;

use merels_engine::Side;
use merels_export::move_prefix;
use merels_record::Mark;
use merels_study::{Action, Edit, NodeId, Tree, TreeEntry};
use yew::prelude::*;

use super::moves::{number, on_choice};
use super::parts::Parts;
use crate::browser::dom;
use crate::ui::i18n::t;
use crate::ui::{Icon, button, memo};

/// A longer chapter is listed a page at a time, so that no change or dialog costs more than so many buttons.
const MOVES_TO_A_PAGE: usize = 1000;
/// More of a comment than this is not in sight in the list.
const LONGEST_REMARK: usize = 300;

/// All that the rows depend on. The move shown is not among it, so that a step does not build thousands again.
struct Listed {
    tree: Arc<Tree>,
    page: usize,
    /// A review's marks.
    blames: Vec<(NodeId, Mark)>,
}

impl PartialEq for Listed {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tree, &other.tree)
            && self.page == other.page
            && self.blames == other.blames
    }
}

pub fn card(parts: &Parts) -> Html {
    let chapter = parts.study.chapter();
    let order = moves_in_order(chapter.tree());
    let place = order.iter().position(|&node| node == chapter.at());
    let page = place.unwrap_or(0) / MOVES_TO_A_PAGE;
    let listed = Listed {
        tree: chapter.shared_tree(),
        page,
        blames: chapter
            .turning_points()
            .iter()
            .map(|turn| (turn.ply + 1, turn.mark()))
            .collect(),
    };
    let action = |label: String, icon, is_possible: bool, edit: Edit| {
        button(label)
            .icon(icon)
            .quiet()
            .disabled(!is_possible)
            .on(parts.edit.reform(move |()| edit.clone()))
    };
    let onclick = on_choice(parts.act.reform(Action::Go));
    let is_empty = chapter.tree().last() == 0;
    let (can_undo, can_redo) = (parts.study.can_undo(), parts.study.can_redo());
    let turn_page = |label, icon, place: Option<usize>| {
        let node = place.and_then(|place| order.get(place).copied());
        action(
            label,
            icon,
            node.is_some(),
            Edit::Act(Action::Go(node.unwrap_or(0))),
        )
    };
    let is_aside = !chapter.tree().forks_before(chapter.at()).is_empty();
    html! {
        <section class="record card">
            if is_empty {
                <p class="muted small">{ t!("study-empty") }</p>
            } else {
                <div class="moves" role="group" aria-label={t!("moves")} {onclick}>
                    { memo(listed, rows) }
                </div>
            }
            if order.len() > MOVES_TO_A_PAGE {
                <div class="record-actions">
                    { turn_page(t!("study-earlier-moves"), Icon::UP, (page * MOVES_TO_A_PAGE).checked_sub(1)) }
                    { turn_page(t!("study-later-moves"), Icon::DOWN, Some((page + 1) * MOVES_TO_A_PAGE)) }
                </div>
            }
            if !chapter.is_review() && (!is_empty || can_undo || can_redo) {
                <div class="record-actions">
                    { action(t!("line-promote"), Icon::UP, is_aside, Edit::Promote) }
                    { action(t!("line-delete"), Icon::TRASH, chapter.at() > 0, Edit::Delete) }
                </div>
            }
            if can_undo || can_redo {
                <div class="record-actions">
                    { action(t!("study-undo"), Icon::UNDO, can_undo, Edit::Undo) }
                    { action(t!("study-redo"), Icon::REDO, can_redo, Edit::Redo) }
                </div>
            }
        </section>
    }
}

/// Marks the move that is shown, and makes it the list's one tab stop; the arrow keys step from there.
pub fn mark_current(at: NodeId) {
    let button = |node: NodeId| dom::find(&format!(".moves [data-ply='{node}']"));
    for (name, on, off, wanted) in [
        ("aria-current", "true", "false", button(at)),
        (
            "tabindex",
            "0",
            "-1",
            button(at).or_else(|| dom::find(".moves [data-ply]")),
        ),
    ] {
        let marked = dom::find(&format!(".moves [{name}='{on}']"));
        if marked != wanted {
            if let Some(marked) = marked {
                marked.set_attribute(name, off).ok();
            }
            if let Some(wanted) = wanted {
                wanted.set_attribute(name, on).ok();
            }
        }
    }
}

fn moves_in_order(tree: &Tree) -> Vec<NodeId> {
    let node = |entry| match entry {
        TreeEntry::Move(node) => Some(node),
        _ => None,
    };
    tree.entries().into_iter().filter_map(node).collect()
}

fn rows(listed: &Listed) -> Html {
    let tree = &listed.tree;
    let first = listed.page * MOVES_TO_A_PAGE;
    let mut rows = Vec::from_iter(remark("after", 0, &tree.note(0).words()).filter(|_| first == 0));
    // The side line that is being written, and how many are open.
    let mut aside = Vec::new();
    let mut depth = 0;
    let mut interrupted = true;
    let mut moves = 0;
    for entry in tree.entries() {
        moves += usize::from(matches!(entry, TreeEntry::Move(_)));
        let mut is_bare_move = false;
        match entry {
            _ if moves <= first => {}
            _ if moves > first + MOVES_TO_A_PAGE => break,
            TreeEntry::Open if depth > 0 => aside.push("(".into()),
            TreeEntry::Close if depth > 1 => aside.push(")".into()),
            TreeEntry::Close => end_side_line(&mut aside, &mut rows),
            TreeEntry::Open => {}
            TreeEntry::Move(node) => {
                let numbered = interrupted || tree.position(node).turn() == Side::Black;
                let after = remark("after", node, &tree.note(node).words());
                is_bare_move = after.is_none();
                if depth > 0 {
                    aside.extend(remark("before", node, &tree.note(node).words_before()));
                    aside.push(move_button(listed, node, numbered));
                    aside.extend(after);
                } else {
                    if numbered {
                        let label = format!("{}.", number(tree, tree.ply(node)));
                        rows.push(html! { <span key={format!("number {node}")}>{ label }</span> });
                    }
                    rows.push(move_button(listed, node, false));
                    rows.extend(after);
                }
            }
        }
        depth += i32::from(entry == TreeEntry::Open) - i32::from(entry == TreeEntry::Close);
        interrupted = !is_bare_move;
    }
    end_side_line(&mut aside, &mut rows);
    html! { <div class="move-rows">{ for rows }</div> }
}

fn end_side_line(aside: &mut Vec<Html>, rows: &mut Vec<Html>) {
    if !aside.is_empty() {
        let key = format!("aside {}", rows.len());
        rows.push(html! { <p {key} class="side-line">{ for aside.drain(..) }</p> });
    }
}

fn remark(place: &str, node: NodeId, words: &str) -> Option<Html> {
    let mut letters = words.trim().chars();
    let mut shown = String::from_iter(letters.by_ref().take(LONGEST_REMARK));
    shown.extend(letters.next().map(|_| '…'));
    (!shown.is_empty())
        .then(|| html! { <bdi key={format!("{place} {node}")} class="remark">{ shown }</bdi> })
}

fn move_button(listed: &Listed, node: NodeId, numbered: bool) -> Html {
    let tree = &listed.tree;
    let before = tree.position(tree.parent(node));
    let blame = listed
        .blames
        .iter()
        .find(|(blamed, _)| *blamed == node)
        .map(|&(_, mark)| mark);
    let own = tree
        .note(node)
        .marks
        .iter()
        .copied()
        .find(|mark| mark.symbol().is_some());
    let tone = match blame.or(own) {
        Some(Mark::MISTAKE | Mark::BLUNDER) => Some("blamed"),
        Some(Mark::GOOD | Mark::BRILLIANT) => Some("praised"),
        _ => None,
    };
    let text = tree
        .move_to(node)
        .map(|mv| mv.text(before.board()))
        .unwrap_or_default();
    let class = classes!(before.turn().id(), tone);
    html! {
        <button key={node} type="button" {class} data-ply={node.to_string()} tabindex="-1">
            if numbered { <small>{ move_prefix(tree, tree.ply(node)) }</small>{ " " } }
            { text + blame.or(own).and_then(Mark::symbol).unwrap_or_default() + &tree.note(node).signs() }
        </button>
    }
}
