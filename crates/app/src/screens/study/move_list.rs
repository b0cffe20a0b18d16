//! The moves of a chapter: the main line in two columns, and side lines and comments between its rows.

use std::sync::Arc;

use merels_engine::Side;
use merels_record::Mark;
use merels_study::{Action, Edit, NodeId, Tree, TreeEntry};
use yew::prelude::*;

use super::moves::{number, on_choice, prefix};
use super::parts::Parts;
use crate::browser::dom;
use crate::ui::i18n::t;
use crate::ui::{Icon, button, memo};

/// All that the rows depend on. The move shown is not among it, so that a step does not build thousands again.
struct Listed {
    tree: Arc<Tree>,
    /// A review's marks.
    blames: Vec<(NodeId, Mark)>,
}

impl PartialEq for Listed {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tree, &other.tree) && self.blames == other.blames
    }
}

pub fn card(parts: &Parts) -> Html {
    let chapter = parts.study.chapter();
    let listed = Listed {
        tree: chapter.shared_tree(),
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
    let can_undo = parts.study.can_undo();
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
            if !chapter.is_review() && (!is_empty || can_undo) {
                <div class="record-actions">
                    { action(t!("line-promote"), Icon::UP, is_aside, Edit::Promote) }
                    { action(t!("line-delete"), Icon::TRASH, chapter.at() > 0, Edit::Delete) }
                    { action(t!("study-undo"), Icon::UNDO, can_undo, Edit::Undo) }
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
        ("tabindex", "0", "-1", button(at.max(1))),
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

fn rows(listed: &Listed) -> Html {
    let tree = &listed.tree;
    let mut rows = Vec::new();
    // The side line that is being written, and how many are open.
    let mut aside = Vec::new();
    let mut depth = 0;
    let mut interrupted = true;
    for entry in tree.entries() {
        let mut remark = None;
        match entry {
            TreeEntry::Open if depth > 0 => aside.push("(".into()),
            TreeEntry::Close if depth > 1 => aside.push(")".into()),
            TreeEntry::Close => {
                let key = format!("aside {}", rows.len());
                rows.push(html! { <p {key} class="side-line">{ for aside.drain(..) }</p> });
            }
            TreeEntry::Open => {}
            TreeEntry::Move(node) => {
                let numbered = interrupted || tree.position(node).turn() == Side::Black;
                remark = comment(tree, node);
                if depth > 0 {
                    aside.push(move_button(listed, node, numbered));
                    aside.extend(remark.clone());
                } else {
                    if numbered {
                        let label = format!("{}.", number(tree, tree.ply(node)));
                        rows.push(html! { <span key={format!("number {node}")}>{ label }</span> });
                    }
                    rows.push(move_button(listed, node, false));
                    rows.extend(remark.clone());
                }
            }
        }
        depth += i32::from(entry == TreeEntry::Open) - i32::from(entry == TreeEntry::Close);
        interrupted = remark.is_some() || !matches!(entry, TreeEntry::Move(_));
    }
    html! { <div class="move-rows">{ for comment(tree, 0).into_iter().chain(rows) }</div> }
}

fn comment(tree: &Tree, node: NodeId) -> Option<Html> {
    let words = Some(tree.note(node).comment.trim()).filter(|words| !words.is_empty())?;
    Some(html! { <bdi key={format!("comment {node}")} class="remark">{ words }</bdi> })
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
            if numbered { <small>{ prefix(tree, tree.ply(node)) }</small>{ " " } }
            { text + blame.or(own).and_then(Mark::symbol).unwrap_or_default() }
        </button>
    }
}
