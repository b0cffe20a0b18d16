//! A study as it is stored. What it says is the business of `merels_study`.

use serde::{Deserialize, Serialize};

use super::Unreadable;
use super::envelope::{checksum, in_envelope, open_envelope};
use crate::{Fields, Stamp};

/// Names a study in the archive.
pub type StudyId = u64;

/// The versions of a stored study. A release leaves alone what has a later one than it knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyVersion {
    /// Chapters with their players, moves and notes.
    #[default]
    First = 1,
    /// A chapter has an event, a site, a date, clocks or other tags, which an earlier release would drop.
    WithHeaders = 2,
}

/// A study as `merels_study` writes it. The archive only compares and keeps it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EncodedStudy {
    /// The earliest version that holds all of it.
    pub version: StudyVersion,
    /// The fields for its name, chapters, moves and notes. Equal studies have equal ones.
    pub content: String,
    /// The fields that say which chapter and positions are shown.
    pub place: String,
}

impl EncodedStudy {
    /// All its fields. As the query of a link, they open it as it was left.
    pub fn query(&self) -> String {
        [&*self.content, &self.place].join("&")
    }
}

/// One save of a study.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedStudy {
    /// Its place in the archive.
    pub id: StudyId,
    /// When its content last changed, in milliseconds since 1970.
    pub updated: u64,
    /// What it holds.
    pub study: EncodedStudy,
    pub(super) stamp: Stamp,
    /// The checksum of the content that the writer last knew to be stored, if any was.
    pub(super) base: Option<u64>,
}

impl SavedStudy {
    /// A study that is not stored yet. `entropy` gives it its id.
    pub fn new(entropy: u64, study: EncodedStudy, now: u64) -> Self {
        Self {
            id: entropy,
            updated: now,
            study,
            stamp: Stamp {
                writer: entropy,
                revision: 0,
            },
            base: None,
        }
    }

    /// A stored study, for a tab that goes on with it. `writer` is drawn at random.
    #[must_use]
    pub fn opened_by(self, writer: u64) -> Self {
        Self {
            stamp: Stamp {
                writer,
                revision: 0,
            },
            base: Some(self.sum()),
            ..self
        }
    }

    /// Makes it the next save, and says whether that differs from the one before.
    pub fn revise(&mut self, study: EncodedStudy, now: u64) -> bool {
        let differs = study != self.study;
        if study.content != self.study.content {
            self.updated = now;
        }
        self.study = study;
        self.stamp.revision += 1;
        differs
    }

    /// Hears that an earlier save of this writer's is now stored as `stored`.
    pub fn follow(&mut self, stored: &Self) {
        self.id = stored.id;
        self.base = Some(stored.sum());
    }

    pub(super) fn sum(&self) -> u64 {
        checksum(&self.study.content)
    }

    /// The stored form.
    pub fn to_text(&self) -> String {
        let mut fields = Fields::default();
        fields.put("id", self.id);
        fields.put("writer", self.stamp.writer);
        fields.put("revision", self.stamp.revision);
        if let Some(base) = self.base {
            fields.put("base", base);
        }
        fields.put("updated", self.updated);
        fields.put("place", &self.study.place);
        fields.put("content", &self.study.content);
        in_envelope(self.study.version as u32, &fields)
    }

    /// Reads the stored form.
    ///
    /// # Errors
    /// If it is damaged, or a later release wrote it.
    pub fn from_text(text: &str) -> Result<Self, Unreadable> {
        let fields = open_envelope(text, StudyVersion::WithHeaders as u32)?;
        let version = match fields.require::<u32>("v")? {
            0 | 1 => StudyVersion::First,
            _ => StudyVersion::WithHeaders,
        };
        Ok(Self {
            id: fields.require("id")?,
            updated: fields.require("updated")?,
            study: EncodedStudy {
                version,
                content: fields.require("content")?,
                place: fields.require("place")?,
            },
            stamp: Stamp {
                writer: fields.require("writer")?,
                revision: fields.require("revision")?,
            },
            base: fields.parse("base")?,
        })
    }
}
