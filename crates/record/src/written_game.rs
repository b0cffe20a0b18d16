//! One game as written, before any rule of play is applied.

use crate::move_text::MoveText;
use crate::settings::Settings;
use crate::tag::{self, Tag};
use crate::{RecordError, Tags};

#[derive(Default)]
pub(crate) struct WrittenGame<'a> {
    /// The last tag of each name, with its line.
    pub tags: Vec<(Tag<'a>, usize)>,
    pub settings: Settings<'a>,
    /// A position that stands in no tag, with its line.
    pub position: Option<(String, usize)>,
    pub text: MoveText<'a>,
    /// The text of the moves.
    pub source: &'a str,
    /// The first fault in the writing.
    pub error: Option<RecordError>,
    /// A line of prose among the moves. It is harmless if it turns out to follow the last one.
    pub aside: Option<Aside>,
}

pub(crate) struct Aside {
    pub error: RecordError,
    pub moves_before: usize,
    /// Whether it is set apart from the moves before it, as by a blank line.
    pub is_apart: bool,
}

impl<'a> WrittenGame<'a> {
    /// A lone number is not yet a move: above the tags it is a title, such as the end of a date.
    pub fn has_moves(&self) -> bool {
        self.text.lettered > 0 || self.text.moves.len() > usize::from(self.tags.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.tags.is_empty()
            && self.position.is_none()
            && self.text.moves.is_empty()
            && self.error.is_none()
    }

    pub fn add_tag(&mut self, new: Tag<'a>, line: usize) {
        self.tags
            .retain(|(tag, _)| !tag.name.eq_ignore_ascii_case(new.name));
        if self.tags.len() < Tags::MAX + tag::OWN_COUNT || !tag::is_extra(new.name) {
            self.tags.push((new, line));
        }
    }

    /// The value and line of a tag that is there and not unknown.
    pub fn tag(&self, name: &str) -> Option<(&str, usize)> {
        let (tag, line) = self
            .tags
            .iter()
            .find(|(tag, _)| tag.name.eq_ignore_ascii_case(name))?;
        (!tag.value.is_empty()).then_some((&tag.value, *line))
    }

    pub fn value(&self, name: &str) -> &str {
        self.tag(name).map_or("", |(value, _)| value)
    }
}
