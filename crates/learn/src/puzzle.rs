use merels_engine::{Move, Position, Value};
use merels_puzzles::{FileError, Puzzle, Turn};

use crate::{Exercise, Situation, Verdict};

/// A puzzle, unpacked for playing.
pub struct OpenPuzzle {
    start: Situation,
    turns: Vec<Turn>,
}

impl OpenPuzzle {
    /// Unpacks a puzzle.
    ///
    /// # Errors
    /// If the file that it came from is damaged.
    pub fn new(puzzle: &Puzzle) -> Result<Self, FileError> {
        let start = Situation {
            position: puzzle.position,
            last: Some(puzzle.last_move),
        };
        Ok(Self {
            start,
            turns: puzzle.turns()?,
        })
    }

    /// What a wrong move leaves the player with, and the line that shows it.
    pub fn refutation(&self, turn: usize, mv: Move) -> Option<(Value, &[Move])> {
        self.turns[turn]
            .refutation(mv)
            .map(|refutation| (refutation.leaves, refutation.line.as_slice()))
    }
}

impl Exercise for OpenPuzzle {
    fn start(&self) -> Situation {
        self.start
    }

    fn turns(&self) -> usize {
        self.turns.len()
    }

    fn judge(&self, turn: usize, _: &Position, mv: Move) -> Verdict {
        match self.refutation(turn, mv) {
            Some((_, line)) => Verdict {
                right: false,
                sequel: line.to_vec(),
            },
            None => Verdict {
                right: true,
                sequel: Vec::from_iter(self.turns[turn].reply),
            },
        }
    }
}
