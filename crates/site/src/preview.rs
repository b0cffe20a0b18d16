//! What other programs are told of the site: chat programs, search engines and installers.

use anyhow::Result;
use serde_json::Value;

use crate::url::SiteUrl;

// A chat program never sees what follows the `#` of a link, so these must suit an invitation too.
const TITLE: &str = "Play Nine Men’s Morris on Merels";
const DESCRIPTION: &str = "Open the link to join a friend’s game or start your own. Free, with no account \
    and nothing to install.";

/// Text as the content of an element or of an attribute.
pub fn escaped(text: &str) -> String {
    let mut html = String::new();
    pulldown_cmark_escape::escape_html(&mut html, text).expect("a string takes any text");
    html
}

/// The Open Graph tags of a page; `top` leads to the top of the site. There is no `og:url`, which
/// some programs would put in the place of an invitation's own link.
pub fn tags(title: &str, description: &str, top: &str) -> String {
    let (title, description) = (escaped(title), escaped(description));
    format!(
        r#"<meta property="og:type" content="website">
<meta property="og:site_name" content="Merels">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:image" content="{top}pictures/preview.jpg">
<meta property="og:image:width" content="1200">
<meta property="og:image:height" content="630">
<meta name="twitter:card" content="summary_large_image">
"#
    )
}

/// The tags of the app's own page.
pub fn app_tags(url: Option<&SiteUrl>) -> String {
    match url {
        Some(url) => {
            tags(TITLE, DESCRIPTION, &url.to_string())
                + &format!(r#"<link rel="canonical" href="{url}">"#)
        }
        None => tags(TITLE, DESCRIPTION, ""),
    }
}

/// Gives the manifest the id by which browsers know the installations that exist: the site's own
/// path. An id is read from the top of the host, so `./` would name another app wherever the site
/// is in a folder. Without an address it stays empty, which stands for `start_url`.
pub fn with_id(manifest: &[u8], url: &SiteUrl) -> Result<Vec<u8>> {
    let mut manifest: Value = serde_json::from_slice(manifest)?;
    manifest["id"] = url.path().into();
    Ok(serde_json::to_vec_pretty(&manifest)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_makes_the_picture_absolute_and_names_the_app_by_its_path() {
        let url = "https://a.org/merels".parse().unwrap();
        let tags = app_tags(Some(&url));
        assert!(tags.contains(r#"content="https://a.org/merels/pictures/preview.jpg""#));
        assert!(tags.contains(r#"rel="canonical" href="https://a.org/merels/""#));
        assert!(!app_tags(None).contains("canonical"));
        let manifest = with_id(br#"{"id": ""}"#, &url).unwrap();
        assert_eq!(
            serde_json::from_slice::<Value>(&manifest).unwrap()["id"],
            "/merels/"
        );
    }
}
