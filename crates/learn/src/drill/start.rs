//! A drill's first position: men are put down at random until they make a fair task.

use merels_engine::{Game, Limit, Move, Position, Rng, Score, Setup, Value, Variant};

use super::referee::Referee;

/// A shorter win is a puzzle, and no ending.
const SHORTEST_WIN_PLIES: u16 = 5;
/// Twenty moves, which leaves thirty to waste before the move limit.
pub const LONGEST_WIN_PLIES: u16 = 39;
/// Enough to see every win that is too short.
const GLANCE: Limit = Limit::Nodes(3_000);
/// A draw is worth holding only if at least one move in so many loses it.
const MOVES_FOR_EACH_LOSING: usize = 3;

/// So many white and black men at random, with White to move and no mill threatened.
pub fn quiet_position(men: [u8; 2], rng: &mut Rng) -> Position {
    let mut points = Vec::from_iter(Variant::Nine.board().points());
    let can_capture =
        |position: Position| (position.legal_moves().iter()).any(|mv| mv.capture().is_some());
    loop {
        rng.shuffle(&mut points);
        let mut points = points.iter().copied();
        let setup = Setup {
            men: men.map(|count| points.by_ref().take(count.into()).collect()),
            ..Setup::default()
        };
        if let Ok(position) = setup.position(Variant::Nine.into())
            && position.outcome().is_none()
            && !can_capture(position)
            && !can_capture(position.with_turn_passed())
        {
            return position;
        }
    }
}

impl Referee<'_> {
    /// The position, and the most plies that its win takes; `None` if the engine lacks the values.
    pub fn start(&mut self) -> Option<(Position, Option<u16>)> {
        let mut rng = Rng::new(self.seed);
        loop {
            let position = quiet_position(self.drill.men, &mut rng);
            if self.engine.known_value(&position)? != self.drill.goal {
                continue;
            }
            if self.drill.is_to_win() {
                let glance = (self.engine).evaluate(&Game::from(position), GLANCE, self.monitor);
                if let Score::WinIn(plies @ SHORTEST_WIN_PLIES..=LONGEST_WIN_PLIES) =
                    glance.lines.first()?.score
                {
                    return Some((position, Some(plies)));
                }
            } else if self.is_dangerous(&position) {
                return Some((position, None));
            }
        }
    }

    fn is_dangerous(&self, position: &Position) -> bool {
        let loses = |mv: &&Move| self.engine.known_value(&position.after(**mv)) == Some(Value::Win);
        let moves = position.legal_moves();
        moves.iter().filter(loses).count() * MOVES_FOR_EACH_LOSING >= moves.len()
    }
}
