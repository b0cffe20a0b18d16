//! The dialog that puts the chapter shown into another study.

use std::rc::Rc;

use merels_game::storage::{SavedStudy, StudyId};
use merels_study::{Chapter, Edit, Study};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{storage, time};
use crate::state::route::navigate;
use crate::state::{saving, studies};
use crate::ui::i18n::t;
use crate::ui::{button, wording};

/// A chapter can be added to so many of the studies that were changed last.
const STUDIES_OFFERED: usize = 30;

#[derive(Properties)]
pub struct AddProps {
    /// The chapter to add.
    pub chapter: Rc<Chapter>,
    /// The study that it is in now.
    pub own: Option<StudyId>,
}

impl PartialEq for AddProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.chapter, &other.chapter) && self.own == other.own
    }
}

/// The archive's other studies. Choosing one adds the chapter to it, and opens it.
#[component]
pub fn AddToStudy(props: &AddProps) -> Html {
    let offered = use_state(|| None);
    let refusal = use_state(|| None);
    let own = props.own;
    let on_listed = offered.setter();
    use_effect_with((), move |()| {
        spawn_local(async move { on_listed.set(Some(other_studies(own).await)) });
    });
    let Some(offered) = &*offered else {
        return html! { <progress aria-label={t!("study-opening")} /> };
    };
    let item = |target: &Rc<(Study, SavedStudy)>| {
        let title = wording::people::isolated(&wording::studies::title(&target.0));
        let target = Rc::clone(target);
        let chapter = Rc::clone(&props.chapter);
        let refusal = refusal.setter();
        button(title).quiet().run(move || {
            let (mut study, saved) = (*target).clone();
            match study.edit(Edit::AddChapter(Box::new((*chapter).clone()))) {
                Ok(_) => save_and_open(&study, saved),
                Err(why) => refusal.set(Some(wording::studies::refused(&why, Default::default()))),
            }
        })
    };
    html! {
        <>
            if offered.is_empty() { <p>{ t!("study-add-none") }</p> }
            if let Some(why) = &*refusal { <p class="notice error" role="alert">{ why }</p> }
            <div class="menu study-targets">{ for offered.iter().map(item) }</div>
        </>
    }
}

async fn other_studies(own: Option<StudyId>) -> Vec<Rc<(Study, SavedStudy)>> {
    let all = storage::archive().studies().await.studies;
    let others = all.into_iter().filter(|saved| Some(saved.id) != own);
    let open = |saved: SavedStudy| Some(Rc::new((Study::decode(&saved.study).ok()?, saved)));
    others.filter_map(open).take(STUDIES_OFFERED).collect()
}

fn save_and_open(study: &Study, saved: SavedStudy) {
    let mut saved = saved.opened_by(time::entropy());
    saved.revise(study.encode(), time::now());
    let address = studies::address(saved.id);
    saving::save_study(saved, drop);
    navigate(&address);
}
