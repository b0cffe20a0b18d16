//! Changes to a chapter that go beyond making moves.

use super::Chapter;
use crate::{NodeId, Note};

impl Chapter {
    pub(crate) fn note_mut(&mut self, node: NodeId) -> &mut Note {
        self.tree_mut().note_mut(node)
    }

    /// Puts the side line that is shown in place of the line that it leaves.
    pub(crate) fn promote(&mut self) {
        let forks = self.tree.forks_before(self.at);
        self.put_first(&forks[..forks.len().min(1)]);
    }

    pub(crate) fn make_main_line(&mut self) {
        self.put_first(&self.tree.forks_before(self.at));
    }

    /// `forks` are on the way to the position shown, the last first.
    fn put_first(&mut self, forks: &[NodeId]) {
        let Some(&earliest) = forks.last() else {
            return;
        };
        self.end_game_at(self.tree.parent(earliest));
        let shown = self.at;
        let at = self.tree_mut().put_first(forks, shown);
        self.findings.clear();
        self.go(at);
    }

    /// The same, shown as `other` is. If that is a review, it is of the same game, and its verdicts hold.
    pub(crate) fn in_place_of(mut self, other: &Self) -> Self {
        if other.reviewing {
            self = self.into_review();
            self.review.clone_from(&other.review);
            self.linked_as.clone_from(&other.linked_as);
            self.student = other.student;
            self.halted = other.halted;
            self.follow_with_walkthrough();
        }
        self.shows_values = other.shows_values;
        self
    }

    /// Lets the game's later moves be changed as any others. Its result then no longer holds.
    pub(crate) fn end_game_at(&mut self, node: NodeId) {
        if node < self.tree.played() {
            self.tree_mut().end_game_at(node);
            self.result = None;
            self.linked_as = None;
        }
    }

    /// A copy that is no review. A review's turning points are marked in it, with the better moves
    /// as side lines.
    #[must_use]
    pub fn to_analysis(&self) -> Self {
        let mut chapter = self.clone();
        if !self.reviewing {
            return chapter;
        }
        for turn in self.turning_points() {
            let note = chapter.note_mut(turn.ply + 1);
            if note.marks.is_empty() {
                note.toggle_mark(turn.mark());
            }
            let better = [&[turn.better.first], &turn.better.continuation[..]].concat();
            chapter.follow(turn.ply, &better, 0).ok();
        }
        chapter.reviewing = false;
        chapter.review = None;
        chapter.shows_values = true;
        // Its game may now go on with the main line.
        chapter.written.take();
        chapter.go(self.at);
        chapter
    }
}
