//! A study as a file of records, one for each chapter.

use merels_game::Fields;
use merels_game::storage::EncodedStudy;
use merels_record::{MAX_DEPTH, Record};
use serde::{Deserialize, Serialize};

use crate::header::{CHAPTER_TAG, OWN_TAGS, SETTINGS_TAG, STUDY_TAG};
use crate::link::hides_values;
use crate::{Chapter, ChapterHeader, Study, StudyFault, Tree, TreeEntry};

/// Gathers the studies among the records of a file.
#[derive(Default)]
pub struct StudiesInFile {
    finished: Vec<StudyInFile>,
    /// The name and the records of the study that is being read.
    open: Option<(String, Vec<Record>)>,
}

/// A study that a file held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyInFile {
    /// Its name, as the file has it.
    pub name: String,
    /// The study, ready for the archive, or why there is none.
    pub study: Result<EncodedStudy, StudyFault>,
}

impl StudiesInFile {
    /// If the record is a chapter, adds it to the study before it or begins another, and says so.
    pub fn take(&mut self, record: &Record) -> bool {
        let Some(name) = record.tag(STUDY_TAG) else {
            return false;
        };
        let is_first = record.tag(SETTINGS_TAG).is_some();
        if is_first || self.open.as_ref().is_some_and(|(open, _)| open != name) {
            self.close();
        }
        let (_, records) = self.open.get_or_insert_with(|| (name.into(), Vec::new()));
        // One too many is enough to refuse the study.
        if records.len() <= Study::MAX_CHAPTERS {
            records.push(record.clone());
        }
        true
    }

    fn close(&mut self) {
        if let Some((name, records)) = self.open.take() {
            let study = Study::from_records(&name, &records).map(|study| study.encode());
            self.finished.push(StudyInFile { name, study });
        }
    }

    /// The studies, in the order of the file.
    pub fn finish(mut self) -> Vec<StudyInFile> {
        self.close();
        self.finished
    }
}

impl Chapter {
    /// A record's game with its header and annotations, shown at its start.
    ///
    /// # Errors
    /// If its annotations hold an illegal move, which those that were read from a text never do.
    pub fn from_record(record: &Record) -> Result<Self, StudyFault> {
        let mut tree = Tree::new(&record.game);
        tree.add_annotations(&record.annotations)
            .map_err(StudyFault::IllegalLine)?;
        let mut tags = record.tags.clone();
        for own in OWN_TAGS {
            tags.set(own, "");
        }
        let header = ChapterHeader {
            names: record.names.clone(),
            occasion: record.header.clone(),
            tags,
        };
        let mut chapter = Self::new(tree, header, record.ending);
        chapter.title = record.tag(CHAPTER_TAG).unwrap_or_default().to_owned();
        Ok(chapter)
    }

    /// Its record, with these values of [`OWN_TAGS`]. An empty one is left out.
    fn record(&self, own: [&str; 3]) -> Result<Record, StudyFault> {
        let tree = self.tree();
        let mut depth = 0;
        for entry in tree.entries() {
            depth += usize::from(entry == TreeEntry::Open);
            depth -= usize::from(entry == TreeEntry::Close);
            // Moves after a game's end are written as one more variation.
            if depth >= MAX_DEPTH {
                return Err(StudyFault::TooDeep);
            }
        }
        let game = Record::from(tree.game(self.end_of_game()));
        let mut record = Record {
            header: self.header().occasion.clone(),
            names: self.names().clone(),
            ending: game.ending.or(self.result_off_board()),
            annotations: tree.annotations(),
            ..game
        };
        // These come first, so that they have room however many tags follow.
        let own = OWN_TAGS.into_iter().zip(own);
        for (name, value) in own.chain(self.header().tags.iter()) {
            record.set_tag(name, value);
        }
        Ok(record)
    }
}

impl Study {
    /// A study with a chapter for each record.
    ///
    /// # Errors
    /// If it passes a limit, or [`Chapter::from_record`] refuses a record.
    pub fn from_records(name: &str, records: &[Record]) -> Result<Self, StudyFault> {
        let chapters = records.iter().map(Chapter::from_record);
        let settings = records.first().and_then(|first| first.tag(SETTINGS_TAG));
        let settings = Fields::decode(settings.unwrap_or_default());
        let is_named = settings.get("named") != Some("no");
        let name = if is_named { name } else { "" };
        let mut study = Self::new(name, chapters.collect::<Result<_, _>>()?)?;
        study.show_values(!hides_values(&settings));
        Ok(study)
    }

    /// A record for each chapter. `name` stands in if the study has none. A review is one game with
    /// its verdicts, and no study.
    ///
    /// # Errors
    /// If side lines are nested deeper than a record can hold.
    pub fn records(&self, name: &str) -> Result<Vec<Record>, StudyFault> {
        let indices = 0..self.chapters().len();
        indices.map(|index| self.record(index, name)).collect()
    }

    fn record(&self, index: usize, stand_in: &str) -> Result<Record, StudyFault> {
        let chapter = &self.chapters()[index];
        if chapter.is_review() {
            return chapter.to_analysis().record([""; 3]);
        }
        let (name, named) = match self.name() {
            "" => (stand_in, "named=no"),
            own => (own, ""),
        };
        let mut settings = vec![named, self.values_field()];
        settings.retain(|field| !field.is_empty() && !name.is_empty() && index == 0);
        chapter.record([name, chapter.title(), &settings.join("&")])
    }

    /// The text of [`Study::records`].
    ///
    /// # Errors
    /// Those of [`Study::records`].
    pub fn file(&self, name: &str) -> Result<String, StudyFault> {
        self.file_in_parts(name).collect()
    }

    /// [`Study::file`], a chapter at a time.
    pub fn file_in_parts(&self, name: &str) -> impl Iterator<Item = Result<String, StudyFault>> {
        (0..self.chapters().len()).map(move |index| {
            let gap = if index == 0 { "" } else { "\n" };
            Ok([gap, &self.record(index, name)?.to_pgn()].concat())
        })
    }
}
