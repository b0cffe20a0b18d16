//! The computer's levels in words.

use merels_engine::Level;

use crate::ui::i18n::t;

/// “Easy”, or “Level 5” where it has no name.
pub fn level_name(level: Level) -> String {
    t!("level-name", level = level.id())
}

/// A line on how it plays.
pub fn level_line(level: Level) -> String {
    t!("level-line", level = level.id())
}
