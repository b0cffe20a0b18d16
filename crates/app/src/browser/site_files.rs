//! The site's files, by the names that the build was given. They arrive checked and stay offline.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::host;

/// Why a file could not be had, even at a second attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// It is not stored, and the host cannot be reached or has fallen silent.
    Unreachable,
    /// The host does not have it.
    Missing,
    /// What arrived is not what was published.
    Damaged,
}

impl LoadError {
    /// The word for it in `files.js` and in messages.
    pub fn key(self) -> &'static str {
        match self {
            Self::Unreachable => "unreachable",
            Self::Missing => "missing",
            Self::Damaged => "damaged",
        }
    }
}

impl From<JsValue> for LoadError {
    fn from(rejection: JsValue) -> Self {
        let known = [Self::Unreachable, Self::Missing];
        known
            .into_iter()
            .find(|error| rejection == error.key())
            .unwrap_or(Self::Damaged)
    }
}

/// The bytes of a file such as `locales/de.txt`.
pub async fn load(name: &str) -> Result<Vec<u8>, LoadError> {
    let bytes = JsFuture::from(host::load(name)).await?;
    Ok(bytes.unchecked_into::<Uint8Array>().to_vec())
}

/// Waits until a file is here, for a worker to read later.
pub async fn obtain(name: &str) -> Result<(), LoadError> {
    JsFuture::from(host::load(name)).await?;
    Ok(())
}

/// Waits until a later part of the app is here: its code, its styles and its messages.
pub async fn load_part(id: &str) -> Result<(), LoadError> {
    JsFuture::from(host::load_part(id)).await?;
    Ok(())
}

/// A language's catalog for each part of the app that is here.
pub async fn load_messages(tag: &str) -> Result<Vec<String>, LoadError> {
    let texts: Array = JsFuture::from(host::load_messages(tag))
        .await?
        .unchecked_into();
    Ok(texts.iter().filter_map(|text| text.as_string()).collect())
}

/// The text of a file.
pub async fn load_text(name: &str) -> Result<String, LoadError> {
    String::from_utf8(load(name).await?).map_err(|_| LoadError::Damaged)
}
