//! One game as written, before any rule of play is applied.

use crate::error::excerpt;
use crate::move_text::{MoveText, Remark};
use crate::settings::Settings;
use crate::tag::{self, Tag};
use crate::{Fault, MAX_REMARKS, RecordError, Tags};

#[derive(Default)]
pub(crate) struct WrittenGame<'a> {
    /// The last tag of each name, with its line.
    pub tags: Vec<(Tag<'a>, usize)>,
    /// A warning for each tag that was given another value.
    pub repeated_tags: Vec<RecordError>,
    /// The comments above and among the tags.
    pub preface: Vec<&'a str>,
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
        let mut names = self.tags.iter().map(|(tag, _)| tag.name);
        if let Some(index) = names.position(|name| name.eq_ignore_ascii_case(new.name)) {
            let (old, _) = self.tags.remove(index);
            let is_lost = !old.value.is_empty() && old.value != new.value;
            if is_lost && self.repeated_tags.len() < Tags::MAX {
                let tag = excerpt(new.name);
                self.repeated_tags.push(Fault::RepeatedTag { tag }.at(line));
            }
        }
        // The exact limit is that of `Tags`. This one keeps the search above short.
        if self.tags.len() < 2 * Tags::MAX + tag::OWN_COUNT {
            self.tags.push((new, line));
        } else {
            self.error.get_or_insert(Fault::TooManyTags.at(line));
        }
    }

    /// What stood before `source` was a title, of which only the comments are kept.
    pub fn start_moves_at(&mut self, source: &'a str) {
        for (_, remark) in std::mem::take(&mut self.text).remarks {
            if let Remark::Comment(text) = remark
                && self.preface.len() <= MAX_REMARKS
            {
                self.preface.push(text);
            }
        }
        self.source = source;
    }

    /// The line to name for a fault of the whole game.
    pub fn first_line(&self) -> usize {
        let of_tag = self.tags.first().map(|&(_, line)| line);
        let of_move = self.text.moves.first().map(|first| first.start.line);
        of_tag.or(of_move).unwrap_or(1)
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
