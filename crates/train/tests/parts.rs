//! The makers of Master's files, tried on the solution of `six`.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use merels_engine::{
    Position, Rng, Value, Variant,
    knowledge::{
        Book, File,
        club::{ClubEndings, Guess},
        network::{Forecast, Network, WEIGHTS},
        unbeatable::{Bans, Rule, Veto},
    },
};
use merels_proof::{Flaw, walk};
use merels_solver::{Options, Tables, solve};
use merels_train::{
    Schedule, make_bans, make_book, make_club_endings, make_endings, make_openings, pack,
    train_network,
};

static SIX: LazyLock<Tables> = LazyLock::new(|| {
    // The solver resumes, so test processes share one solution and wait for whoever makes it.
    let dir = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("train");
    let turn = std::fs::File::create(dir.with_extension("lock")).unwrap();
    turn.lock().unwrap();
    solve(&dir, Variant::Six, Options::default(), &|_| {}).unwrap();
    Tables::open(&dir, Variant::Six).unwrap()
});

/// Trained for the fewest steps that there are: one in each round.
static TINY: LazyLock<Network> = LazyLock::new(|| {
    let schedule = Schedule {
        samples: 1,
        coarseness: 1,
        seed: 1,
    };
    let content = train_network(Variant::Six, &SIX, schedule, &|_| {}).unwrap();
    let (_, content) = File::unwrap(&pack(File::NineNetwork, &content)).unwrap();
    Network::new(&content).unwrap()
});

/// The positions of random games, up to that many plies each.
fn random_positions(games: usize, plies: usize) -> Vec<Position> {
    let mut rng = Rng::new(2);
    let mut positions = Vec::new();
    for _ in 0..games {
        let mut position = Position::start(Variant::Six.into());
        for _ in 0..=plies {
            if position.outcome().is_some() {
                break;
            }
            positions.push(position);
            position = position.after(rng.pick(&position.legal_moves()).unwrap());
        }
    }
    positions
}

/// The values in the order in which the network guesses them.
fn guesses(network: &Network, position: &Position) -> [Value; 3] {
    let Forecast { win, loss, .. } = network.forecast(position);
    let draw = Forecast::SURE - win - loss;
    let mut chances = [(Value::Draw, draw), (Value::Win, win), (Value::Loss, loss)];
    chances.sort_by_key(|&(_, chance)| Reverse(chance));
    chances.map(|(value, _)| value)
}

/// For each group of an openings file, the places of the positions that the network guesses wrong,
/// with the guess that is right. The engine's own reader is for the standard board only.
fn read_corrections(mut bytes: &[u8]) -> HashMap<[u8; 4], HashMap<usize, usize>> {
    fn leb128(bytes: &mut &[u8]) -> usize {
        let byte = usize::from(*bytes.split_off_first().unwrap());
        (byte & 127) + if byte < 128 { 0 } else { leb128(bytes) << 7 }
    }
    let mut groups = HashMap::new();
    while let Some(name) = bytes.split_off(..4) {
        let (mut corrections, mut place) = (HashMap::new(), 0);
        for _ in 0..leb128(&mut bytes) {
            let correction = leb128(&mut bytes);
            place += correction / 2;
            corrections.insert(place, 1 + correction % 2);
            place += 1;
        }
        groups.insert(name.try_into().unwrap(), corrections);
    }
    groups
}

fn group_name(position: &Position) -> [u8; 4] {
    let ([ours, theirs], hands) = (position.men_by_turn(), position.hands_by_turn());
    [hands[0], hands[1], ours.len(), theirs.len()]
}

#[test]
fn a_tiny_network_learns_to_tell_won_positions_from_lost_ones() {
    let positions = random_positions(300, 40);
    let hopes_where = |value: Value| -> Vec<i32> {
        let forecasts = positions
            .iter()
            .filter(|position| SIX.value(position).unwrap() == value)
            .map(|position| TINY.forecast(position));
        forecasts.map(|it| it.win - it.loss).take(1000).collect()
    };
    let (won, lost) = (hopes_where(Value::Win), hopes_where(Value::Loss));
    assert!(won.len() > 500 && lost.len() > 500);
    let ranked_right = |won: &i32| lost.iter().filter(|&lost| won > lost).count();
    let percent = 100 * won.iter().map(ranked_right).sum::<usize>() / (won.len() * lost.len());
    // Chance would rank half of the pairs right.
    assert!(percent >= 75, "{percent}%");
}

