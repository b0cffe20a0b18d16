//! A study as a file of records, one for each chapter.

use merels_game::storage::EncodedStudy;
use merels_record::{MAX_DEPTH, Record};
use serde::{Deserialize, Serialize};

use crate::header::{CHAPTER_TAG, STUDY_TAG};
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
        if self.open.as_ref().is_some_and(|(open, _)| open != name) {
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
        tags.set(STUDY_TAG, "");
        tags.set(CHAPTER_TAG, "");
        let header = ChapterHeader {
            names: record.names.clone(),
            occasion: record.header.clone(),
            tags,
        };
        let mut chapter = Self::new(tree, header, record.ending);
        chapter.title = record.tag(CHAPTER_TAG).unwrap_or_default().to_owned();
        Ok(chapter)
    }

    /// Its record. An empty `study` or `title` is left out.
    fn record(&self, study: &str, title: &str) -> Result<Record, StudyFault> {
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
        // These two come first, so that they have room however many tags follow.
        let own = [(STUDY_TAG, study), (CHAPTER_TAG, title)];
        for (name, value) in own.into_iter().chain(self.header().tags.iter()) {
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
        Self::new(name, chapters.collect::<Result<_, _>>()?)
    }

    /// A record for each chapter. `name` stands in if the study has none. A review is one game with
    /// its verdicts, and no study.
    ///
    /// # Errors
    /// If side lines are nested deeper than a record can hold.
    pub fn records(&self, name: &str) -> Result<Vec<Record>, StudyFault> {
        if self.chapter().is_review() {
            return Ok(vec![self.chapter().to_analysis().record("", "")?]);
        }
        let name = match self.name() {
            "" => name,
            own => own,
        };
        let chapters = self.chapters().iter();
        chapters.map(|it| it.record(name, it.title())).collect()
    }

    /// The text of [`Study::records`].
    ///
    /// # Errors
    /// Those of [`Study::records`].
    pub fn file(&self, name: &str) -> Result<String, StudyFault> {
        let records = self.records(name)?;
        Ok(Vec::from_iter(records.iter().map(Record::to_pgn)).join("\n"))
    }
}
