//! A game or a study, with its comments and diagrams.

use merels_coach::{Action, Chapter, Notebook, Study};
use merels_export::{Passage, Word, numbered_move, printout};
use yew::prelude::*;

use super::{desk, diagram, sheet};
use crate::state::route::Route;
use crate::ui::i18n::t;
use crate::ui::page;
use crate::ui::wording::{self, studies};
use crate::widgets::pictures::described_picture;

pub fn screen(route: &Route) -> Html {
    let notebook = match Notebook::open(&route.query, false) {
        Ok(notebook) => notebook,
        Err(why) => {
            let text = studies::refused_link(&why, &route.query);
            let notice = html! { <p class="notice error" role="alert">{ text }</p> };
            return page(t!("link-bad").into(), notice);
        }
    };
    let chapters = notebook.chapters();
    let chapter = |(index, passages): (usize, Vec<Passage>)| {
        let study = chapters[index].study();
        let is_titled = chapters.len() > 1 || !chapters[index].title().is_empty();
        html! {
            <>
                if is_titled { <h3>{ studies::chapter(&notebook, index) }</h3> }
                { for passages.into_iter().map(|it| passage(study, it)) }
                { ending(study) }
            </>
        }
    };
    let title = studies::heading(&notebook);
    let rules_of = |chapter: &Chapter| chapter.study().game().start().rules();
    let (rules, mut details) = (rules_of(&chapters[0]), Vec::new());
    if chapters.iter().all(|chapter| rules_of(chapter) == rules) {
        details.push(t!("variant-name", variant = rules.variant));
        details.retain(|variant| *variant != title);
        details.extend(wording::house_rules(rules));
    }
    let content = html! { <div class="columns">{ for printout(&notebook).into_iter().enumerate().map(chapter) }</div> };
    let sheet = sheet(
        "sheet-game",
        title,
        details.join(" · "),
        Html::default(),
        content,
    );
    desk(route, Html::default(), sheet)
}

fn passage(study: &Study, passage: Passage) -> Html {
    let word = |word| match word {
        Word::Notation(text) => html! { <><span>{ text }</span>{ " " }</> },
        Word::Comment(text) => html! { <><bdi>{ text }</bdi>{ " " }</> },
    };
    // Moves run from left to right in every language, and a comment as its own words do.
    let line = |class: &'static str, words: Vec<Word>| html! { <p {class} dir="ltr">{ for words.into_iter().map(word) }</p> };
    match passage {
        Passage::MainLine(words) => line("sheet-moves", words),
        Passage::SideLine(words) => line("sheet-aside", words),
        Passage::Comment(text) => html! { <p class="note-text" dir="auto">{ text }</p> },
        Passage::Diagram(node) => html! {
            <figure>
                { diagram(described_picture(study, node)) }
                <figcaption dir="ltr">{ numbered_move(study.tree(), node) }</figcaption>
            </figure>
        },
    }
}

/// Who won and why, if the main line comes to an end.
fn ending(study: &Study) -> Option<Html> {
    let mut study = study.clone();
    study.act(Action::Go(study.tree().end(0))).ok();
    let outcome = study.outcome()?;
    let reason = wording::reason(outcome, study.game());
    Some(html! { <p class="sheet-result"><b>{ wording::result(outcome) }</b>{ " " }{ reason }</p> })
}
