//! The studies of the archive. Like a game, each save goes into a journal and then into the database.

use std::cmp::Reverse;

use super::archive::ASIDE;
use super::envelope::{checksum, in_envelope, open_envelope};
use super::saved_study::StudyOrigin;
use super::{
    Archive, Database, KeptAside, QuickStore, SavedStudy, StorageError, StudyId, Transaction,
};
use crate::Fields;

pub(super) const STUDIES: &str = "study/";
pub(super) const STUDY_JOURNAL: &str = "study-journal/";
/// Before a study's id, it holds that study's history. Alone, in the quick store, it holds the id
/// and the history that are on their way there.
const HISTORY: &str = "study-history/";
/// Is set for a moment when a study is deleted, since other tabs hear of changes to the quick store.
pub const STUDY_DELETED: &str = "study-deleted";
/// Holds the query of what the analysis board showed last.
const LAST_ANALYSIS: &str = "analysis";
const LAST_ANALYSIS_VERSION: u32 = 1;

/// All studies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StudyList {
    /// The one changed last comes first.
    pub studies: Vec<SavedStudy>,
    /// What could not be read.
    pub aside: Vec<KeptAside>,
    /// Why the list may be incomplete, if so.
    pub error: Option<StorageError>,
}

/// What another tab has done to a study that this one has open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its name")]
pub enum StudyNews {
    Changed,
    Deleted,
}

fn history_key(id: StudyId) -> String {
    format!("{HISTORY}{id}")
}

fn study_key(id: StudyId) -> String {
    format!("{STUDIES}{id}")
}

impl<L: QuickStore + Clone, S: Database> Archive<L, S> {
    /// Writes a save to the journal, at once. [`Archive::store_study`] should follow.
    ///
    /// # Errors
    /// If the quick store refuses it.
    pub fn journal_study(&self, saved: &SavedStudy) -> Result<(), StorageError> {
        let own_key = format!("{STUDY_JOURNAL}{}", saved.stamp.writer);
        self.quick.set(&own_key, &saved.to_text())?;
        // Without a database, each visit would otherwise leave one more copy.
        for key in self.quick.keys(STUDY_JOURNAL) {
            let is_its_base =
                |other: SavedStudy| other.id == saved.id && Some(other.sum()) == saved.base;
            if key != own_key && self.journalled(&key).is_some_and(is_its_base) {
                self.quick.remove(&key);
            }
        }
        Ok(())
    }

    fn journalled(&self, key: &str) -> Option<SavedStudy> {
        SavedStudy::from_text(&self.quick.get(key)?).ok()
    }

    /// Puts a save in the database and drops its entry in the journal. Gives it as it was stored,
    /// which is under a new id if another tab has changed the study too, or `None` if it was not needed.
    ///
    /// # Errors
    /// If the database refuses it; the entry then stays.
    pub async fn store_study(
        &self,
        saved: &SavedStudy,
    ) -> Result<Option<SavedStudy>, StorageError> {
        let transaction = self.database.begin().await?;
        let stored = place(&transaction, saved).await?;
        transaction.commit().await?;
        let key = format!("{STUDY_JOURNAL}{}", saved.stamp.writer);
        let is_stored = |entry: SavedStudy| entry.stamp.revision <= saved.stamp.revision;
        if self.journalled(&key).is_some_and(is_stored) {
            self.quick.remove(&key);
        }
        Ok(stored)
    }

    /// Stores what killed pages left in the journal. What is still there then is listed.
    async fn recover_studies(&self) -> StudyList {
        let mut list = StudyList::default();
        for key in self.quick.keys(STUDY_JOURNAL) {
            match self
                .quick
                .get(&key)
                .map(|text| SavedStudy::from_text(&text))
            {
                Some(Ok(saved)) => list.studies.push(saved),
                Some(Err(why)) => list.aside.push(KeptAside { key, why }),
                None => {}
            }
        }
        list.studies.sort_unstable_by_key(|saved| saved.updated);
        for saved in std::mem::take(&mut list.studies) {
            if let Err(error) = self.store_study(&saved).await {
                list.error = Some(error);
                list.studies.retain(|earlier| earlier.id != saved.id);
                list.studies.push(saved);
            }
        }
        list
    }

