use merels_engine::{Move, Position, Variant};
use merels_game::{BoardView, TurnInput};

/// A position, and the move that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    /// The position.
    pub position: Position,
    /// The move before it, if that is known.
    pub last: Option<Move>,
}

impl Situation {
    /// Reads what follows `position` in a script: `start` or position text.
    pub(crate) fn parse(variant: Variant, text: &str) -> Option<Self> {
        let position = match text {
            "start" => Position::start(variant.into()),
            _ => Position::parse(variant.into(), text).ok()?,
        };
        Some(Self {
            position,
            last: None,
        })
    }

    /// The situation after a legal move.
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        Self {
            position: self.position.after(mv),
            last: Some(mv),
        }
    }

    /// The situation after a move given as text, if that is a legal move.
    pub fn play(&self, text: &str) -> Option<Self> {
        let mv = Move::parse(self.position.board(), text).ok()?;
        self.position.play(mv).is_ok().then(|| self.after(mv))
    }

    /// What a board shows of it when nobody may move.
    pub fn picture(&self) -> BoardView {
        TurnInput::Idle.view(&self.position, self.last).locked()
    }
}
