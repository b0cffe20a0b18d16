//! The top of the set-up: the computer at some level, or a friend.

use merels_engine::Skill;
use merels_engine::knowledge::File;
use yew::prelude::*;

use super::form::{Form, pictured};
use crate::browser::socket;
use crate::ui::i18n::t;
use crate::ui::{Icon, button, icon, select, wording};
use crate::widgets::downloads::KnowledgeStatus;
use crate::widgets::emblem::emblem;
use crate::widgets::fields::name_field;

pub fn opponent(form: &Form) -> Html {
    let against_computer = form.draft.setup.computer().is_some();
    let opponents = [
        (
            pictured(icon(Icon::COMPUTER), t!("setup-computer")),
            against_computer,
        ),
        (
            pictured(icon(Icon::PEOPLE), t!("setup-friend")),
            !against_computer,
        ),
    ];
    let choice = form.radios("opponent", &opponents, |draft, index| match index {
        0 => draft.choose_skill(draft.skill),
        _ => draft.choose_friend(false),
    });
    html! { <section class="setup-opponent card">{ choice }if against_computer { { level(form) } } else { { friend(form) } }</section> }
}

fn friend(form: &Form) -> Html {
    let (is_far, side) = (form.draft.is_far(), form.draft.setup.side.index());
    let places = [
        (t!("friend-here").into(), !is_far),
        (t!("friend-far").into(), is_far),
    ];
    let on_name = form.edit(move |draft, name| draft.setup.names[side] = name);
    html! {
        <>
            { form.radios("place", &places, |draft, index| draft.choose_friend(index == 1)) }
            if is_far {
                <div class="setup-name">{ name_field(t!("setup-your-name"), &form.draft.setup.names[side], on_name) }</div>
                if socket::server().is_none() { <p class="muted small">{ t!("far-by-link-explained") }</p> }
            }
        </>
    }
}

fn level(form: &Form) -> Html {
    let skill = form.draft.skill;
    let step = |label: String, icon, by: isize| {
        let next = move |skill: Skill| Skill::ALL.get(skill.index().checked_add_signed(by)?);
        let go = form
            .edit(move |draft, ()| draft.choose_skill(*next(draft.skill).unwrap_or(&draft.skill)));
        button(label)
            .icon(icon)
            .quiet()
            .disabled(next(skill).is_none())
            .on(go)
    };
    let names = Skill::ALL.iter().copied().map(wording::level_name);
    let rules = form.draft.setup.rules;
    let real_skill = form.draft.real_skill();
    let line = match real_skill {
        _ if real_skill == skill => wording::level_line(skill),
        Skill::MASTER => t!("setup-plays-as-master"),
        _ => t!("setup-plays-as-hard"),
    };
    let on_choose = form.edit(|draft, index: usize| draft.choose_skill(Skill::ALL[index]));
    html! {
        <>
            <div class="level-picker">
                { step(t!("setup-easier"), Icon::MINUS, -1) }
                <label><span class="visually-hidden">{ t!("choose-level") }</span>{ select(names.collect(), skill.index(), on_choose) }</label>
                { step(t!("setup-harder"), Icon::PLUS, 1) }
                { emblem(skill) }
                <p class="muted small" aria-live="polite">{ line }</p>
            </div>
            if skill.needs_knowledge() { <KnowledgeStatus files={File::needed_by(real_skill, rules.variant)} /> }
        </>
    }
}
