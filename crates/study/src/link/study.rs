//! A [`Study`] as the query of a link.
//!
//! The first chapter has the fields of any analysis link, so that an older page opens that much.
//! Those of the others start with the chapter's number, as `2.moves` does.

use merels_game::Fields;
use merels_record::HouseRule;

use super::game::TAG;
use crate::{Chapter, Study, StudyFault, StudyRefusal};

/// Adds a query's fields to another's, as those of a chapter.
fn append(query: &mut String, chapter: usize, fields: &str) {
    for field in fields.split('&').filter(|field| !field.is_empty()) {
        if !query.is_empty() {
            query.push('&');
        }
        if chapter > 0 {
            query.push_str(&format!("{}.", chapter + 1));
        }
        query.push_str(field);
    }
}

/// One field as a query; nothing if its value is empty.
pub(crate) fn field(name: &str, value: &str) -> String {
    let mut fields = Fields::default();
    if !value.is_empty() {
        fields.put(name, value);
    }
    fields.to_string()
}

pub(crate) fn hides_values(fields: &Fields) -> bool {
    let values = fields.get("values");
    values.is_some_and(|values| values.eq_ignore_ascii_case("off"))
}

/// Whether a field says something of a chapter. Any other is passed over, and begins none.
fn is_about_chapter(name: &str) -> bool {
    const OF_GAME: &str = "variant position first white black moves result reason";
    const OF_CHAPTER: &str = "title lines annotated at event site date pace";
    let mut known = OF_GAME.split(' ').chain(OF_CHAPTER.split(' '));
    known.any(|known| known == name)
        || HouseRule::ALL.iter().any(|rule| rule.key() == name)
        || name.starts_with(TAG)
}

/// A study's query, taken apart.
pub(crate) struct Parts {
    /// The fields that are about the whole study.
    pub own: Fields,
    /// Each chapter's fields, without its number.
    pub chapters: Vec<String>,
}

impl Parts {
    pub fn of(query: &str) -> Result<Self, StudyFault> {
        let mut own = String::new();
        let mut chapters = vec![String::new(); Study::MAX_CHAPTERS];
        let mut count = 1;
        for text in query.split('&') {
            let numbered = text.split_once('.').and_then(|(number, field)| {
                Some((number.parse::<usize>().ok()?.checked_sub(1)?, field))
            });
            let (index, text) = numbered.unwrap_or((0, text));
            let name = text.split('=').next().unwrap_or_default();
            if is_about_chapter(name) {
                count = count.max(index + 1);
            }
            if ["name", "chapter", "values", "study"].contains(&name) {
                append(&mut own, 0, text);
            } else if let Some(chapter) = chapters.get_mut(index) {
                append(chapter, 0, text);
            }
        }
        if count > Study::MAX_CHAPTERS {
            return Err(StudyFault::TooManyChapters);
        }
        chapters.truncate(count);
        Ok(Self {
            own: Fields::decode(&own),
            chapters,
        })
    }

    /// The place of the chapter that is shown.
    pub fn shown(&self) -> usize {
        let number = self.own.parse("chapter").ok().flatten().unwrap_or(1);
        number.clamp(1, self.chapters.len()) - 1
    }
}

impl Study {
    /// Opens a link's query.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn open(query: &str) -> Result<Self, StudyRefusal> {
        let parts = Parts::of(query)?;
        let chapters = parts.chapters.iter().map(|query| Chapter::open(query));
        Self::from_link(&parts, chapters.collect::<Result<_, _>>()?)
    }

    /// [`Study::open`] with a `pause` after each chapter, in which a page can answer its player.
    ///
    /// # Errors
    /// The first thing that is wrong with the query.
    pub async fn open_with_pauses(
        query: &str,
        mut pause: impl AsyncFnMut(),
    ) -> Result<Self, StudyRefusal> {
        let parts = Parts::of(query)?;
        let mut chapters = Vec::new();
        for query in &parts.chapters {
            let chapter = Chapter::open(query)?;
            // It is written once, and the check of the study's size would do that for all at a stretch.
            chapter.content();
            chapters.push(chapter);
            pause().await;
        }
        Self::from_link(&parts, chapters)
    }

    /// Opens the first chapter of a link's query, with its game to be reviewed.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn open_review(query: &str) -> Result<Self, StudyRefusal> {
        let parts = Parts::of(query)?;
        Self::from_link(
            &parts,
            vec![Chapter::open(&parts.chapters[0])?.into_review()],
        )
    }

    fn from_link(parts: &Parts, chapters: Vec<Chapter>) -> Result<Self, StudyRefusal> {
        let mut study = Self::new(parts.own.get("name").unwrap_or_default(), chapters)?;
        study.show_chapter(parts.shown());
        if hides_values(&parts.own) {
            study.show_values(false);
        }
        Ok(study)
    }

    /// The fields for all that it holds. They are the same in whatever order the moves were made.
    pub fn content(&self) -> String {
        let mut query = field("name", self.name());
        for (index, chapter) in self.chapters().iter().enumerate() {
            append(&mut query, index, &field("title", chapter.title()));
            append(&mut query, index, chapter.content());
        }
        query
    }

    /// The fields that say which chapter and which of its positions are shown.
    pub fn place(&self) -> String {
        let mut query = String::new();
        append(&mut query, 0, self.values_field());
        if self.shown() > 0 {
            append(&mut query, 0, &format!("chapter={}", self.shown() + 1));
        }
        for (index, chapter) in self.chapters().iter().enumerate() {
            append(&mut query, index, &format!("at={}", chapter.number_shown()));
        }
        query
    }

    /// A teacher may not want the board to give the answers away.
    pub(crate) fn values_field(&self) -> &'static str {
        let is_off = !self.chapter().shows_values() && !self.chapter().is_review();
        if is_off { "values=off" } else { "" }
    }

    /// The query that opens all of it as it stands.
    pub fn query(&self) -> String {
        match self.chapters() {
            [only] if self.name().is_empty() && only.title().is_empty() => {
                let mut query = only.query();
                append(&mut query, 0, self.values_field());
                query
            }
            _ => [self.content(), self.place()].join("&"),
        }
    }

    /// The query that opens all of it for a reader, with each chapter at its start. A review's has its verdicts.
    pub fn query_from_start(&self) -> String {
        let mut query = match self.chapter() {
            review if review.is_review() => review.to_analysis().content().to_owned(),
            _ => self.content(),
        };
        append(&mut query, 0, self.values_field());
        for index in 0..self.chapters().len() {
            append(&mut query, index, "at=0");
        }
        query
    }

    /// The query that opens just the chapter that is shown, as an analysis. A review's has its verdicts.
    pub fn chapter_query(&self) -> String {
        let mut query = field("title", self.chapter().title());
        append(&mut query, 0, &self.chapter().to_analysis().query());
        append(&mut query, 0, self.values_field());
        query
    }
}
