//! Makes the site out of the compiled code and the sources under `web/`.

pub mod content;
mod folder;
mod packing;
pub mod pages;
pub mod parts;
mod preview;
mod release;
mod server;
mod sources;
mod split;
mod styles;
pub mod url;

use std::path::Path;

use anyhow::{Context, Result};

use content::{guide, locales};
use parts::{PARTS, Part};
pub use split::split;
use url::SiteUrl;

/// The part whose styles the plain pages of the guide have.
const PART_OF_THE_GUIDE: &str = "later";

/// Adds the texts and styles of `web` to the loose files in `staging`, and makes them a release.
/// `server` is the address of a server for live games on another host, and `url` that of the site
/// itself. Either may be empty.
pub fn assemble(web: &Path, staging: &Path, server: &str, url: &str) -> Result<()> {
    let url: Option<SiteUrl> = (!url.is_empty()).then(|| url.parse()).transpose()?;
    let languages = locales::read_completed(&web.join("locales"))?;
    let guide = guide::read(&web.join("guide"))?;
    let mut files = folder::read(staging)?;
    files.extend(locales::catalogs(&languages)?);
    for tag in languages.keys() {
        files.insert(format!("guide/{tag}.txt"), guide::file(&guide, tag).into());
    }
    for (entry, name) in PARTS
        .iter()
        .filter_map(|part| part.styles.zip(part.stylesheet()))
    {
        files.insert(name, styles::bundle(&web.join("styles"), entry)?.into());
    }
    let loader = files
        .get_mut(split::LOADER)
        .context("the loader is missing")?;
    loader.extend(split::loader_exports().bytes());
    for (name, bytes) in &mut files {
        if name.ends_with(".js") {
            *bytes = sources::without_comments(str::from_utf8(bytes)?).into();
        }
    }
    let page = files
        .get_mut("index.html")
        .context("index.html is missing")?;
    let welcome = sources::first_screen(&content::files::read(&web.join("first-screen.html"))?);
    *page = server::name_in(str::from_utf8(page)?, server)?
        .replace("__PREVIEW__", &preview::app_tags(url.as_ref()))
        .replace("__FIRST_SCREEN__", &welcome)
        .into();
    if let Some((url, manifest)) = url.as_ref().zip(files.get_mut("manifest.webmanifest")) {
        *manifest = preview::with_id(manifest, url)?;
    }
    let mut site = release::publish(files, &sources::boot_messages(&languages)?)?;
    let published = |name: &str| release::published_name(&site, name);
    let of_the_guide = PARTS.iter().filter(|part| part.id == PART_OF_THE_GUIDE);
    let styled = PARTS
        .iter()
        .take(1)
        .chain(of_the_guide.flat_map(Part::with_foundations));
    let stylesheets = styled
        .filter_map(Part::stylesheet)
        .map(|name| published(&name));
    let pages = pages::files(&pages::Sources {
        guide: &guide,
        languages: &languages,
        url: url.as_ref(),
        stylesheets: &stylesheets.collect::<Result<Vec<_>>>()?,
        icon: &published("icons/icon.svg")?,
    })?;
    // These keep their names, which other sites remember, and are never stored for use offline.
    site.extend(pages);
    let pictures = folder::read(&web.join("pictures"))?.into_iter();
    site.extend(pictures.map(|(name, bytes)| (format!("pictures/{name}"), bytes)));
    folder::replace(staging, &site)
}
