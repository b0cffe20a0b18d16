//! A study as the text that its history patches, and back.

use merels_game::Fields;

use crate::link::field;
use crate::{Chapter, Study};

/// Stands before each chapter. Fields escape it.
const CHAPTER_BREAK: char = '|';

/// A chapter, and the number that one of its positions has in a link.
pub(super) type Place = (usize, usize);

/// All that a study holds, and what it shows. Unlike a link it does not number the chapters, so
/// deleting one changes nothing of the others.
pub(crate) struct Snapshot {
    pub(crate) text: String,
    pub(super) place: Place,
}

fn chapter_text(chapter: &Chapter) -> String {
    [&field("title", chapter.title()), "&", chapter.content()].concat()
}

impl Study {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let mut text = field("name", self.name());
        for chapter in self.chapters() {
            text.push(CHAPTER_BREAK);
            text.push_str(&chapter_text(chapter));
        }
        Snapshot {
            text,
            place: (self.shown(), self.chapter().number_shown()),
        }
    }

    /// Becomes what a snapshot says, or stays as it is if that cannot be read. Chapters that are
    /// the same in both are not read again.
    pub(super) fn restore(&mut self, text: &str, (shown, at): Place) -> Option<()> {
        let present = Vec::from_iter(self.chapters().iter().map(chapter_text));
        let mut parts = text.split(CHAPTER_BREAK);
        let own = Fields::decode(parts.next()?);
        let restored = |(index, text): (usize, &str)| {
            let mut same = (0..present.len()).filter(|&it| present[it] == text);
            let nearest = same.clone().find(|&it| it == index).or(same.next());
            if let Some(same) = nearest {
                return Some(self.chapters()[same].clone());
            }
            let at = if index == shown { at } else { 0 };
            let chapter = Chapter::open(&format!("{text}&at={at}")).ok()?;
            Some(chapter.in_place_of(self.chapter()))
        };
        let chapters: Vec<_> = parts.enumerate().map(restored).collect::<Option<_>>()?;
        if shown >= chapters.len() {
            return None;
        }
        self.name = own.get("name").unwrap_or_default().to_owned();
        self.chapters = chapters;
        self.show_chapter(shown);
        Some(())
    }
}
