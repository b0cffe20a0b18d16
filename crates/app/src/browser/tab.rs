//! The tab's title and icon.

use super::dom;

/// An alert stands between these two, before the name of the screen.
const ALERT_START: &str = "● ";
const ALERT_END: &str = " · ";

/// The alert that a title begins with, which may be empty, and the rest.
fn split(title: &str) -> (&str, &str) {
    let end = title
        .find(ALERT_END)
        .filter(|_| title.starts_with(ALERT_START));
    title.split_at(end.map_or(0, |end| end + ALERT_END.len()))
}

/// Names the screen.
pub fn set_title(name: &str) {
    let title = dom::document().title();
    dom::document().set_title(&[split(&title).0, name].concat());
}

/// Has the title and the icon say that something waits for the player, or no longer.
pub fn set_alert(text: Option<&str>) {
    let title = dom::document().title();
    let (before, name) = split(&title);
    let alert = text.map(|text| [ALERT_START, text, ALERT_END].concat());
    dom::document().set_title(&(alert.unwrap_or_default() + name));
    // The page names both icons, since the build gives each a checksum.
    if text.is_some() == before.is_empty()
        && let Some(icon) = dom::find("link[data-other]")
    {
        let [shown, other] =
            ["href", "data-other"].map(|name| icon.get_attribute(name).unwrap_or_default());
        icon.set_attribute("href", &other).ok();
        icon.set_attribute("data-other", &shown).ok();
    }
}
