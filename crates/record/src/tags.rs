//! The tags that a record has no field for.

use crate::tag;

/// Names and values such as `Round` and `3`, in the order in which they are written.
///
/// ```
/// use merels_record::Tags;
///
/// let mut tags = Tags::default();
/// assert!(tags.set("Round", "3"));
/// assert_eq!(tags.get("round"), Some("3"));
/// // A record has a field for this one.
/// assert!(!tags.set("White", "Ann"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// The most in a game, apart from those that Merels adds to it.
    pub const MAX: usize = 100;

    /// A tag's value, whatever the letter case of its name.
    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value)
    }

    /// The names and values.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Sets a tag, or removes it if `value` is empty, and says whether that was done.
    ///
    /// It is not done if the name is more than letters, digits and `_`, if a record writes that
    /// tag itself (as it does `White`), or beyond [`Tags::MAX`]. A `Date`, `TimeControl` or
    /// `Termination` is for a value such as `2026.??.??`, and is written while its field is empty.
    pub fn set(&mut self, name: &str, value: &str) -> bool {
        if !tag::is_extra(name) && !tag::is_loose(name) {
            return false;
        }
        self.0.retain(|(own, _)| !own.eq_ignore_ascii_case(name));
        let alike = self
            .iter()
            .filter(|(own, _)| is_added(own) == is_added(name));
        let fits = alike.count() < Self::MAX;
        if fits && !value.is_empty() {
            self.0.push((name.to_owned(), value.to_owned()));
        }
        fits || value.is_empty()
    }
}

/// Whether an export may add this tag, which must not take the game past the limit.
fn is_added(name: &str) -> bool {
    name.starts_with("Merels") || matches!(name, "StudyName" | "ChapterName")
}
