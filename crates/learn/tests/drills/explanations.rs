//! Each sentence of the drills' English explanations, held against the exact values.

use std::ops::RangeInclusive;

use merels_engine::{Engine, Game, Move, PointSet, Position, Rng, Side, Value};
use merels_learn::drill::{Drill, quiet_position};

use crate::drill;
use crate::table::{engine, played_out};

const MESSAGES: &str = include_str!("../../../../web/locales/en/practice.ftl");
const SAMPLE: usize = 2_000;

// What the words mean, in percent.
const NEVER: RangeInclusive<f64> = 0.0..=0.0;
const HARDLY_EVER: RangeInclusive<f64> = 0.0..=3.0;
const SELDOM: RangeInclusive<f64> = 1.0..=25.0;
const OFTEN: RangeInclusive<f64> = 33.0..=100.0;
const USUALLY: RangeInclusive<f64> = 60.0..=100.0;
const NEARLY_ALWAYS: RangeInclusive<f64> = 97.0..=100.0;
const ALWAYS: RangeInclusive<f64> = 100.0..=100.0;

fn percent(cases: impl IntoIterator<Item = bool>) -> f64 {
    let cases = Vec::from_iter(cases);
    100.0 * cases.iter().filter(|&&case| case).count() as f64 / cases.len() as f64
}

/// The points on which the side to move could close a mill.
fn mills(position: &Position) -> PointSet {
    let moves = position.legal_moves().into_iter();
    let captures = moves.filter(|mv| mv.capture().is_some());
    captures.filter_map(Move::to).collect()
}

/// The points on which the side that has just moved threatens to.
fn threats(position: &Position) -> PointSet {
    mills(&position.with_turn_passed())
}

/// Whether a move neither captures, nor threatens, nor has a threat to answer.
fn is_quiet(position: &Position, mv: Move) -> bool {
    mv.capture().is_none()
        && threats(position).is_empty()
        && threats(&position.after(mv)).is_empty()
}

fn is_capture(_: &Position, mv: Move) -> bool {
    mv.capture().is_some()
}

fn in_games(id: &str, holds: impl Fn(&Game) -> bool) -> f64 {
    percent(played_out(drill(id)).iter().map(|(game, _)| holds(game)))
}

struct Solution(Engine);

impl Solution {
    /// How many positions with no mill threatened have this value for the side to move.
    fn share(&self, men: [u8; 2], value: Value) -> f64 {
        let mut rng = Rng::new(1);
        let positions = (0..SAMPLE).map(|_| quiet_position(men, &mut rng));
        percent(positions.map(|position| self.0.known_value(&position).unwrap() == value))
    }

    /// How many of the player's moves of a kind keep the goal, in the games of a drill and while
    /// no man has been taken.
    fn keeping(&self, id: &str, is_of_kind: fn(&Position, Move) -> bool) -> f64 {
        let drill = drill(id);
        let mut cases = Vec::new();
        for (game, _) in played_out(drill) {
            for position in game.positions().iter().step_by(2) {
                let is_whole = Side::BOTH.map(|side| position.total(side)) == drill.men;
                let moves = position.legal_moves().into_iter();
                for mv in moves.filter(|&mv| is_whole && is_of_kind(position, mv)) {
                    let after = position.after(mv);
                    let is_won = after.outcome().is_some();
                    cases.push(is_won || -self.0.known_value(&after).unwrap() >= drill.goal);
                }
            }
        }
        percent(cases)
    }
}

