//! Messages in the player's language: `t!` formats one, and [`Translated`] loads the language.

use std::cell::{Cell, OnceCell, RefCell};

use js_sys::{Array, Function, Intl, Object};
use merels_engine::{Side, Variant};
use merels_i18n::{Catalog, FALLBACK_LANGUAGE, Language, Locale, MessageValue};
use yew::prelude::*;

use crate::browser::site_files::load_text;
use crate::browser::{dom, host};

/// The message with the given id, as a `String`: `t!("men-left", side = mover, count = 3)`.
/// A variable may be text, a number, a [`Side`] or a [`Variant`].
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::ui::i18n::message($id, &[$((stringify!($name), $crate::ui::i18n::Variable::value(&$value))),*])
    };
}
pub(crate) use t;

/// Where the build puts the messages that the first download has no use for.
const LATER: &str = "locales/later/";

struct Loaded {
    tag: String,
    catalog: Catalog,
    /// Whether the catalog holds the messages of the later code as well.
    has_later: bool,
    plurals: Intl::PluralRules,
    /// `Intl.NumberFormat`'s `format`. Making one takes as long as drawing the first screen, so it waits until needed.
    separated: OnceCell<Function>,
}

impl Loaded {
    fn new(tag: &str, catalog: Catalog) -> Self {
        Self {
            tag: tag.to_owned(),
            catalog,
            has_later: false,
            plurals: Intl::PluralRules::new(&Array::of1(&tag.into()), &Object::new()),
            separated: OnceCell::new(),
        }
    }

    fn add_later(&mut self, later: Catalog) {
        self.catalog.add(later);
        self.has_later = true;
    }
}

thread_local! {
    static LOADED: RefCell<Option<Loaded>> = const { RefCell::new(None) };
    static LANGUAGES: RefCell<Vec<Language>> = const { RefCell::new(Vec::new()) };
    static NEEDS_LATER: Cell<bool> = const { Cell::new(false) };
    static BLUE_AND_RED: Cell<bool> = const { Cell::new(false) };
}

impl Locale for Loaded {
    fn plural_category(&self, number: f64) -> String {
        self.plurals.select(number).into()
    }

    fn digits(&self, number: f64) -> String {
        let whole = number as u16;
        if f64::from(whole) == number && whole < 1000 {
            return whole.to_string();
        }
        let format = self.separated.get_or_init(|| {
            // 0 to 9 in every language, as on the board and the clocks.
            let locale = [&self.tag, "-u-nu-latn"].concat();
            Intl::NumberFormat::new(&Array::of1(&locale.into()), &Object::new()).format()
        });
        let digits = format.call1(format, &number.into()).ok();
        digits.and_then(|it| it.as_string()).unwrap_or_default()
    }
}

/// What `t!` calls. A message that does not exist is shown by its id.
pub fn message(id: &str, values: &[(&str, MessageValue)]) -> String {
    LOADED
        .with_borrow(|loaded| {
            loaded
                .as_ref()
                .and_then(|it| it.catalog.format(id, values, it))
        })
        .unwrap_or_else(|| id.to_owned())
}

