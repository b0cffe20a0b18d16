//! Keeps the worker busy with what a chapter wants to know.

use merels_coach::{Finding, Question, Replies, RepliesQuestion, Topic};
use merels_study::Chapter;
use yew::Callback;

use crate::state::jobs::{self, RunningJob};
use crate::state::reviews;

#[derive(PartialEq)]
enum Asked {
    Search(Question),
    Replies(RepliesQuestion),
}

/// What the worker says.
pub enum Advice {
    /// So many percent are done.
    Progress(u32),
    /// The answer to a [`Question`].
    Finding(Option<Finding>),
    /// The answer to a [`RepliesQuestion`].
    Replies(Vec<Replies>),
}

/// The question that the worker has, and how far it is.
#[derive(Default)]
pub struct Adviser {
    asked: Option<(Asked, RunningJob)>,
    pub percent: u32,
}

impl Adviser {
    /// Asks what the chapter wants to know now, and drops what it no longer does.
    pub fn consult(&mut self, chapter: &Chapter, on_advice: Callback<Advice>) {
        let wanted = match chapter.question() {
            Some(question) if !matches!(question.topic, Topic::Moves(_)) => {
                Some(Asked::Search(question))
            }
            search => {
                (chapter.replies_question().map(Asked::Replies)).or(search.map(Asked::Search))
            }
        };
        if let Some((asked, _)) = &self.asked
            && (Some(asked) == wanted.as_ref()
                || matches!(asked, Asked::Search(it) if Chapter::is_brief(it)))
        {
            return;
        }
        self.percent = 0;
        self.asked = wanted.map(|asked| {
            let on_progress = on_advice.reform(Advice::Progress);
            let job = match &asked {
                Asked::Search(it) => jobs::start(it, on_progress, move |found| {
                    on_advice.emit(Advice::Finding(found))
                }),
                Asked::Replies(it) => jobs::start(it, on_progress, move |found| {
                    on_advice.emit(Advice::Replies(found))
                }),
            };
            (asked, job)
        });
    }

    /// Passes an answer on to the chapter, and says whether the screen has anything new to show.
    pub fn hear(&mut self, chapter: &mut Chapter, advice: Advice) -> bool {
        if let Advice::Progress(percent) = advice {
            self.percent = percent;
            return chapter.awaits_review() || chapter.is_thinking_longer();
        }
        match (self.asked.take().map(|(asked, _)| asked), advice) {
            (Some(Asked::Search(question)), Advice::Finding(finding)) => {
                let finding = finding.unwrap_or_else(|| Finding::Analysis(Default::default()));
                chapter.learn(&question, finding.clone());
                if question.topic == Topic::Review {
                    reviews::remember(question, finding);
                }
            }
            (Some(Asked::Replies(question)), Advice::Replies(replies)) => {
                chapter.learn_replies(&question, replies)
            }
            _ => {}
        }
        true
    }
}

/// Gives a chapter the review that it waits for, if that is the one made last.
pub fn recall_review(chapter: &mut Chapter) {
    if let Some(question) = chapter.question().filter(|_| chapter.awaits_review())
        && let Some(review) = reviews::recall(&question)
    {
        chapter.learn(&question, review);
    }
}
