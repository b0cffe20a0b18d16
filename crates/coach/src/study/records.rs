//! A study as a file of records, one for each chapter, with the tags that lichess gives its own.

use merels_game::{Fields, SavedGame, annotations_text};
use merels_record::{Ending, MAX_DEPTH, Record};
use serde::{Deserialize, Serialize};

use super::address::ANNOTATED;
use super::{Notebook, Study, StudyRefusal, TreeEntry};

const STUDY_TAG: &str = "StudyName";
const CHAPTER_TAG: &str = "ChapterName";

/// A study that is being read from a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyInFile {
    /// Its name.
    pub name: String,
    /// Each one's title, and the query of a link to it.
    chapters: Vec<(String, String)>,
}

impl StudyInFile {
    /// If the record is a chapter, adds it to the last of `studies` or begins another, and says so.
    pub fn collect(studies: &mut Vec<Self>, game: &Record) -> bool {
        let Some(name) = game.tag(STUDY_TAG) else {
            return false;
        };
        if studies.last().is_none_or(|last| last.name != name) {
            studies.push(Self {
                name: name.to_owned(),
                chapters: Vec::new(),
            });
        }
        let link = SavedGame::from_record(0, game.clone(), 0).link();
        let mut fields = Fields::decode(link.split_once('?').unwrap_or_default().1);
        let board = game.game.start().board();
        fields.put(ANNOTATED, annotations_text(board, &game.annotations));
        fields.put("at", 0);
        let title = game.tag(CHAPTER_TAG).unwrap_or_default().to_owned();
        if let Some(study) = studies.last_mut() {
            study.chapters.push((title, fields.to_string()));
        }
        true
    }

    /// The study.
    ///
    /// # Errors
    /// If it passes a limit.
    pub fn open(&self) -> Result<Notebook, StudyRefusal> {
        Notebook::of(&self.name, &self.chapters, false)
    }
}

impl Study {
    fn record(&self) -> Result<Record, StudyRefusal> {
        let mut depth = 0;
        for entry in self.tree.entries() {
            depth += usize::from(entry == TreeEntry::Open);
            depth -= usize::from(entry == TreeEntry::Close);
            // Moves after a game's end are written as one more variation.
            if depth >= MAX_DEPTH {
                return Err(StudyRefusal::TooDeep);
            }
        }
        let game = Record::from(self.tree.game(self.end_of_game()));
        Ok(Record {
            names: self.names.clone(),
            ending: game.ending.or(self.result_off_board().map(Ending::from)),
            annotations: self.tree.annotations(),
            ..game
        })
    }
}

impl Notebook {
    /// The file. `name` stands in if the study has none. A review is written as a game with its verdicts.
    ///
    /// # Errors
    /// If side lines are nested deeper than a record can hold.
    pub fn records(&self, name: &str) -> Result<String, StudyRefusal> {
        if self.study().is_review() {
            return Ok(self.study().with_verdicts().record()?.to_pgn());
        }
        let name = Some(self.name())
            .filter(|own| !own.is_empty())
            .unwrap_or(name);
        let mut records = Vec::new();
        for chapter in self.chapters() {
            let mut record = chapter.study.record()?;
            record.set_tag(STUDY_TAG, name);
            record.set_tag(CHAPTER_TAG, chapter.title());
            records.push(record.to_pgn());
        }
        Ok(records.join("\n"))
    }
}
