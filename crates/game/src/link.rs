//! Links that start a game or carry one: `#/new?…` and `#/game?…`.

use merels_engine::{Game, Move, Outcome, PlayError, Position, PositionTextError, Reason, Side};
use merels_record::{Ending, MAX_PLIES, Record};

use crate::{FieldError, Fields, GameSetup, Progress, Refusal, SavedGame, Starter, TurnInput};

/// What is wrong with a link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its case")]
pub enum LinkError {
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error("the position is wrong: {0}")]
    Position(#[from] PositionTextError),
    /// `ply` counts from 1.
    #[error("move {ply}, {text}, is illegal: {why}")]
    Move {
        ply: usize,
        text: String,
        why: PlayError,
    },
    #[error("the game is longer than the limit of {MAX_PLIES} plies")]
    TooLong,
}

/// What `#/new?…` asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewGame {
    /// The choices.
    pub setup: GameSetup,
    /// A position to start from instead of the empty board.
    pub position: Option<Position>,
}

impl From<GameSetup> for NewGame {
    fn from(setup: GameSetup) -> Self {
        Self {
            setup,
            position: None,
        }
    }
}

impl NewGame {
    /// Reads what follows `#/new?`.
    ///
    /// # Errors
    /// The first thing that is wrong.
    pub fn parse(query: &str) -> Result<Self, LinkError> {
        Self::read(&Fields::decode(query))
    }

    /// The link that starts this game, from its `#` on.
    pub fn link(&self) -> String {
        let mut fields = Fields::default();
        self.write(&mut fields);
        format!("#/new?{fields}")
    }

    pub(crate) fn read(fields: &Fields) -> Result<Self, LinkError> {
        let setup = GameSetup::read(fields)?;
        let position = fields
            .get("position")
            .map(|text| Position::parse(setup.rules, text));
        Ok(Self {
            position: position.transpose()?,
            setup,
        })
    }

    pub(crate) fn write(&self, fields: &mut Fields) {
        self.setup.write(fields);
        if let Some(position) = self.position {
            fields.put("position", position);
        }
    }

    /// The first position; `coin` starts if that is left to chance.
    pub(crate) fn start(&self, coin: Side) -> Position {
        let first = match self.setup.starter {
            Starter::Side(side) => side,
            Starter::CoinFlip => coin,
        };
        self.position
            .unwrap_or(Position::start_with(self.setup.rules, first))
    }
}

/// Reads what follows `#/game?`. The last move may lack its capture.
///
/// # Errors
/// The first thing that is wrong.
pub fn parse_game_link(query: &str) -> Result<Record, LinkError> {
    let fields = Fields::decode(query);
    let new = NewGame::read(&fields)?;
    let mut game = Game::from(new.start(Side::White));
    let mut input = TurnInput::default();
    let words = fields.items("moves").flat_map(str::split_whitespace);
    for (index, text) in words.enumerate() {
        if index == MAX_PLIES {
            return Err(LinkError::TooLong);
        }
        play(&mut game, &mut input, text).map_err(|why| LinkError::Move {
            ply: game.moves().len() + 1,
            text: input.pending().map_or_else(
                || text.chars().take(20).collect(),
                |step| step.text(game.position().board()),
            ),
            why,
        })?;
    }
    let on_board = game.outcome().filter(|_| input.pending().is_none());
    Ok(Record {
        names: new.setup.names,
        pending: input.pending(),
        ending: on_board.map(Ending::from).or(read_ending(&fields)?),
        ..game.into()
    })
}

fn play(game: &mut Game, input: &mut TurnInput, text: &str) -> Result<(), PlayError> {
    let mv = Move::parse(game.position().board(), text)?;
    match input.play(game.position(), mv) {
        Ok(Progress::Moved(mv)) => Ok(game.play(mv)?),
        Err(Refusal::Illegal(rule)) => Err(rule.into()),
        _ => Ok(()),
    }
}

/// An ending away from the board, which the moves cannot show.
fn read_ending(fields: &Fields) -> Result<Option<Ending>, FieldError> {
    let Some(ending) = fields.read("result", Ending::parse)? else {
        return Ok(None);
    };
    let explained = fields.read("reason", |word| ending.because(Reason::from_id(word)?))?;
    Ok(explained.or(Some(ending)))
}

impl SavedGame {
    /// The link that opens all of this game for two people, from its `#` on.
    pub fn link(&self) -> String {
        let mut fields = start_fields(&self.start, self.setup.names.clone());
        let off_board =
            |outcome: &Outcome| Ending::from(*outcome).because(outcome.reason).is_some();
        if let Some(outcome) = self.outcome.filter(off_board) {
            fields.put("result", outcome.result());
            fields.put("reason", outcome.reason.id());
        }
        let moves = self
            .moves
            .iter()
            .copied()
            .chain(self.pending.map(Into::<Move>::into));
        fields.put_items("moves", moves.map(|mv| mv.text(self.start.board())));
        format!("#/game?{fields}")
    }
}

/// The link that opens a position for two people, from its `#` on.
pub fn position_link(position: &Position) -> String {
    format!("#/game?{}", position_query(position))
}

/// A position and its rules as the query of a link, which [`NewGame::parse`] reads.
pub fn position_query(position: &Position) -> String {
    start_fields(position, Default::default()).to_string()
}

fn start_fields(start: &Position, names: [String; 2]) -> Fields {
    let (rules, first) = (start.rules(), start.turn());
    let position = Some(*start).filter(|start| *start != Position::start_with(rules, first));
    let setup = GameSetup {
        rules,
        names,
        starter: Starter::Side(if position.is_some() {
            Side::White
        } else {
            first
        }),
        ..GameSetup::default()
    };
    let mut fields = Fields::default();
    NewGame { setup, position }.write(&mut fields);
    fields
}
