//! A [`Study`] as the query of a link.
//!
//! The first chapter has the fields of any analysis link, so that an older page opens that much.
//! Those of the others start with the chapter's number, as `2.moves` does.

use merels_game::Fields;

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
fn field(name: &str, value: &str) -> String {
    let mut fields = Fields::default();
    if !value.is_empty() {
        fields.put(name, value);
    }
    fields.to_string()
}

/// A study's query, taken apart.
struct Parts {
    /// The fields that are about the whole study.
    own: Fields,
    /// Each chapter's fields, without its number.
    chapters: Vec<String>,
}

impl Parts {
    fn of(query: &str) -> Result<Self, StudyFault> {
        let mut own = String::new();
        let mut chapters = vec![String::new()];
        for text in query.split('&') {
            let numbered = text.split_once('.').and_then(|(number, field)| {
                Some((number.parse::<usize>().ok()?.checked_sub(1)?, field))
            });
            let (index, text) = numbered.unwrap_or((0, text));
            if index >= Study::MAX_CHAPTERS {
                return Err(StudyFault::TooManyChapters);
            }
            chapters.resize(chapters.len().max(index + 1), String::new());
            match text.split('=').next() {
                Some("name" | "chapter" | "values" | "study") => append(&mut own, 0, text),
                _ => append(&mut chapters[index], 0, text),
            }
        }
        Ok(Self {
            own: Fields::decode(&own),
            chapters,
        })
    }
}

impl Study {
    /// Opens a link's query.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn open(query: &str) -> Result<Self, StudyRefusal> {
        let Parts { own, chapters } = Parts::of(query)?;
        let chapters = chapters.iter().map(|query| Chapter::open(query));
        Self::from_link(&own, chapters.collect::<Result<_, _>>()?)
    }

    /// Opens the first chapter of a link's query, with its game to be reviewed.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn open_review(query: &str) -> Result<Self, StudyRefusal> {
        let Parts { own, chapters } = Parts::of(query)?;
        Self::from_link(&own, vec![Chapter::open(&chapters[0])?.into_review()])
    }

    fn from_link(own: &Fields, chapters: Vec<Chapter>) -> Result<Self, StudyRefusal> {
        let mut study = Self::new(own.get("name").unwrap_or_default(), chapters)?;
        if let Ok(Some(number)) = own.parse::<usize>("chapter") {
            study.show_chapter(number.saturating_sub(1));
        }
        if own.get("values") == Some("off") {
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
    fn values_field(&self) -> &'static str {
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

    /// The query that opens just the chapter that is shown, as an analysis. A review's has its verdicts.
    pub fn chapter_query(&self) -> String {
        let mut query = field("title", self.chapter().title());
        append(&mut query, 0, &self.chapter().to_analysis().query());
        append(&mut query, 0, self.values_field());
        query
    }
}
