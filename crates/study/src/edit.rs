//! The changes that a study takes.

use merels_record::{Mark, Shape};

use crate::{Action, Chapter, NodeId};

/// What the player does to a [`Study`](crate::Study). “The chapter” is the one that is shown.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Moves, steps or asks the engine.
    Act(Action),
    /// Stops the search of this position.
    StopSearch,
    /// Replaces the comment on a position.
    Comment(NodeId, String),
    /// Replaces the words before the first move of a side line.
    Introduce(NodeId, String),
    /// Puts a mark on the move shown, or takes it off.
    Mark(Mark),
    /// Draws on the position shown, or rubs that shape out.
    Draw(Shape),
    /// Rubs out all that is drawn on the position shown.
    ClearShapes,
    /// Puts the side line that is shown in place of the line that it leaves.
    Promote,
    /// Promotes until the position shown is on the main line.
    MakeMainLine,
    /// Removes the move shown and all that follows. A review keeps its game.
    Delete,
    /// Names the chapter.
    Retitle(String),
    /// Removes the chapter, unless it is the only one.
    DeleteChapter,
    /// Moves the chapter to this place in the order.
    MoveChapter(usize),
    /// Adds a chapter after the last, and shows it.
    AddChapter(Box<Chapter>),
    /// Shows a chapter.
    ShowChapter(usize),
    /// Names the study.
    Rename(String),
    /// Takes back the last change, and shows where it was made.
    Undo,
    /// Makes the change again that was undone last, unless there has been another since.
    Redo,
}

/// Where text is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextField {
    Comment(NodeId),
    Introduction(NodeId),
    Title,
    Name,
}

impl Edit {
    /// Whether it only shows something else.
    pub(crate) fn only_looks(&self) -> bool {
        matches!(self, Self::Act(Action::Go(_)) | Self::ShowChapter(_))
    }

    /// The field that it is typed in, if any.
    pub(crate) fn text_field(&self) -> Option<TextField> {
        match *self {
            Self::Comment(node, _) => Some(TextField::Comment(node)),
            Self::Introduce(node, _) => Some(TextField::Introduction(node)),
            Self::Retitle(_) => Some(TextField::Title),
            Self::Rename(_) => Some(TextField::Name),
            _ => None,
        }
    }
}
