//! What a chapter keeps of its record beside the moves.

use merels_record::{Header, Tags};

/// The tag that makes a record a chapter, and names its study. lichess has the same two.
pub(crate) const STUDY_TAG: &str = "StudyName";
/// The tag of a chapter's title.
pub(crate) const CHAPTER_TAG: &str = "ChapterName";
/// Says in a study's first record what is not as usual, as fields: `named=no` and `values=off`.
pub(crate) const SETTINGS_TAG: &str = "MerelsStudy";
/// The tags that are about the study, and no part of a header.
pub(crate) const OWN_TAGS: [&str; 3] = [STUDY_TAG, CHAPTER_TAG, SETTINGS_TAG];

/// Who played a chapter's game, where and when. What is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChapterHeader {
    /// The players, White first.
    pub names: [String; 2],
    /// The event, the site, the date and the clocks.
    pub occasion: Header,
    /// The record's other tags, but for those that name the study and the chapter.
    pub tags: Tags,
}

impl ChapterHeader {
    /// Whether it says anything but who played.
    pub fn has_details(&self) -> bool {
        self.occasion != Header::default() || !self.tags.is_empty()
    }
}
