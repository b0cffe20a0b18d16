//! The guide as plain pages, for search engines and for readers with no script. They are no part
//! of a release's list of files, so no visit stores them.

mod html;
mod words;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use merels_i18n::FALLBACK_LANGUAGE;

use crate::content::guide::{self, CONTENTS, Guide};
use crate::content::messages::Messages;
use crate::folder::Files;
use crate::url::SiteUrl;

/// What the pages are made from.
pub struct Sources<'a> {
    /// The Markdown, compiled.
    pub guide: &'a Guide,
    /// Every language's messages, with no gaps.
    pub languages: &'a BTreeMap<String, Messages>,
    /// Where the site is published, if that is known.
    pub url: Option<&'a SiteUrl>,
    /// The published names of the site's stylesheets.
    pub stylesheets: &'a [String],
    /// The published name of its icon.
    pub icon: &'a str,
}

impl Sources<'_> {
    /// The languages in which a page is written.
    fn translations(&self, name: &str) -> Vec<&str> {
        let has_it = |tag: &&String| (self.guide.get(*tag)).is_some_and(|it| it.contains_key(name));
        let tags = self.languages.keys().filter(has_it);
        tags.map(String::as_str).collect()
    }
}

/// The folder of a page, from the top of the site.
fn folder(tag: &str, name: &str) -> String {
    match name {
        CONTENTS => format!("{tag}/"),
        _ => format!("{tag}/{name}/"),
    }
}

/// `LANGUAGE/PAGE/index.html` for every page in every language and, if the site's address is
/// known, what tells search engines of them.
pub fn files(sources: &Sources) -> Result<Files> {
    let mut files = Files::new();
    for tag in sources.languages.keys() {
        let pages = guide::shown(sources.guide, tag);
        for (at, page) in pages.iter().enumerate() {
            let path = folder(tag, page.name) + "index.html";
            let html = html::page(sources, tag, page, pages.get(at + 1));
            let html = html.with_context(|| format!("in {path}"))?;
            files.insert(path, html.into());
        }
    }
    if let Some(url) = sources.url {
        files.insert("sitemap.xml".into(), sitemap(sources, url).into());
        // Crawlers look for this at the top of a host only.
        if url.path() == "/" {
            let robots = format!("User-agent: *\nAllow: /\nSitemap: {url}sitemap.xml\n");
            files.insert("robots.txt".into(), robots.into());
        }
    }
    Ok(files)
}

fn sitemap(sources: &Sources, url: &SiteUrl) -> String {
    let mut paths = vec![String::new()];
    for page in guide::shown(sources.guide, FALLBACK_LANGUAGE) {
        let tags = sources.translations(page.name);
        paths.extend(tags.iter().map(|tag| folder(tag, page.name)));
    }
    let entry = |path| format!("<url><loc>{url}{path}</loc></url>\n");
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{}</urlset>
"#,
        paths.iter().map(entry).collect::<String>()
    )
}