/// The tag of the language on the screen, as `Intl` takes it.
pub fn language() -> String {
    LOADED.with_borrow(|loaded| {
        loaded
            .as_ref()
            .map_or(FALLBACK_LANGUAGE, |it| &it.tag)
            .to_owned()
    })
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

/// Something that a message can show or select by.
pub trait Variable {
    /// The value that the message sees.
    fn value(&self) -> MessageValue;
}

impl<T: Variable + ?Sized> Variable for &T {
    fn value(&self) -> MessageValue {
        T::value(self)
    }
}

impl Variable for Side {
    fn value(&self) -> MessageValue {
        let colours = if BLUE_AND_RED.get() {
            ["blue", "red"]
        } else {
            ["white", "black"]
        };
        MessageValue::Text(colours[usize::from(*self == Side::Black)].to_owned())
    }
}

impl Variable for Variant {
    fn value(&self) -> MessageValue {
        MessageValue::Text(self.id().to_owned())
    }
}

macro_rules! variables {
    ($($kind:ty),* => |$it:ident| $value:expr) => {
        $(impl Variable for $kind {
            fn value(&self) -> MessageValue {
                let $it = self;
                $value
            }
        })*
    };
}
variables!(str, String, AttrValue, bool, char => |it| MessageValue::Text(it.to_string()));
variables!(u8, u16, u32, u64, usize, i32 => |it| MessageValue::Number(*it as f64));
variables!(f64 => |it| MessageValue::Number(*it));

/// Properties of [`Translated`].
#[derive(Properties, PartialEq)]
pub struct TranslatedProps {
    /// The player's choice; `None` follows the browser.
    pub language: Option<String>,
    /// The messages are fetched again whenever this changes.
    pub attempt: u32,
    /// Told whether the wanted language has arrived. If not, the words stay as they were, or are English.
    pub on_loaded: Callback<bool>,
    /// Whether the men are blue and red, and so the sides are called.
    pub blue_and_red: bool,
    /// Everything that shows text.
    pub children: Html,
}

/// Shows its children once the messages have arrived, and builds them afresh whenever the words
/// change. State that must outlive that belongs above it; the focus returns to a field with an id,
/// or to a group of radio buttons.
#[component]
pub fn Translated(props: &TranslatedProps) -> Html {
    let shown = use_state_eq(|| None::<String>);
    use_effect_with((props.language.clone(), props.attempt), {
        let (shown, on_loaded) = (shown.clone(), props.on_loaded.clone());
        move |(chosen, _)| {
            let (chosen, wanted) = (chosen.clone(), std::rc::Rc::new(Cell::new(true)));
            let still_wanted = wanted.clone();
            yew::platform::spawn_local(async move {
                let mut loaded = load_best(chosen).await;
                let is_best = loaded.is_some();
                if !is_best && shown.is_none() {
                    loaded = load(FALLBACK_LANGUAGE).await;
                }
                if !still_wanted.get() {
                    return;
                }
                match loaded {
                    Some(loaded) => install(loaded),
                    None if shown.is_none() => return host::not_loaded(),
                    None => {}
                }
                shown.set(Some(language()));
                on_loaded.emit(is_best);
            });
            move || wanted.set(false)
        }
    });

    BLUE_AND_RED.set(props.blue_and_red);
    let words = shown
        .as_ref()
        .map(|tag| format!("{tag} {}", props.blue_and_red));
    let focused = document()
        .and_then(|it| it.active_element())
        .and_then(|element| {
            let id = element.get_attribute("id").map(|id| ["#", &id].concat());
            id.or_else(|| Some(["[name=", &element.get_attribute("name")?, "]:checked"].concat()))
        });
    use_effect_with(words.clone(), move |_| {
        if let Some(selector) = focused {
            dom::focus(&selector);
        }
    });
    match words {
        Some(key) => html! { <><key={key}>{ props.children.clone() }</></> },
        None => Html::default(),
    }
}

fn document() -> Option<web_sys::Document> {
    web_sys::window()?.document()
}

fn install(loaded: Loaded) {
    host::set_language(&loaded.tag);
    LOADED.set(Some(loaded));
}

/// Fetches the chosen language, or else the first of the browser's that the site has.
async fn load_best(chosen: Option<String>) -> Option<Loaded> {
    let list = load_text("locales/index.txt").await.ok()?;
    LANGUAGES.set(Language::parse_list(&list));
    load(&host::choose_language(chosen.as_deref())).await
}

async fn load(tag: &str) -> Option<Loaded> {
    let mut loaded = Loaded::new(tag, fetch("locales/", tag).await?);
    if NEEDS_LATER.get() {
        loaded.add_later(fetch(LATER, tag).await?);
    }
    Some(loaded)
}

async fn fetch(folder: &str, tag: &str) -> Option<Catalog> {
    Catalog::parse(&load_text(&[folder, tag, ".txt"].concat()).await.ok()?)
}

/// Fetches the messages that only the later code shows, and says whether they are here. Any other
/// language that the player chooses from now on arrives with them.
pub async fn load_later() -> bool {
    NEEDS_LATER.set(true);
    let tag = language();
    let later = fetch(LATER, &tag).await;
    LOADED.with_borrow_mut(|loaded| {
        loaded.as_mut().is_some_and(|loaded| {
            if let Some(later) = later.filter(|_| !loaded.has_later) {
                loaded.add_later(later);
            }
            loaded.has_later
        })
    })
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn numbers_have_the_separators_of_their_language_and_the_digits_of_the_board() {
        for (tag, number, expected) in [
            ("de", 0.0, "0"),
            ("de", 999.0, "999"),
            ("de", 1000.0, "1.000"),
            ("de", 2.5, "2,5"),
            ("de", -3.0, "-3"),
            ("en", 70_000.0, "70,000"),
            ("fa", 1234.0, "1,234"),
        ] {
            let language = Loaded::new(
                tag,
                Catalog::parse(&merels_i18n::mark::CATALOG_END.to_string()).unwrap(),
            );
            assert_eq!(language.digits(number), expected);
        }
    }
}
