//! Which of the game's dialogs is open.

use super::situation::End;

/// A dialog that the player opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameDialog {
    Menu,
    Resign,
    Names,
    Share,
    Position,
    Shortcuts,
}

/// A dialog, and the end of the table at which it was opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct OpenDialog {
    pub kind: GameDialog,
    pub end: End,
}

impl From<GameDialog> for OpenDialog {
    fn from(kind: GameDialog) -> Self {
        Self {
            kind,
            end: End::Near,
        }
    }
}