    /// A study, if it is here and can be read.
    pub async fn study(&self, id: StudyId) -> Option<SavedStudy> {
        let mut unstored = self.recover_studies().await.studies.into_iter();
        if let Some(saved) = unstored.find(|saved| saved.id == id) {
            return Some(saved);
        }
        SavedStudy::from_text(&self.stored_text(&study_key(id)).await.ok()??).ok()
    }

    /// Lists the studies, those still in the journal included.
    pub async fn studies(&self) -> StudyList {
        let mut list = self.recover_studies().await;
        let unstored = Vec::from_iter(list.studies.iter().map(|saved| saved.id));
        let mut visit = |key: &str, text: &str| match SavedStudy::from_text(text) {
            Ok(saved) if unstored.contains(&saved.id) => {}
            Ok(saved) => list.studies.push(saved),
            Err(why) => list.aside.push(KeptAside {
                key: key.to_owned(),
                why,
            }),
        };
        let scanned = self.scan(STUDIES, &mut visit).await;
        list.error = list.error.or(scanned.err());
        list.studies
            .sort_unstable_by_key(|saved| Reverse(saved.updated));
        list
    }

    /// Adds the studies whose content is not here yet, and overwrites none. Gives each one's id in
    /// the archive, and whether it was new.
    ///
    /// # Errors
    /// If storage fails; none is then added.
    pub async fn add_studies(
        &self,
        studies: Vec<SavedStudy>,
    ) -> Result<Vec<(StudyId, bool)>, StorageError> {
        if studies.is_empty() {
            return Ok(Vec::new());
        }
        let list = self.studies().await;
        list.error.map_or(Ok(()), Err)?;
        let mut known = Vec::from_iter(list.studies.iter().map(|saved| (saved.sum(), saved.id)));
        let transaction = self.database.begin().await?;
        let mut added = Vec::new();
        for mut saved in studies {
            let sum = saved.sum();
            if let Some(&(_, id)) = known.iter().find(|(known, _)| *known == sum) {
                added.push((id, false));
                continue;
            }
            while transaction.get(&study_key(saved.id)).await?.is_some() {
                saved.become_next_copy();
            }
            transaction.put(&study_key(saved.id), &saved.to_text())?;
            known.push((sum, saved.id));
            added.push((saved.id, true));
        }
        transaction.commit().await?;
        Ok(added)
    }

    /// Adds the studies of a backup, and says how many could not be read and were kept aside.
    pub(super) async fn restore_studies(&self, texts: &[&str]) -> Result<usize, StorageError> {
        let mut studies = Vec::new();
        let mut aside = 0;
        for text in texts {
            if let Ok(saved) = SavedStudy::from_text(text) {
                studies.push(saved);
                continue;
            }
            let transaction = self.database.begin().await?;
            transaction.put(&format!("{ASIDE}{}", checksum(text)), text)?;
            transaction.commit().await?;
            aside += 1;
        }
        self.add_studies(studies).await?;
        Ok(aside)
    }

