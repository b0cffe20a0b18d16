//! Messages in the player's language: `t!` formats one.

mod loading;
mod locale;
mod variable;

use std::cell::{Cell, RefCell};

use js_sys::{Array, Intl};
use merels_i18n::{Catalog, FALLBACK_LANGUAGE, Language, MessageValue};

pub use loading::add_arrived_messages;
pub use variable::Variable;

use crate::browser::dom;
use locale::BrowserLocale;

/// The message with the given id, as a `String`: `t!("men-left", side = mover, count = 3)`.
/// A variable may be text, a number, a side or a variant.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::ui::i18n::message($id, &[$((stringify!($name), $crate::ui::i18n::Variable::value(&$value))),*])
    };
}
pub(crate) use t;

/// The messages of one language.
pub struct Words {
    catalog: Catalog,
    locale: BrowserLocale,
}

thread_local! {
    static SHOWN: RefCell<Option<Words>> = const { RefCell::new(None) };
    static LANGUAGES: RefCell<Vec<Language>> = const { RefCell::new(Vec::new()) };
    static BLUE_AND_RED: Cell<bool> = const { Cell::new(false) };
}

/// What `t!` calls. A message that does not exist is shown by its id.
pub fn message(id: &str, values: &[(&str, MessageValue)]) -> String {
    let format = |words: &Words| words.catalog.format(id, values, &words.locale);
    let text = SHOWN.with_borrow(|words| words.as_ref().and_then(format));
    text.unwrap_or_else(|| id.to_owned())
}

/// The tag of the language on the screen, as `Intl` takes it.
pub fn language() -> String {
    SHOWN.with_borrow(|words| match words {
        Some(words) => words.locale.tag.clone(),
        None => FALLBACK_LANGUAGE.to_owned(),
    })
}

/// Has the sides called blue and red, or white and black.
pub fn call_sides_blue_and_red(blue_and_red: bool) {
    BLUE_AND_RED.set(blue_and_red);
}

/// Whether the language on the screen runs from right to left.
pub fn is_right_to_left() -> bool {
    dom::find("html[dir=rtl]").is_some()
}

/// A figure with signs, such as “3+2” or “−1”, which a page that runs from right to left would reorder.
pub fn figure(text: String) -> String {
    match is_right_to_left() {
        true => ["\u{2066}", &text, "\u{2069}"].concat(),
        false => text,
    }
}

/// “tomorrow” or “in 3 days”, in the browser's words for the language on the screen.
pub fn in_days(days: u32) -> String {
    let options = Intl::RelativeTimeFormatOptions::new();
    options.set_numeric(Intl::RelativeTimeFormatNumeric::Auto);
    let locale = Array::of1(&(language() + "-u-nu-latn").into());
    let format = Intl::RelativeTimeFormat::new(&locale, &options);
    format.format(days.into(), "day").into()
}

/// Every language that the site has.
pub fn languages() -> Vec<Language> {
    LANGUAGES.with_borrow(Clone::clone)
}
