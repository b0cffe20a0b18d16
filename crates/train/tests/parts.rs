//! The makers of Master's files, tried on the solution of `six`.

use std::sync::LazyLock;

use merels_engine::{
    Position, Rng, Variant,
    knowledge::{
        Book, File,
        network::{Network, WEIGHTS},
    },
};
use merels_solver::{Options, Tables, solve};
use merels_train::{make_book, make_endings, pack};

static SIX: LazyLock<Tables> = LazyLock::new(|| {
    // The solver resumes, so test processes share one solution and wait for whoever makes it.
    let dir = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("train");
    let turn = std::fs::File::create(dir.with_extension("lock")).unwrap();
    turn.lock().unwrap();
    solve(&dir, Variant::Six, Options::default(), &|_| {}).unwrap();
    Tables::open(&dir, Variant::Six).unwrap()
});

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
