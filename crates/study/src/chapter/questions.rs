//! What a chapter wants to know from the engine, and what it makes of the answers.

use merels_coach::{Finding, Question, Replies, Topic, score_at_end, score_of_choice};
use merels_engine::{Analysis, Score};

use super::{Chapter, WalkthroughStage};

/// The nodes of each search of one position. The first is over in a moment.
const SEARCHES: [u32; 6] = [
    100_000,
    1_000_000,
    6_000_000,
    24_000_000,
    96_000_000,
    384_000_000,
];
/// The rest wait to be asked for, so that a board left open does not drain a battery.
const UNASKED_SEARCHES: usize = 3;

/// What has been found out about one position.
#[derive(Clone, Debug)]
pub(super) struct Findings {
    analysis: Analysis,
    is_known_draw: bool,
    searches: usize,
    /// How many searches it is to get.
    wanted: usize,
    pub replies: Vec<Replies>,
}

impl Chapter {
    /// Whether waiting for an answer that is no longer wanted is quicker than starting a new worker.
    pub fn is_brief(question: &Question) -> bool {
        question.topic == Topic::Moves(SEARCHES[0])
    }

    /// The one thing that the engine should be working on.
    pub fn question(&self) -> Option<Question> {
        let ask = |node, topic| {
            Some(Question {
                line: (&self.tree.game(node)).into(),
                topic,
            })
        };
        if self.awaits_review() {
            return ask(self.tree.played(), Topic::Review).filter(|_| !self.halted);
        }
        if let Some((turn, walkthrough)) = self.walkthrough()
            && let WalkthroughStage::Checking(mv) = walkthrough.stage
        {
            return ask(turn.ply, Topic::Attempt(mv));
        }
        let (searches, wanted) = self
            .findings()
            .map_or((0, 1), |found| (found.searches, found.wanted));
        if self.analyses() && searches < wanted {
            return ask(self.at, Topic::Moves(*SEARCHES.get(searches)?));
        }
        None
    }

    /// Takes the answer to a question, unless the chapter has moved on since.
    pub fn learn(&mut self, question: &Question, finding: Finding) {
        if self.question().as_ref() != Some(question) {
            return;
        }
        let is_known_draw = matches!(finding, Finding::KnownDraw(_));
        let analysis = match finding {
            Finding::Analysis(analysis) | Finding::KnownDraw(analysis) => analysis,
            Finding::Review(review) => {
                self.review = Some(review);
                return self.follow_with_walkthrough();
            }
        };
        let Topic::Moves(nodes) = question.topic else {
            for line in &analysis.lines {
                self.hear_of_attempt(line);
            }
            return;
        };
        let (searches, wanted) = self.findings().map_or((0, UNASKED_SEARCHES), |found| {
            (found.searches, found.wanted)
        });
        // A search that stops short of its limit has nothing more to find.
        let searches = if analysis.nodes < nodes.into() {
            SEARCHES.len()
        } else {
            searches + 1
        };
        self.findings.resize(self.tree.last() + 1, None);
        let earlier = self.findings[self.at].take();
        self.findings[self.at] = Some(Findings {
            replies: earlier.map(|found| found.replies).unwrap_or_default(),
            analysis,
            is_known_draw,
            searches,
            wanted,
        });
    }

    /// Whether a review is wanted and not there yet.
    pub fn awaits_review(&self) -> bool {
        self.reviewing && self.review.is_none()
    }

    /// Whether the position shown is to be searched. A review has its own word on the game's positions.
    pub fn analyses(&self) -> bool {
        let reviewed = self.reviewing && self.at <= self.tree.played();
        (self.shows_values || !reviewed)
            && !self.keeps_secret()
            && !self.awaits_review()
            && self.game.outcome().is_none()
    }

    pub(super) fn search_deeper(&mut self) {
        if self.can_go_deeper()
            && let Some(found) = &mut self.findings[self.at]
        {
            found.wanted += 1;
        }
    }

    /// Leaves the position shown with what has been found out so far.
    pub(crate) fn stop_search(&mut self) {
        if let Some(Some(found)) = self.findings.get_mut(self.at) {
            found.wanted = found.searches;
        }
    }

    /// Whether a search goes on that the player asked for, beyond those that every position gets.
    pub fn is_thinking_longer(&self) -> bool {
        let is_asked = |found: &Findings| found.wanted > found.searches.max(UNASKED_SEARCHES);
        self.analyses() && self.findings().is_some_and(is_asked)
    }

    pub(super) fn findings(&self) -> Option<&Findings> {
        self.findings.get(self.at)?.as_ref()
    }

    /// Every legal move with its line, the best first, once that is known and may be shown.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.findings()
            .filter(|_| self.analyses())
            .map(|found| &found.analysis)
    }

    /// Whether the search has paused, and [`Action::Deeper`](crate::Action::Deeper) would go on.
    pub fn can_go_deeper(&self) -> bool {
        self.findings()
            .is_some_and(|found| (found.wanted..SEARCHES.len()).contains(&found.searches))
    }

    /// What the position shown is worth to the side to move, as far as that is known.
    pub fn score(&self) -> Option<Score> {
        if self.game.outcome().is_some() {
            return Some(score_at_end(self.game.outcome()));
        }
        let searched = self
            .findings()
            .filter(|_| self.analyses())
            .and_then(|found| {
                let scores = found.analysis.lines.iter().map(|line| line.score);
                if found.is_known_draw {
                    Some(Score::Draw)
                } else {
                    scores.reduce(score_of_choice)
                }
            });
        let reviewed = self
            .review
            .as_ref()
            .and_then(|review| review.scores.get(self.at))
            .copied();
        // A proof outranks an estimate, wherever it comes from.
        let scores = searched.into_iter().chain(reviewed);
        scores.min_by_key(|score| (!score.is_proved(), !score.is_exact()))
    }
}