/// The words, what was measured, and what they allow.
type Claim = (&'static str, f64, RangeInclusive<f64>);

fn claims(solution: &Solution, balance: [u8; 2]) -> Vec<Claim> {
    let won = |men| solution.share(men, Value::Win);
    let ends_by_two_threats = |game: &Game| {
        let before_last_block = &game.positions()[game.moves().len() - 2];
        threats(before_last_block).len() >= 2
    };
    let takes_a_man = |game: &Game| game.position().total(Side::Black) < 7;
    let has_second_mill = |game: &Game| {
        let first = game
            .moves()
            .iter()
            .step_by(2)
            .position(|mv| mv.capture().is_some());
        first.is_none_or(|turn| !threats(&game.positions()[2 * turn + 1]).is_empty())
    };
    match balance {
        [3, 3] => vec![
            (
                "The first mill wins",
                solution.keeping("3v3-win", is_capture),
                ALWAYS,
            ),
            (
                "and the side to move nearly always gets it",
                won([3, 3]),
                NEARLY_ALWAYS,
            ),
            (
                "Threaten with every move",
                solution.keeping("3v3-win", is_quiet),
                HARDLY_EVER,
            ),
            (
                "until one move makes two threats",
                in_games("3v3-win", ends_by_two_threats),
                ALWAYS,
            ),
            (
                "To hold, you must nearly always block or threaten",
                solution.keeping("3v3-hold", is_quiet),
                HARDLY_EVER,
            ),
        ],
        [4, 3] => vec![
            (
                "The three fly, so it is the four who are in danger",
                solution.share([3, 4], Value::Loss),
                NEVER,
            ),
            ("The three seldom win", won([3, 4]), SELDOM),
            (
                "and only by threat after threat",
                solution.keeping("4v3-win", is_quiet),
                NEVER,
            ),
            (
                "Four men cannot force a win unless a mill is ready to close",
                won([4, 3]),
                NEVER,
            ),
        ],
        [6, 3] => vec![
            (
                "Three flying men usually hold",
                solution.share([6, 3], Value::Draw),
                USUALLY,
            ),
            (
                "Six men win quickly or not at all",
                in_games("6v3-win", |game| game.moves().len() <= 7),
                ALWAYS,
            ),
            (
                "by threat after threat",
                solution.keeping("6v3-win", is_quiet),
                HARDLY_EVER,
            ),
            (
                "With the three, look twice before you close a mill: taking a man often loses",
                100.0 - solution.keeping("6v3-hold", is_capture),
                OFTEN,
            ),
        ],
        [7, 3] => vec![
            (
                "Seven men with the move nearly always win",
                won([7, 3]),
                NEARLY_ALWAYS,
            ),
            (
                "and usually have time for a quiet move",
                solution.keeping("7v3-win", is_quiet),
                USUALLY,
            ),
            (
                "The three hold by taking a man in time",
                in_games("7v3-hold", takes_a_man),
                USUALLY,
            ),
            ("since six are seldom enough to win", won([6, 3]), SELDOM),
        ],
        [6, 4] => vec![
            (
                "Six men with the move win about one position in five",
                won([6, 4]),
                17.0..=24.0,
            ),
            (
                "Taking a man too soon often gives the win away, since the last three fly",
                100.0 - solution.keeping("6v4-win", is_capture),
                OFTEN,
            ),
            (
                "Get a second mill ready first",
                in_games("6v4-win", has_second_mill),
                USUALLY,
            ),
        ],
        _ => vec![
            (
                "Seven men with the move win nine positions in ten",
                won([7, 4]),
                85.0..=95.0,
            ),
            (
                "and can usually afford to take a man",
                solution.keeping("7v4-win", is_capture),
                USUALLY,
            ),
            (
                "The four hold by taking a man in time",
                in_games("7v4-hold", takes_a_man),
                USUALLY,
            ),
            ("since six are seldom enough to win", won([6, 4]), SELDOM),
        ],
    }
}

#[test]
fn every_word_of_an_explanation_is_borne_out() {
    let (solution, mut untrue) = (Solution(engine()), Vec::new());
    for [drill, _] in Drill::ENDINGS {
        let balance @ [more, fewer] = drill.balance();
        let id = format!("drill-about-{more}v{fewer} = ");
        let text = MESSAGES.lines().find_map(|line| line.strip_prefix(&id));
        let mut unchecked = text.unwrap().to_owned();
        for (words, measured, allowed) in claims(&solution, balance) {
            println!("{more}v{fewer} {measured:5.1}% {words}");
            assert!(unchecked.contains(words), "{id}no longer says “{words}”");
            unchecked = unchecked.replacen(words, "", 1);
            untrue.extend((!allowed.contains(&measured)).then_some((words, measured)));
        }
        assert_eq!(unchecked.trim_matches([' ', ',', '.']), "");
    }
    assert_eq!(untrue, []);
}
