//! Keeps the analysis board's work in the archive, and finds it again.

use std::cell::RefCell;
use std::rc::Rc;

use merels_game::Fields;
use merels_game::storage::{EncodedStudy, SavedStudy, StudyId};
use merels_study::Study;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::route::Screen;
use super::saving;
use super::toast::toast;
use crate::browser::storage::{archive, ask_to_persist};
use crate::browser::time;
use crate::ui::i18n::t;

/// The field of an address that names a stored study.
const STUDY: &str = "study";
/// Up to this length a stored study is spelled out in its address too, which then opens anywhere.
const LONGEST_IN_ADDRESS: usize = 4000;

/// The address of a stored study.
pub fn address(id: StudyId) -> String {
    format!("{}?{STUDY}={id}", Screen::Analysis.href())
}

/// A study as it is to be added to the archive.
pub fn newly_saved(study: EncodedStudy) -> SavedStudy {
    SavedStudy::new(time::entropy(), study, time::now())
}

/// Adds a study to the archive, unless it is there, and has `go` lead to its address.
pub fn keep(study: &Study, go: fn(&str)) {
    let saved = newly_saved(study.encode());
    spawn_local(async move {
        let Ok(&[(id, _)]) = archive().add_studies(vec![saved]).await.as_deref() else {
            return toast(&t!("archive-unavailable"));
        };
        go(&address(id));
        toast(&t!("study-kept"));
        ask_to_persist().await;
    });
}

/// What an address of the analysis board leads to.
pub enum Found {
    /// A study of the archive.
    Stored(SavedStudy),
    /// What this query spells out.
    Link(String),
    /// It names a study that is not here, and nothing else.
    Missing,
}

/// Whether [`find`] has to look in the archive. If not, the query is all there is.
pub fn is_stored(query: &str) -> bool {
    query.is_empty() || Fields::decode(query).get(STUDY).is_some()
}

/// Follows a query. An empty one leads to what the board showed last.
pub async fn find(query: &str) -> Found {
    let last = match query {
        "" => archive().last_analysis().await,
        _ => None,
    };
    let text = last.as_deref().unwrap_or(query);
    let mut fields = Fields::decode(text);
    let Some(id) = fields.get(STUDY) else {
        return Found::Link(text.to_owned());
    };
    if let Ok(id) = id.parse()
        && let Some(saved) = archive().study(id).await
    {
        return Found::Stored(saved.opened_by(time::entropy()));
    }
    fields.remove(STUDY);
    if fields == Fields::default() && last.is_none() {
        return Found::Missing;
    }
    Found::Link(fields.to_string())
}

/// Saves the study on the screen at every step, once the player has changed it.
#[derive(Default)]
pub struct Autosave {
    saved: Rc<RefCell<Option<SavedStudy>>>,
    /// What the board was last told to reopen.
    remembered: String,
}

impl Autosave {
    /// For a study that is stored already.
    pub fn of(saved: SavedStudy) -> Self {
        Self {
            saved: Rc::new(RefCell::new(Some(saved))),
            ..Self::default()
        }
    }

    /// The study's id, once it is kept.
    pub fn id(&self) -> Option<StudyId> {
        self.saved.borrow().as_ref().map(|saved| saved.id)
    }

    /// Has the study saved from now on.
    pub fn begin(&self) {
        let new = || newly_saved(EncodedStudy::default());
        self.saved.borrow_mut().get_or_insert_with(new);
    }

    /// Saves the study if it is kept, and gives the query for its address.
    /// `on_copied` hears if it has to go on as a second study, because another tab changed it too.
    pub fn save(&mut self, study: &Study, on_copied: Callback<()>) -> String {
        let Some(id) = self.id() else {
            let query = study.query();
            self.remember(&query);
            return query;
        };
        let encoded = study.encode();
        let is_short = encoded.content.len() <= LONGEST_IN_ADDRESS;
        let spelled_out = is_short.then(|| study.query() + "&");
        let revised = self.saved.borrow_mut().as_mut().and_then(|saved| {
            let differs = saved.revise(encoded, time::now());
            differs.then(|| saved.clone())
        });
        if let Some(saved) = revised {
            let own = Rc::clone(&self.saved);
            saving::save_study(saved, move |stored| {
                let is_copy = own.borrow().as_ref().is_some_and(|own| own.id != stored.id);
                if let Some(own) = &mut *own.borrow_mut() {
                    own.follow(&stored);
                }
                if is_copy {
                    on_copied.emit(());
                }
            });
        }
        let name = format!("{STUDY}={id}");
        self.remember(&name);
        spelled_out.unwrap_or_default() + &name
    }

    fn remember(&mut self, query: &str) {
        if self.remembered != query {
            self.remembered = query.to_owned();
            let query = self.remembered.clone();
            // If this fails, the board opens empty, and the study is still in the archive.
            spawn_local(async move { archive().remember_analysis(&query).await.unwrap_or(()) });
        }
    }
}
