//! The HTML that shows a board in someone else's page.

/// A frame for a whole address, in the smallest size that shows everything. `title` names it for a screen reader.
pub fn embed_html(address: &str, title: &str) -> String {
    format!(
        r#"<iframe src="{}" title="{}" width="320" height="400" loading="lazy" style="border: 0"></iframe>"#,
        escaped(address),
        escaped(title),
    )
}

pub(crate) fn escaped(text: &str) -> String {
    (text.replace('&', "&amp;").replace('"', "&quot;"))
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
