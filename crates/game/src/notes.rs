//! What an imported record said beside its moves.

use merels_engine::{Board, Outcome};
use merels_record::{Annotation, Date, Header, Tags, TimeControl};

use crate::{FieldError, Fields, annotations_text, read_annotations};

/// Stands before the name of each of a record's other tags, as in `tag.Round=3`.
const TAG: &str = "tag.";

/// What an imported record said beside its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The occasion.
    pub header: Header,
    /// As [`annotations_text`] writes them, since listing or playing a game never looks inside.
    pub(crate) annotated: String,
    /// The other tags, as the fields that store them.
    pub(crate) tags: Fields,
    /// Whether the record gave no day, so that the day of its import must not pass for one.
    pub(crate) is_undated: bool,
    /// The game's outcome, if its reason is only the likeliest one.
    pub(crate) unexplained: Option<Outcome>,
}

impl Notes {
    /// Whether there are comments, marks or side lines.
    pub fn has_annotations(&self) -> bool {
        !self.annotated.is_empty()
    }

    /// The moves with their comments, marks and side lines; nothing if there are only moves.
    pub fn annotations(&self, board: Board) -> Vec<Annotation> {
        read_annotations(board, &self.annotated).unwrap_or_default()
    }

    /// Replaces the annotations.
    pub fn set_annotations(&mut self, board: Board, annotations: &[Annotation]) {
        self.annotated = annotations_text(board, annotations);
    }

    /// Writes the annotations, if there are any, as storage and an analysis link have them.
    pub fn write_annotations(&self, fields: &mut Fields) {
        if self.has_annotations() {
            fields.put("annotated", &self.annotated);
        }
    }

    /// Writes the occasion and the other tags, as an analysis link has them.
    pub fn write_details(&self, fields: &mut Fields) {
        write_header(&self.header, fields);
        for (name, value) in self.tags.iter() {
            // A study keeps these names for itself.
            match &*name.to_ascii_lowercase() {
                "tag.chaptername" => fields.put("title", value),
                "tag.merelsstudy" => {}
                _ => fields.put(name, value),
            }
        }
    }

    /// The record's other tags, such as `Round`.
    pub fn tags(&self) -> Tags {
        let mut tags = Tags::default();
        for (name, value) in self.tags.iter() {
            tags.set(&name[TAG.len()..], value);
        }
        tags
    }

    pub(crate) fn has_tags(&self) -> bool {
        self.tags.iter().next().is_some()
    }

    pub(crate) fn set_tags(&mut self, tags: &Tags) {
        self.tags = Fields::default();
        for (name, value) in tags.iter() {
            self.tags.put(&[TAG, name].concat(), value);
        }
    }

    /// Which game of its event this is, if the record said so.
    pub(crate) fn round(&self) -> Option<&str> {
        let is_round = |(name, _): &(&str, _)| name.eq_ignore_ascii_case("tag.Round");
        self.tags.iter().find(is_round).map(|(_, round)| round)
    }

    /// Takes what a copy says of the occasion, in place of what is here if it `overrules` that.
    pub(crate) fn take_details(&mut self, copy: &Self, overrules: bool) {
        let before = (self.header.clone(), self.tags.clone());
        let texts = [
            (&mut self.header.event, &copy.header.event),
            (&mut self.header.site, &copy.header.site),
        ];
        for (own, told) in texts {
            if !told.is_empty() && (overrules || own.is_empty()) {
                own.clone_from(told);
            }
        }
        // An export has the reason for the end there if the moves do not show it, which is no news.
        let is_news = copy.tags.iter().any(|(name, _)| name != "tag.Termination");
        if is_news && (overrules || !self.has_tags()) {
            self.tags.clone_from(&copy.tags);
        }
        // Every export has the day and the clocks of its game, so those alone are no news.
        if self.is_undated || (&self.header, &self.tags) != (&before.0, &before.1) {
            self.header.date = self.header.date.or(copy.header.date);
            self.header.time_control = self.header.time_control.or(copy.header.time_control);
        }
    }

    /// Writes the stored form of all but the header and the outcome.
    pub(crate) fn write(&self, fields: &mut Fields) {
        if self.is_undated {
            fields.put("undated", "yes");
        }
        for (name, value) in self.tags.iter() {
            fields.put(name, value);
        }
        self.write_annotations(fields);
    }

    /// Reads the stored form of a game with this outcome.
    pub(crate) fn read(fields: &Fields, outcome: Option<Outcome>) -> Result<Self, FieldError> {
        let text = |name| fields.get(name).unwrap_or_default().to_owned();
        let header = Header {
            event: text("event"),
            site: text("site"),
            date: fields.read("date", Date::parse)?,
            time_control: fields.read("pace", TimeControl::parse)?,
        };
        let mut tags = Fields::default();
        for (name, value) in fields.iter().filter(|(name, _)| name.starts_with(TAG)) {
            tags.put(name, value);
        }
        Ok(Self {
            header,
            annotated: text("annotated"),
            tags,
            is_undated: fields.get("undated").is_some(),
            unexplained: outcome.filter(|_| fields.get("reason").is_none()),
        })
    }
}

/// Writes what is known of a game's occasion.
pub fn write_header(header: &Header, fields: &mut Fields) {
    for (name, text) in [("event", &header.event), ("site", &header.site)] {
        if !text.is_empty() {
            fields.put(name, text);
        }
    }
    if let Some(date) = header.date {
        fields.put("date", date);
    }
    if let Some(time_control) = header.time_control {
        fields.put("pace", time_control);
    }
}
