//! A game or a study, with its comments and diagrams.

use merels_export::{Passage, Word, numbered_move, printout};
use merels_study::{Action, Chapter, Study};
use yew::prelude::*;

use super::paper::{desk, diagram, sheet};
use crate::state::route::Route;
use crate::ui::i18n::t;
use crate::ui::page;
use crate::ui::wording::{self, studies};
use crate::widgets::pictures::described_picture;

pub fn screen(route: &Route) -> Html {
    let study = match Study::open(&route.query) {
        Ok(study) => study,
        Err(why) => {
            let text = studies::refused_link(&why, &route.query);
            let notice = html! { <p class="notice error" role="alert">{ text }</p> };
            return page(t!("link-bad").into(), notice);
        }
    };
    let chapters = study.chapters();
    let section = |(index, passages): (usize, Vec<Passage>)| {
        let chapter = &chapters[index];
        let is_titled = chapters.len() > 1 || !chapter.title().is_empty();
        html! {
            <>
                if is_titled { <h3>{ studies::chapter_title(&study, index) }</h3> }
                { for passages.into_iter().map(|it| passage(chapter, it)) }
                { ending(chapter) }
            </>
        }
    };
    let title = studies::heading(&study);
    let rules_of = |chapter: &Chapter| chapter.game().start().rules();
    let rules = rules_of(&chapters[0]);
    let mut details = Vec::new();
    if chapters.iter().all(|chapter| rules_of(chapter) == rules) {
        details.push(t!("variant-name", variant = rules.variant));
        details.retain(|variant| *variant != title);
        details.extend(wording::house_rules(rules));
    }
    let sections = printout(&study).into_iter().enumerate().map(section);
    let content = html! { <div class="columns">{ for sections }</div> };
    let sheet = sheet(
        "sheet-game",
        title,
        details.join(" · "),
        Html::default(),
        content,
    );
    desk(route, Html::default(), sheet)
}

fn passage(chapter: &Chapter, passage: Passage) -> Html {
    let word = |word| match word {
        Word::Notation(text) => html! { <><span>{ text }</span>{ " " }</> },
        Word::Comment(text) => html! { <><bdi>{ text }</bdi>{ " " }</> },
    };
    // Moves run from left to right in every language, and a comment as its own words do.
    let line = |class: &'static str, words: Vec<Word>| {
        html! { <p {class} dir="ltr">{ for words.into_iter().map(word) }</p> }
    };
    match passage {
        Passage::MainLine(words) => line("sheet-moves", words),
        Passage::SideLine(words) => line("sheet-aside", words),
        Passage::Comment(text) => html! { <p class="note-text" dir="auto">{ text }</p> },
        Passage::Diagram(node) => html! {
            <figure>
                { diagram(described_picture(chapter, node)) }
                <figcaption dir="ltr">{ numbered_move(chapter.tree(), node) }</figcaption>
            </figure>
        },
    }
}

/// Who won and why, if the main line comes to an end.
fn ending(chapter: &Chapter) -> Option<Html> {
    let mut chapter = chapter.clone();
    chapter.act(Action::Go(chapter.tree().end(0))).ok();
    let outcome = chapter.outcome()?;
    let reason = wording::reason(outcome, chapter.game());
    Some(html! { <p class="sheet-result"><b>{ wording::result(outcome) }</b>{ " " }{ reason }</p> })
}
