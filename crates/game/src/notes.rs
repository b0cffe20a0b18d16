//! What an imported record said beside its moves.

use merels_engine::Board;
use merels_record::{Annotation, Date, Header, TimeControl};

use crate::{FieldError, Fields, annotations_text, read_annotations};

/// What an imported record said beside its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The occasion.
    pub header: Header,
    /// As [`annotations_text`] writes them, since listing or playing a game never looks inside.
    pub(crate) annotated: String,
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

    pub(crate) fn read(fields: &Fields) -> Result<Self, FieldError> {
        let text = |name| fields.get(name).unwrap_or_default().to_owned();
        let header = Header {
            event: text("event"),
            site: text("site"),
            date: fields.read("date", Date::parse)?,
            time_control: fields.read("pace", TimeControl::parse)?,
        };
        Ok(Self {
            header,
            annotated: text("annotated"),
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
