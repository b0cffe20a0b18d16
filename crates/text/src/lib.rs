//! The page's messages at run time.
//!
//! `merels-content` compiles each language's Fluent files into one [`Catalog`], so that no Fluent
//! parser reaches the browser. Plural rules and digits come from a [`Locale`], which the page
//! implements with the browser's `Intl`.

mod catalog;
mod languages;
pub mod mark;

pub use catalog::{Catalog, Locale, Value};
pub use languages::{FALLBACK_LANGUAGE, Language, choose_language};
