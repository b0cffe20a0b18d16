//! Why a study cannot be opened, changed or written.

use merels_engine::IllegalMove;
use merels_game::{LinkError, Refusal};
use merels_record::MAX_DEPTH;
use serde::{Deserialize, Serialize};

use crate::Study;

/// What a study, or its file, cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its case")]
pub enum StudyFault {
    #[error("a chapter holds at most {} moves", Study::MAX_MOVES)]
    TooManyMoves,
    #[error("a study holds at most {} chapters", Study::MAX_CHAPTERS)]
    TooManyChapters,
    #[error("a study takes at most {} MB", Study::MAX_BYTES >> 20)]
    TooLarge,
    #[error("a record holds side lines fewer than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("a side line is illegal: {0}")]
    IllegalLine(IllegalMove),
}

/// Why a link is not opened, or an [`Edit`](crate::Edit) not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its case")]
pub enum StudyRefusal {
    #[error("the move cannot be made")]
    Move(Refusal),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Fault(#[from] StudyFault),
}
