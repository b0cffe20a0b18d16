//! An attempt with the engine as its referee.

use std::sync::OnceLock;

use merels_engine::{Engine, Game, Move, NoClock, Position, Variant};
use merels_learn::drill::{Drill, DrillAnswer, DrillQuestion, Slip};
use merels_learn::{Attempt, AttemptStage, Situation};

/// How many positions of each drill are played out, unless `MERELS_DRILLS` says otherwise.
const POSITIONS: u64 = 4;

pub fn engine() -> Engine {
    merels_knowledge::engine(Variant::Nine)
}

pub struct Table<'a> {
    pub engine: &'a mut Engine,
    pub attempt: Attempt,
    drill: Drill,
    promised: Option<u16>,
}

impl<'a> Table<'a> {
    pub fn start(engine: &'a mut Engine, drill: Drill, seed: u64) -> Self {
        let question = DrillQuestion {
            drill,
            seed,
            turn: None,
        };
        let Some(DrillAnswer::Start(setup, promised)) = question.answer(engine, &mut NoClock)
        else {
            panic!("no start for {drill:?}");
        };
        let position = setup.position(Variant::Nine.into()).unwrap();
        Self {
            promised,
            ..Self::at(engine, drill, position)
        }
    }

    pub fn at(engine: &'a mut Engine, drill: Drill, position: Position) -> Self {
        let attempt = Attempt::refereed(Situation {
            position,
            last: None,
        });
        Self {
            engine,
            attempt,
            drill,
            promised: None,
        }
    }

    fn ask(&mut self) -> DrillAnswer {
        let turn = Some((self.attempt.game().into(), self.attempt.awaited().unwrap()));
        let question = DrillQuestion {
            drill: self.drill,
            seed: 0,
            turn,
        };
        question.answer(self.engine, &mut NoClock).unwrap()
    }

    /// Plays a move and whatever follows it.
    pub fn play(&mut self, mv: Move) -> Option<Slip> {
        (self
            .attempt
            .input(&|input, position| input.play(position, mv)))
        .unwrap();
        let DrillAnswer::Ruling(ruling) = self.ask() else {
            panic!("no ruling");
        };
        self.attempt.hear(ruling.verdict(), ruling.is_last);
        while self.attempt.advance().is_some() {}
        ruling.slip
    }

    /// Follows the hints to the end.
    pub fn finish(mut self) -> (Game, Option<u16>) {
        while self.attempt.stage() != AttemptStage::Solved {
            self.attempt.ask_for_hint();
            if let DrillAnswer::Hint(mv) = self.ask() {
                self.attempt.suggest(mv);
            }
            let slip = self.play(self.attempt.hint().unwrap());
            assert_eq!(slip, None, "in {}", self.attempt.asked());
        }
        (self.attempt.game().clone(), self.promised)
    }
}

/// Some games of a drill, each with the plies within which its win was promised.
pub fn played_out(drill: Drill) -> &'static [(Game, Option<u16>)] {
    type Games = Vec<(Game, Option<u16>)>;
    static GAMES: OnceLock<Vec<Games>> = OnceLock::new();
    let games = GAMES.get_or_init(|| {
        let positions = std::env::var("MERELS_DRILLS").map_or(POSITIONS, |it| it.parse().unwrap());
        let mut engine = engine();
        let play = |&drill: &Drill| {
            Vec::from_iter(
                (0..positions).map(|seed| Table::start(&mut engine, drill, seed).finish()),
            )
        };
        Drill::all().iter().map(play).collect()
    });
    &games[Drill::all().iter().position(|&it| it == drill).unwrap()]
}
