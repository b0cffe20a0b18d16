//! Going over one turning point of a review: seeing it, trying again, and being shown.

use merels_engine::{Line, Move};

use super::{NodeId, Study};
use crate::TurningPoint;

/// The turning point that is being gone over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its place among the review's turning points.
    pub index: usize,
    /// How far it has come.
    pub stage: Stage,
}

/// How far a [`Lesson`] has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The mistake is on the board, and the better move is still a secret.
    Noticed,
    /// The position before it is on the board, for the player to move.
    Trying,
    /// The player's move is being judged.
    Checking(Move),
    /// It gives up value too.
    Missed(Line),
    /// It keeps the value.
    Found(Line),
    /// The better move is shown.
    Revealed,
}

impl Study {
    /// The turning point that is being gone over, and how far that has come.
    pub fn lesson(&self) -> Option<(&TurningPoint, &Lesson)> {
        let lesson = self.lesson.as_ref()?;
        Some((self.turning_points().get(lesson.index)?, lesson))
    }

    /// Those of the review; none until it is finished.
    pub fn turning_points(&self) -> &[TurningPoint] {
        self.review
            .as_ref()
            .map_or(&[], |review| &review.turning_points)
    }

    /// The position after the next turning point, or after the first one once all are past.
    pub fn next_turning_point(&self) -> Option<NodeId> {
        let passed = self
            .lesson()
            .map_or(self.tree.leaves_game_at(self.at), |(turn, _)| turn.ply + 1);
        let nodes = || self.turning_points().iter().map(|turn| turn.ply + 1);
        let first = nodes()
            .next()
            .filter(|&first| self.lesson.is_none() || first != passed);
        nodes().find(|&node| node > passed).or(first)
    }

    /// Whether showing what the engine thinks would give the answer away.
    pub(super) fn keeps_secret(&self) -> bool {
        self.lesson
            .as_ref()
            .is_some_and(|lesson| matches!(lesson.stage, Stage::Trying | Stage::Checking(_)))
    }

    /// An answer stays up while its lines are explored; otherwise the lesson is that of the last move.
    pub(super) fn follow_with_lesson(&mut self) {
        let explores = self.lesson().is_some_and(|(turn, lesson)| {
            let answered = matches!(lesson.stage, Stage::Revealed | Stage::Found(_));
            answered && (self.at == turn.ply || self.at > self.tree.played())
        });
        if !explores {
            let index = self
                .turning_points()
                .iter()
                .position(|turn| turn.ply + 1 == self.at);
            self.lesson = index.map(|index| Lesson {
                index,
                stage: Stage::Noticed,
            });
        }
    }

    /// Goes back to the position in which the mistake was made.
    pub(super) fn rewind_lesson(&mut self, stage: Stage) {
        if let Some((ply, index)) = self.lesson().map(|(turn, lesson)| (turn.ply, lesson.index)) {
            self.go(ply);
            self.lesson = Some(Lesson { index, stage });
        }
    }

    /// The lesson after the player has tried `mv`, unless that was no attempt.
    pub(super) fn attempt(&self, mv: Move) -> Option<Lesson> {
        let (turn, lesson) = self
            .lesson()
            .filter(|(_, lesson)| lesson.stage == Stage::Trying)?;
        let known = [&turn.played, &turn.better]
            .into_iter()
            .find(|line| line.first == mv);
        let stage = known.map_or(Stage::Checking(mv), |line| judge(turn, line));
        Some(Lesson {
            index: lesson.index,
            stage,
        })
    }

    pub(super) fn hear_of_attempt(&mut self, line: &Line) {
        if let Some((turn, lesson)) = self.lesson() {
            self.lesson = Some(Lesson {
                index: lesson.index,
                stage: judge(turn, line),
            });
        }
    }
}

fn judge(turn: &TurningPoint, line: &Line) -> Stage {
    if line.score.value() >= turn.better.score.value() {
        Stage::Found(line.clone())
    } else {
        Stage::Missed(line.clone())
    }
}