    /// Deletes a study.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn delete_study(&self, id: StudyId) -> Result<(), StorageError> {
        let transaction = self.database.begin().await?;
        for key in self.quick.keys(STUDY_JOURNAL) {
            if self.journalled(&key).is_some_and(|saved| saved.id == id) {
                self.quick.remove(&key);
            }
        }
        if self.journalled_history(id).is_some() {
            self.quick.remove(HISTORY);
        }
        transaction.delete(&study_key(id))?;
        transaction.delete(&history_key(id))?;
        transaction.commit().await?;
        self.quick.set(STUDY_DELETED, "1").ok();
        self.quick.remove(STUDY_DELETED);
        Ok(())
    }

    /// Keeps a study's history at once, if there is room. [`Archive::store_history`] should follow.
    pub fn journal_history(&self, id: StudyId, history: &str) {
        self.quick.set(HISTORY, &format!("{id} {history}")).ok();
    }

    fn journalled_history(&self, id: StudyId) -> Option<String> {
        let entry = self.quick.get(HISTORY)?;
        entry.strip_prefix(&format!("{id} ")).map(str::to_owned)
    }

    /// Puts a history in the database, under the id that its study was stored with.
    ///
    /// # Errors
    /// If the database refuses it.
    pub async fn store_history(&self, id: StudyId, history: &str) -> Result<(), StorageError> {
        let transaction = self.database.begin().await?;
        transaction.put(&history_key(id), history)?;
        transaction.commit().await?;
        let entry = self.quick.get(HISTORY).unwrap_or_default();
        if entry.split_once(' ').is_some_and(|(_, it)| it == history) {
            self.quick.remove(HISTORY);
        }
        Ok(())
    }

    /// The histories that may be a study's, the latest first. Each says what content it is for.
    pub async fn histories(&self, id: StudyId) -> Vec<String> {
        let journalled = self.journalled_history(id);
        let stored = self.stored_text(&history_key(id)).await.ok().flatten();
        journalled.into_iter().chain(stored).collect()
    }

    async fn stored_text(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.database.begin().await?.get(key).await
    }

    /// What has become of a study since this tab stored or opened it. Nothing counts while the tab
    /// has a change of its own to store.
    pub async fn study_news(&self, own: &SavedStudy) -> Option<StudyNews> {
        let text = self.stored_text(&study_key(own.id)).await.ok();
        let Some(text) = text.filter(|_| own.is_stored())? else {
            return Some(StudyNews::Deleted);
        };
        let stored = SavedStudy::from_text(&text).ok()?;
        let is_anothers = stored.stamp.writer != own.stamp.writer;
        (is_anothers && stored.study.content != own.study.content).then_some(StudyNews::Changed)
    }

    /// The study that [began with](SavedStudy::begun_with) this game, or with the latest stage of it.
    /// Of several, it is the one that was changed last.
    pub async fn study_of_game(&self, game: &str) -> Option<StudyId> {
        let mut found = self.recover_studies().await.studies;
        let leads_here = |origin: StudyOrigin| origin.leads_to(game);
        found.retain(|saved| saved.origin.is_some_and(leads_here));
        let mut visit = |_: &str, text: &str| {
            if StudyOrigin::in_stored(text).is_some_and(leads_here) {
                found.extend(SavedStudy::from_text(text));
            }
        };
        self.scan(STUDIES, &mut visit).await.ok();
        let rank = |saved: &&SavedStudy| (saved.origin.map(|it| it.length), saved.updated);
        found.iter().max_by_key(rank).map(|saved| saved.id)
    }

    /// Keeps the query of the address that reopens the analysis board.
    ///
    /// # Errors
    /// If the database refuses it.
    pub async fn remember_analysis(&self, query: &str) -> Result<(), StorageError> {
        let mut fields = Fields::default();
        fields.put("query", query);
        let transaction = self.database.begin().await?;
        transaction.put(LAST_ANALYSIS, &in_envelope(LAST_ANALYSIS_VERSION, &fields))?;
        transaction.commit().await
    }

    /// What [`Archive::remember_analysis`] was last given.
    pub async fn last_analysis(&self) -> Option<String> {
        let text = self.stored_text(LAST_ANALYSIS).await.ok()??;
        let fields = open_envelope(&text, LAST_ANALYSIS_VERSION).ok()?;
        fields.get("query").map(str::to_owned)
    }
}

/// Writes a study where it destroys nothing that another writer stored.
async fn place(
    transaction: &impl Transaction,
    saved: &SavedStudy,
) -> Result<Option<SavedStudy>, StorageError> {
    let mut saved = saved.clone();
    let is_edited = !saved.is_stored();
    loop {
        let text = transaction.get(&study_key(saved.id)).await?;
        match text.map(|text| SavedStudy::from_text(&text)) {
            Some(Ok(stored)) if stored.stamp.writer == saved.stamp.writer => {
                if stored.stamp.revision > saved.stamp.revision {
                    return Ok(None);
                }
                break;
            }
            Some(Ok(stored)) if [saved.base, Some(saved.sum())].contains(&Some(stored.sum())) => {
                break;
            }
            // A tab that only steps through a study brings back nothing that another changed or deleted.
            _ if !is_edited => return Ok(None),
            None => break,
            Some(_) => saved.become_next_copy(),
        }
    }
    transaction.put(&study_key(saved.id), &saved.to_text())?;
    Ok(Some(saved))
}
