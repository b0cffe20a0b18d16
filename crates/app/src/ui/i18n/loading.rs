//! Fetches the messages of a language, and puts them on the screen.

use merels_i18n::{Catalog, Language};

use super::locale::BrowserLocale;
use super::{LANGUAGES, SHOWN, Words, language};
use crate::browser::host;
use crate::browser::site_files::{load_messages, load_text};

impl Words {
    /// Fetches the chosen language, or else the first of the browser's that the site has.
    pub async fn fetch_best(chosen: Option<&str>) -> Option<Self> {
        let list = load_text("locales/index.txt").await.ok()?;
        LANGUAGES.set(Language::parse_list(&list));
        Self::fetch(&host::choose_language(chosen)).await
    }

    /// Fetches a language's messages for all the parts of the app that are here.
    pub async fn fetch(tag: &str) -> Option<Self> {
        let mut catalog = Catalog::default();
        for text in load_messages(tag).await.ok()? {
            catalog.add(Catalog::parse(&text)?);
        }
        let locale = BrowserLocale::new(tag);
        Some(Self { catalog, locale })
    }

    /// Makes these the words of whatever is drawn from now on.
    pub fn show(self) {
        host::set_language(&self.locale.tag);
        SHOWN.set(Some(self));
    }
}

/// Takes in the messages of a part that has just arrived, and says whether that worked.
pub async fn add_arrived_messages() -> bool {
    while let Some(words) = Words::fetch(&language()).await {
        // The player may have chosen another language meanwhile.
        if words.locale.tag == language() {
            words.show();
            return true;
        }
    }
    false
}