#[test]
fn the_openings_correct_a_network_to_the_exact_values_of_the_first_seven_placements() {
    let corrections = read_corrections(&make_openings(&SIX, &TINY).unwrap());
    for position in random_positions(2000, 7) {
        assert!(
            corrections.contains_key(&group_name(&position)),
            "{position}"
        );
    }
    let mut corrected = 0;
    for group in SIX.groups().unwrap() {
        let Some(corrections) = corrections.get([group.hands, group.men].as_flattened()) else {
            continue;
        };
        let positions = (0..group.size(&SIX)).filter_map(|number| group.position(&SIX, number));
        for (place, position) in positions.enumerate() {
            let guess = corrections.get(&place).copied().unwrap_or(0);
            let value = guesses(&TINY, &position)[guess];
            assert_eq!(value, SIX.value(&position).unwrap(), "{position}");
            corrected += usize::from(guess > 0);
        }
    }
    assert!(corrected > 100, "{corrected}");
}

#[test]
fn the_club_endings_correct_a_network_to_the_exact_values_and_distances() {
    let content = make_club_endings(&SIX, &TINY, &|_| {}).unwrap();
    assert!(ClubEndings::from_bytes(&content[..content.len() - 1]).is_none());
    let (club, mut long, mut exact) = (ClubEndings::from_bytes(&content).unwrap(), 0, 0);
    for group in SIX.groups().unwrap() {
        let is_covered = group.hands == [0, 0] && group.men.iter().any(|&men| men <= 4);
        let numbers = 0..group
            .size(&SIX)
            .min(if is_covered { usize::MAX } else { 10 });
        for position in numbers
            .step_by(7)
            .filter_map(|number| group.position(&SIX, number))
        {
            let value = is_covered.then(|| SIX.value(&position).unwrap());
            assert_eq!(club.value(&TINY, &position), value, "{position}");
            if let Some(bound) = club.plies_at_most(&TINY, &position) {
                let plies = SIX.distance(&position).unwrap().unwrap();
                assert!((plies..=plies.max(9) + 4).contains(&bound), "{position}");
                long += usize::from(plies > 9);
                exact += usize::from(plies > 9 && bound == plies);
            }
        }
    }
    assert!(long > 100 && 10 * exact > 9 * long, "{exact} of {long}");
}

#[test]
fn the_shipped_endings_of_six_are_what_the_command_makes() {
    let made = pack(File::SixEndings, &make_endings(&SIX).unwrap());
    let shipped = merels_knowledge::bytes(File::SixEndings);
    assert!(File::unwrap(&made).unwrap() == File::unwrap(shipped).unwrap());
}

#[test]
fn a_book_keeps_the_value_even_with_a_network_that_knows_nothing() {
    let blank = Network::new(&vec![0; WEIGHTS]).unwrap();
    let book = Book::from_bytes(&make_book(&SIX, &blank, 200, &|_| {}).unwrap()).unwrap();
    let (mut rng, mut checked) = (Rng::new(1), 0);
    for _ in 0..200 {
        let mut position = Position::start(Variant::Six.into());
        while position.hand(position.turn()) > 0 {
            let moves = position.legal_moves();
            for mv in book.choices(&position, &moves) {
                let kept = -SIX.value(&position.after(mv)).unwrap();
                assert_eq!(kept, SIX.value(&position).unwrap(), "{position}");
                checked += 1;
            }
            position = position.after(rng.pick(&moves).unwrap());
        }
    }
    assert!(checked > 1000, "{checked}");
}

/// The bans without the first one that is needed.
struct OneMissing(Bans, OnceLock<u64>);

impl Veto for OneMissing {
    fn forbids(&self, next: &Position, guess: Guess) -> bool {
        self.0.forbids(next, guess) && *self.1.get_or_init(|| next.key()) != next.key()
    }
}

/// Unbeatable in little: the same rule, walk and file, with no book and no club endings.
#[test]
fn with_its_bans_the_rule_is_proved_never_to_lose_and_one_missing_ban_is_caught() {
    let (book, club, six) = (Book::default(), ClubEndings::default(), Variant::Six.into());
    let content = make_bans(&SIX, &TINY, &book, &club, &|_| {})
        .unwrap()
        .to_bytes();
    assert!(Bans::from_bytes(&content[..content.len() - 1]).is_none());
    let bans = Bans::from_bytes(&content).unwrap();
    let positions = walk(six, &Rule::new(&TINY, &book, &club, &bans), |_| ()).unwrap();
    assert!(positions > 100_000, "{positions}");

    let one_missing = OneMissing(bans, OnceLock::new());
    let proof = walk(six, &Rule::new(&TINY, &book, &club, &one_missing), |_| ());
    assert!(matches!(proof, Err(Flaw::Lost(_))), "{proof:?}");
}
