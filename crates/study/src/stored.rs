//! A study as the archive keeps it.

use merels_game::storage::{EncodedStudy, StudyVersion};

use crate::{Study, StudyRefusal};

impl Study {
    /// The stored form, in the earliest version that holds all of it.
    pub fn encode(&self) -> EncodedStudy {
        let mut headers = self.chapters().iter().map(|chapter| chapter.header());
        let version = if headers.any(|header| header.has_details()) {
            StudyVersion::WithHeaders
        } else {
            StudyVersion::First
        };
        EncodedStudy {
            version,
            content: self.content(),
            place: self.place(),
        }
    }

    /// Reads the stored form.
    ///
    /// # Errors
    /// The first thing that is wrong with it, which is nothing if [`Study::encode`] wrote it.
    pub fn decode(encoded: &EncodedStudy) -> Result<Self, StudyRefusal> {
        Self::open(&encoded.query())
    }
}
