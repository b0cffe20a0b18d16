//! Answers the requests of `merels_game::protocol`.

use merels_engine::{Engine, Game, Limit, Monitor, Score, Side};
use merels_game::Import;
use merels_game::protocol::{self, Answer, Job, Request, Response};

/// A glance, as the player waits for the answer and the clock may be running.
const DRAW_OFFER_NODES: u64 = 300_000;
/// The computer accepts a draw when its expectation, in thousandths, is no better than this.
const DRAW_OFFER_EXPECTATION: i16 = 50;

pub fn handle(engine: &mut Engine, request: &[u8], monitor: &mut dyn Monitor) -> Option<Vec<u8>> {
    let Request { id, job } = protocol::from_bytes(request)?;
    let answer = answer(engine, job, monitor).unwrap_or(Answer::Failed);
    Some(protocol::to_bytes(&Response { id, answer }))
}

fn answer(engine: &mut Engine, job: Job, monitor: &mut dyn Monitor) -> Option<Answer> {
    Some(match job {
        Job::Move {
            line,
            level,
            seed,
            clock,
        } => {
            let limit = clock.map_or(Limit::Untimed, |clock| Limit::Clock {
                remaining_ms: clock.left_ms,
                increment_ms: clock.increment_ms,
            });
            Answer::Move(
                engine
                    .choose(&line.game()?, level, limit, seed, monitor)
                    .best_move()?,
            )
        }
        Job::Judge { line, side } => {
            Answer::Draw(accepts_draw(engine, &line.game()?, side, monitor)?)
        }
        Job::ReadRecords { bytes, now } => Answer::Records(Import::read(&bytes, now, &mut || {
            monitor.elapsed_ms();
        })),
    })
}

/// While men are still being placed there is everything to play for, unless a search proves otherwise.
fn accepts_draw(
    engine: &mut Engine,
    game: &Game,
    side: Side,
    monitor: &mut dyn Monitor,
) -> Option<bool> {
    let analysis = engine.evaluate(game, Limit::Nodes(DRAW_OFFER_NODES), monitor);
    let score = analysis.lines.first()?.score;
    let position = game.position();
    let sign = if position.turn() == side { 1 } else { -1 };
    let still_open = position.hand(side) > 0 && matches!(score, Score::Estimate(-499..=499));
    Some(!still_open && sign * score.expectation() <= DRAW_OFFER_EXPECTATION)
}

#[cfg(test)]
mod tests {
    use merels_engine::{Level, NoClock, Position, Variant};

    use super::*;

    fn game(position: &str) -> Game {
        Position::parse(Variant::Nine.into(), position)
            .unwrap()
            .into()
    }

    fn ask(job: Job) -> Answer {
        let request = protocol::to_bytes(&Request { id: 7, job });
        let bytes = handle(&mut Engine::new(), &request, &mut NoClock).unwrap();
        let response: Response = protocol::from_bytes(&bytes).unwrap();
        assert_eq!(response.id, 7);
        response.answer
    }

    /// White closes a mill on g7 and leaves Black two men.
    const WHITE_WINS: &str = "WW./.../.../.....W/B../.B./WB. w 0 0";

    #[test]
    fn a_move_request_gets_the_winning_move() {
        let mut game = game(WHITE_WINS);
        let job = Job::Move {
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
    fn a_draw_is_taken_by_the_loser_and_refused_by_the_winner_and_at_the_start() {
        let judge = |game: &Game, side| {
            ask(Job::Judge {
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

    #[test]
    fn unreadable_bytes_get_no_answer() {
        assert_eq!(handle(&mut Engine::new(), &[255; 9], &mut NoClock), None);
    }
}
