//! The state of the analysis board, and of a review, which is that board with a verdict on a game.

mod address;
mod editing;
mod labels;
mod notebook;
mod notebook_address;
mod notes;
mod openings;
mod questions;
mod records;
mod tree;
mod walkthrough;

use std::sync::Arc;

use merels_engine::{Game, IllegalMove, Move, Outcome, Point, Position, Side};
use merels_game::{BoardView, Progress, Refusal, TurnInput};

pub use labels::Label;
pub use notebook::{Chapter, Edit, Notebook, StudyRefusal};
pub use notes::Note;
pub use openings::Candidate;
pub use records::StudyInFile;
pub use tree::{NodeId, Tree, TreeEntry};
pub use walkthrough::{Walkthrough, WalkthroughStage};

use crate::Review;
use questions::Findings;

/// What the player does to a [`Study`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Chooses a point on the board.
    Tap(Point),
    /// Picks a man up to drag it.
    Lift(Point),
    /// Drags a man from one point to another.
    Drag(Point, Point),
    /// Types a move.
    Typed(String),
    /// Takes back the part of a turn that is made.
    Cancel,
    /// Shows a position of the tree.
    Go(NodeId),
    /// Adds a line from a position, and shows it after the first so many of its moves.
    Follow(NodeId, Vec<Move>, usize),
    /// Removes the move that led here and all that follows, unless it is the game's.
    Delete,
    /// Shows or hides the value of every move.
    Marks(bool),
    /// Searches this position for longer.
    Deeper,
    /// Stops an unfinished review, or starts it again.
    Halt(bool),
    /// Goes back before the turning point, to find a better move.
    TryAgain,
    /// Goes back before the turning point, and shows the better move.
    Reveal,
}

/// A game with side lines, the position that is shown, and what the engine has found out.
#[derive(Clone, Debug)]
pub struct Study {
    /// Shared with copies until it changes, so that a change is told by the pointer.
    tree: Arc<Tree>,
    names: [String; 2],
    /// How the game itself ended, on the board or off it.
    result: Option<Outcome>,
    /// The link's fields for the game itself.
    game_query: String,
    at: NodeId,
    /// The moves that lead to `at`.
    game: Game,
    input: TurnInput,
    marks: bool,
    /// By node.
    findings: Vec<Option<Findings>>,
    reviewing: bool,
    halted: bool,
    review: Option<Review>,
    /// The player whose turning points the review leads through.
    student: Option<Side>,
    walkthrough: Option<Walkthrough>,
}

impl Study {
    fn new(tree: Tree, names: [String; 2], game_query: String, reviewing: bool) -> Self {
        Self {
            game: tree.game(0),
            tree: tree.into(),
            names,
            result: None,
            game_query,
            at: 0,
            input: TurnInput::Idle,
            marks: !reviewing,
            findings: Vec::new(),
            reviewing,
            halted: false,
            review: None,
            student: None,
            walkthrough: None,
        }
    }

    /// Does what the player asks.
    ///
    /// # Errors
    /// Why a move cannot be made; nothing is then changed.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Tap(point) => self.handle(&|input, position| input.tap(position, point))?,
            Action::Lift(man) => self.handle(&|input, position| input.pick_up(position, man))?,
            Action::Drag(from, to) => {
                self.handle(&|input, position| input.drag(position, Some(from), to))?
            }
            Action::Typed(text) => self.handle(&|input, position| input.typed(position, &text))?,
            Action::Cancel => self.input = TurnInput::Idle,
            Action::Go(node) => self.go(node.min(self.tree.last())),
            // A button may outlive its position by a moment, as when the line was just deleted.
            Action::Follow(from, ..) if from > self.tree.last() => {}
            Action::Follow(from, moves, shown) => self.follow(from, &moves, shown)?,
            Action::Delete if self.at > self.tree.played() => {
                let parent = self.tree.parent(self.at);
                Arc::make_mut(&mut self.tree).remove(self.at);
                self.findings.truncate(self.at);
                self.go(parent);
            }
            Action::Delete => {}
            Action::Marks(marks) => self.marks = marks,
            Action::Deeper if self.can_go_deeper() => self.findings[self.at]
                .iter_mut()
                .for_each(|found| found.wanted += 1),
            Action::Deeper => {}
            Action::Halt(halted) => self.halted = halted,
            Action::TryAgain => self.rewind_walkthrough(WalkthroughStage::Trying),
            Action::Reveal => self.rewind_walkthrough(WalkthroughStage::Revealed),
        }
        Ok(())
    }

    fn handle(
        &mut self,
        input: &dyn Fn(&mut TurnInput, &Position) -> Result<Progress, Refusal>,
    ) -> Result<(), Refusal> {
        if self.game.outcome().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        if let Progress::Moved(mv) = input(&mut self.input, self.game.position())? {
            let attempt = self.attempt(mv);
            let node = self.play(self.at, mv)?;
            // A blocked side has no point to tap, so its pass is played for it.
            let node = self.play(node, Move::PASS).unwrap_or(node);
            self.go(node);
            self.walkthrough = attempt.or(self.walkthrough.take());
        }
        Ok(())
    }

    fn play(&mut self, from: NodeId, mv: Move) -> Result<NodeId, IllegalMove> {
        if let Some(known) = self.tree.after(from, mv) {
            return Ok(known);
        }
        self.tree.position(from).play(mv)?;
        Arc::make_mut(&mut self.tree).play(from, mv)
    }

    fn follow(&mut self, from: NodeId, moves: &[Move], shown: usize) -> Result<(), IllegalMove> {
        let (mut node, mut target) = (from, from);
        for (index, &mv) in moves.iter().enumerate() {
            node = self.play(node, mv)?;
            if index < shown {
                target = node;
            }
        }
        // A line of the walkthrough may run along the game itself.
        let walkthrough = self
            .walkthrough()
            .filter(|(turn, _)| turn.ply == from)
            .map(|(_, walkthrough)| walkthrough.clone());
        self.go(target);
        self.walkthrough = walkthrough.or(self.walkthrough.take());
        Ok(())
    }

    fn go(&mut self, node: NodeId) {
        (self.at, self.game, self.input) = (node, self.tree.game(node), TurnInput::Idle);
        self.follow_with_walkthrough();
    }

    /// The game and its side lines.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The tree as it is now. It is another [`Arc`] once the tree has changed.
    pub fn shared_tree(&self) -> Arc<Tree> {
        Arc::clone(&self.tree)
    }

    /// The position that is shown.
    pub fn at(&self) -> NodeId {
        self.at
    }

    /// The moves that lead to the position that is shown.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How the game ended, if it did so in the position that is shown. Moves can still be tried
    /// after an end off the board, such as a resignation.
    pub fn outcome(&self) -> Option<Outcome> {
        let at_the_end = self.at == self.tree.played();
        self.game.outcome().or(self.result.filter(|_| at_the_end))
    }

    /// The players' names, which may be empty, White's first.
    pub fn names(&self) -> &[String; 2] {
        &self.names
    }

    /// Whether the value of every move is to be shown.
    pub fn marks(&self) -> bool {
        self.marks
    }

    /// Whether this is a review, finished or not.
    pub fn is_review(&self) -> bool {
        self.reviewing
    }

    /// Whether the review was stopped before it finished.
    pub fn is_halted(&self) -> bool {
        self.halted
    }

    /// The review, once it is finished.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// What the board shows.
    pub fn view(&self) -> BoardView {
        let view = self
            .input
            .view(self.game.position(), self.tree.move_to(self.at));
        if self.game.outcome().is_some() {
            view.locked()
        } else {
            view
        }
    }
}
