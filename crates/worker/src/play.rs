//! The computer's part in a game: its moves, and its answers to offers of a draw.

use merels_coach::accepts_draw;
use merels_engine::{Engine, Limit, Monitor, Position, Skill, Value, Variant, knowledge::File};
use merels_game::Session;
use merels_game::protocol::{self, Answer, Response};
use serde::{Deserialize, Serialize};

use crate::{Job, JobKind, Workplace};

/// Answers what a `Session` asks of the computer.
#[derive(Serialize, Deserialize)]
pub struct PlayJob {
    request: protocol::Request,
    /// The request names only the nearest of the five levels.
    skill: Skill,
    variant: Variant,
    /// Only the page needs to know.
    #[serde(skip)]
    optional_knowledge: Option<File>,
}

impl PlayJob {
    /// The job for a request of this session, unless the computer has no part in its game.
    pub fn new(session: &Session, request: protocol::Request) -> Option<Self> {
        let skill = session.skill()?;
        Some(Self {
            request,
            skill,
            variant: session.setup().rules.variant,
            optional_knowledge: File::wanted_in(session.game().position())
                .filter(|_| skill.needs_knowledge()),
        })
    }
}

impl Job for PlayJob {
    const KIND: JobKind = JobKind::Play;
    type Tool = Engine;
    type Answer = Response;

    fn files(&self) -> &'static [File] {
        File::needed_by(self.skill, self.variant)
    }

    fn optional_knowledge(&self) -> Option<File> {
        self.optional_knowledge
    }

    fn positions(&self) -> Vec<Position> {
        match &self.request.job {
            protocol::Job::Move { line, .. } if self.skill == Skill::MASTER => {
                Vec::from_iter(line.game().map(|game| *game.position()))
            }
            _ => Vec::new(),
        }
    }

    fn run(self, engine: &mut Engine, workplace: Workplace) -> Response {
        let protocol::Request { id, job } = self.request;
        let answer = answer(engine, job, self.skill, workplace.clock).unwrap_or(Answer::Failed);
        Response { id, answer }
    }
}

fn answer(
    engine: &mut Engine,
    job: protocol::Job,
    skill: Skill,
    monitor: &mut dyn Monitor,
) -> Option<Answer> {
    Some(match job {
        protocol::Job::Move {
            line, seed, clock, ..
        } => {
            let limit = clock.map_or(Limit::Untimed, |clock| Limit::Clock {
                remaining_ms: clock.left_ms,
                increment_ms: clock.increment_ms,
            });
            Answer::Move(
                engine
                    .choose_at(&line.game()?, skill, limit, seed, monitor)
                    .best_move()?,
            )
        }
        protocol::Job::Judge { line, side } => {
            let game = line.game()?;
            // A draw against Unbeatable is a prize, so it plays on until the draw is certain.
            let plays_on = skill == Skill::UNBEATABLE
                && engine.club_value(game.position()) != Some(Value::Draw);
            Answer::Draw(!plays_on && accepts_draw(engine, &game, side, monitor)?)
        }
        // A session never asks for this; the page has `RecordsJob`.
        protocol::Job::ReadRecords { .. } => return None,
    })
}

#[cfg(test)]
mod tests {
    use merels_engine::{Game, Level, NoClock, Side};

    use super::*;

    fn game(position: &str) -> Game {
        Position::parse(Variant::Nine.into(), position)
            .unwrap()
            .into()
    }

    fn ask(job: protocol::Job) -> Answer {
        let job = PlayJob {
            request: protocol::Request { id: 7, job },
            skill: Skill::HARD,
            variant: Variant::Nine,
            optional_knowledge: None,
        };
        let workplace = Workplace {
            clock: &mut NoClock,
            report_progress: &mut |_| (),
        };
        let response = job.run(&mut Engine::new(), workplace);
        assert_eq!(response.id, 7);
        response.answer
    }

    /// White closes a mill on g7 and leaves Black two men.
    const WHITE_WINS: &str = "WW./.../.../.....W/B../.B./WB. w 0 0";

    #[test]
    fn a_move_request_gets_the_winning_move() {
        let mut game = game(WHITE_WINS);
        let job = protocol::Job::Move {
            line: (&game).into(),
            level: Level::Hard,
            seed: 1,
            clock: None,
        };
        let Answer::Move(chosen) = ask(job) else {
            panic!("no move")
        };
        game.play(chosen).unwrap();
        assert_eq!(game.outcome().unwrap().winner, Some(Side::White));
    }

    #[test]
    fn a_numbered_level_plays_as_itself_and_not_as_the_nearest_named_one() {
        use merels_game::{Effect, Moment, NewGameWithTerms};

        let (skill, mut engine, mut unlike_nearest) = (Skill::LADDER[0], Engine::new(), 0);
        for entropy in 0..20 {
            let query = "opponent=1&side=black&position=WW./BB./.../....../.../.../...+w+7+7";
            let new = NewGameWithTerms::parse(query).unwrap();
            let (session, effects) = Session::start(new, entropy, Moment::new(0, 0));
            let Some(Effect::Ask(request)) =
                effects.into_iter().find(|it| matches!(it, Effect::Ask(_)))
            else {
                panic!("no request")
            };
            let protocol::Job::Move { seed, .. } = request.job else {
                panic!("no search")
            };
            let [own, nearest] = [skill, skill.nearest_level().into()].map(|skill| {
                let analysis =
                    engine.choose_at(session.game(), skill, Limit::Untimed, seed, &mut NoClock);
                Answer::Move(analysis.best_move().unwrap())
            });
            let workplace = Workplace {
                clock: &mut NoClock,
                report_progress: &mut |_| (),
            };
            let job = PlayJob::new(&session, request).unwrap();
            assert_eq!(job.run(&mut engine, workplace).answer, own);
            unlike_nearest += usize::from(own != nearest);
        }
        assert!(unlike_nearest > 0);
    }

    #[test]
    fn unbeatable_takes_a_draw_only_in_an_ending_that_is_known_to_be_drawn() {
        let mut engine = merels_knowledge::engine(Variant::Nine);
        let mut judge = |position: &str, skill| {
            let (line, side) = ((&game(position)).into(), Side::White);
            answer(
                &mut engine,
                protocol::Job::Judge { line, side },
                skill,
                &mut NoClock,
            )
        };
        let five_each = "W.B/.W./B../.B..W./..W/.B./B.W w 0 0";
        let four_to_five = "..B/.W./.../.B..W./..W/.B./B.W w 0 0";
        assert_eq!(judge(five_each, Skill::MASTER), Some(Answer::Draw(true)));
        assert_eq!(
            judge(five_each, Skill::UNBEATABLE),
            Some(Answer::Draw(false))
        );
        assert_eq!(
            judge(four_to_five, Skill::UNBEATABLE),
            Some(Answer::Draw(true))
        );
    }

    #[test]
    fn a_draw_is_taken_by_the_loser_and_refused_by_the_winner_and_at_the_start() {
        let judge = |game: &Game, side| {
            ask(protocol::Job::Judge {
                line: game.into(),
                side,
            })
        };
        assert_eq!(judge(&game(WHITE_WINS), Side::Black), Answer::Draw(true));
        assert_eq!(judge(&game(WHITE_WINS), Side::White), Answer::Draw(false));
        assert_eq!(
            judge(&Game::new(Variant::Nine.into()), Side::Black),
            Answer::Draw(false)
        );
    }
}
