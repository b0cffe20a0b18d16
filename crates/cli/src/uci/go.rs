//! The `go` command: its limit, and the search that answers it.

use std::{
    str::FromStr,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use merels_engine::{Board, Engine, Game, Level, Limit, Line, Monitor, Move, Position, Score};

use super::say;
use merels_measure::Stopwatch;

/// What `go` asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Go {
    limit: Limit,
    /// It holds beside a limit in nodes or depth too.
    deadline_ms: u32,
    /// The legal moves after `searchmoves`; none for a choice among all.
    only: Vec<Move>,
    /// The answer waits for `stop`.
    pub infinite: bool,
}

fn number<'a, T: FromStr>(name: &str, words: &mut impl Iterator<Item = &'a str>) -> Result<T> {
    let word = words
        .next()
        .with_context(|| format!("{name} needs a number"))?;
    word.parse()
        .ok()
        .with_context(|| format!("{name} needs a whole number in its range, not \"{word}\""))
}

/// Some programs send a negative time once a flag has fallen.
fn milliseconds<'a>(name: &str, words: &mut impl Iterator<Item = &'a str>) -> Result<u32> {
    Ok(number::<i64>(name, words)?.clamp(0, u32::MAX.into()) as u32)
}

impl Go {
    /// Unknown words are skipped, as the protocol asks.
    pub fn parse<'a>(
        mut words: impl Iterator<Item = &'a str>,
        position: &Position,
    ) -> Result<Self> {
        let (turn, mut only, mut lists_moves) = (position.turn(), Vec::new(), false);
        let (mut work, mut move_time, mut infinite) = (None, None, false);
        let (mut times, mut increments) = ([None; 2], [0; 2]);
        while let Some(name) = words.next() {
            let side = usize::from(name.starts_with('b'));
            match name {
                "movetime" => move_time = Some(Limit::MoveTime(milliseconds(name, &mut words)?)),
                "nodes" => work = Some(Limit::Nodes(number(name, &mut words)?)),
                "depth" => {
                    work = Some(Limit::Depth(number::<u32>(name, &mut words)?.min(255) as u8))
                }
                "wtime" | "btime" => times[side] = Some(milliseconds(name, &mut words)?),
                "winc" | "binc" => increments[side] = milliseconds(name, &mut words)?,
                "movestogo" => _ = number::<u32>(name, &mut words)?,
                "infinite" => (work, infinite) = (Some(Limit::Nodes(u64::MAX)), true),
                "mate" => {
                    let moves = number::<u32>(name, &mut words)?;
                    work = Some(Limit::Depth(moves.saturating_mul(2).min(255) as u8));
                }
                "searchmoves" => lists_moves = true,
                _ => {
                    let listed = Move::parse(position.board(), name).ok();
                    only.extend(listed.filter(|&mv| lists_moves && position.play(mv).is_ok()));
                }
            }
        }
        let clock = times[turn.index()].map(|remaining_ms| Limit::Clock {
            remaining_ms,
            increment_ms: increments[turn.index()],
        });
        let time = move_time.or(clock).filter(|_| !infinite);
        Ok(Self {
            limit: work.or(time).unwrap_or(Limit::Untimed),
            deadline_ms: time.map_or(u32::MAX, Limit::most_ms),
            only,
            infinite,
        })
    }

    /// Searches, and prints `info` lines and one `bestmove`.
    pub fn answer(
        self,
        engine: &mut Engine,
        game: &Game,
        level: Level,
        seed: u64,
        stop: &AtomicBool,
    ) {
        let board = game.position().board();
        let mut reporter = Reporter {
            board,
            stopwatch: Stopwatch::start(),
            deadline_ms: self.deadline_ms,
            stop,
        };
        let answer = if self.only.is_empty() {
            engine.choose(game, level, self.limit, seed, &mut reporter)
        } else {
            engine.best_of(game, &self.only, self.limit, &mut reporter)
        };
        if let Some(line) = answer.lines.first() {
            reporter.report(answer.depth, answer.nodes, line);
        }
        while self.infinite && !reporter.should_stop() {
            thread::sleep(Duration::from_millis(2));
        }
        say(&format!(
            "bestmove {}",
            answer
                .best_move()
                .map_or("(none)".into(), |mv| mv.text(board))
        ));
    }
}

struct Reporter<'a> {
    board: Board,
    stopwatch: Stopwatch,
    deadline_ms: u32,
    stop: &'a AtomicBool,
}

impl Monitor for Reporter<'_> {
    fn elapsed_ms(&mut self) -> u32 {
        self.stopwatch.elapsed_ms()
    }

    fn should_stop(&mut self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.elapsed_ms() >= self.deadline_ms
    }

    fn report(&mut self, depth: u8, nodes: u64, best: &Line) {
        let score = match best.score {
            Score::WinIn(plies) => format!("mate {}", plies.div_ceil(2)),
            Score::LossIn(plies) => format!("mate -{}", plies.div_ceil(2)),
            score => format!("cp {}", score.expectation()),
        };
        let line: Vec<_> = [best.first]
            .iter()
            .chain(&best.continuation)
            .map(|mv| mv.text(self.board))
            .collect();
        let (rate, time) = (self.stopwatch.nodes_per_second(nodes), self.elapsed_ms());
        say(&format!(
            "info depth {depth} score {score} nodes {nodes} nps {rate} time {time} pv {}",
            line.join(" ")
        ));
    }
}
