use merels_engine::{
    CaptureFromMills, Game, Move, Position, Rng, Rules, Side, Step, Symmetry, Variant, WhenBlocked,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

prop_compose! {
    fn any_rules()(
        variant in select(&Variant::ALL[..]),
        standard: bool,
        flying: bool,
        capture_from_mills in select(
            &[CaptureFromMills::Never, CaptureFromMills::WhenAllInMills, CaptureFromMills::Always][..]
        ),
        when_blocked in select(&[WhenBlocked::Loses, WhenBlocked::Passes][..]),
    ) -> Rules {
        if standard { variant.into() } else { Rules { flying, capture_from_mills, when_blocked, ..variant.into() } }
    }
}

prop_compose! {
    /// Captures are favoured, so that games reach the flying phase.
    fn any_game()(rules in any_rules(), first in select(&Side::BOTH[..]), seed: u64, plies in 0..160) -> Game {
        let (mut game, mut rng) = (Game::from(Position::start_with(rules, first)), Rng::new(seed));
        for _ in 0..plies {
            let moves = game.position().legal_moves();
            let tries = [(); 3].map(|()| rng.pick(&moves));
            if let Some(mv) = tries.into_iter().flatten().max_by_key(|mv| mv.capture().is_some()) {
                game.play(mv).unwrap();
            }
        }
        game
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn text_and_keys_read_back(game in any_game()) {
        let position = game.position();
        prop_assert_eq!(Position::parse(position.rules(), &position.to_string())?.setup(), position.setup());
        prop_assert_eq!(Position::from_key(position.rules(), position.key())?.key(), position.key());
        for &mv in game.moves() {
            prop_assert_eq!(Move::parse(position.board(), &mv.text(position.board()))?, mv);
        }
    }

    #[test]
    fn symmetry_maps_moves_to_moves(game in any_game()) {
        let position = game.position();
        for symmetry in Symmetry::all() {
            let turned = position.transformed(symmetry);
            let transformed = |mv: &merels_engine::Move| mv.transformed(position.board(), symmetry);
            let mut expected: Vec<_> = position.legal_moves().iter().map(transformed).collect();
            let mut found = turned.legal_moves().to_vec();
            expected.sort();
            found.sort();
            prop_assert_eq!(found, expected);
            prop_assert_eq!(turned.transformed(symmetry.inverse()), *position);
            prop_assert_eq!(turned.canonical().0, position.canonical().0);
        }
    }

    #[test]
    fn men_leave_the_game_only_by_capture(game in any_game()) {
        for side in Side::BOTH {
            let turns = game.positions().iter().zip(game.moves());
            let taken = turns.filter(|(before, mv)| before.turn() != side && mv.capture().is_some()).count();
            prop_assert_eq!(usize::from(game.position().total(side)) + taken, usize::from(game.start().total(side)));
        }
    }

    #[test]
    fn exactly_the_generated_moves_can_be_played(game in any_game()) {
        let position = game.position();
        let points = || position.board().all().iter().map(Some).chain([None]);
        let steps = points().flat_map(|from| points().flatten().map(move |to| Step { from, to }));
        let moves = steps.flat_map(|step| points().map(move |capture| Move::new(step, capture))).chain([Move::PASS]);
        let mut playable: Vec<_> = moves.filter(|&mv| position.play(mv).is_ok()).collect();
        let mut generated = position.legal_moves().to_vec();
        playable.sort();
        generated.sort();
        prop_assert_eq!(generated.is_empty(), position.outcome().is_some());
        prop_assert_eq!(playable, generated);
    }

    #[test]
    fn bit_tricks_agree_with_the_list_of_mills(game in any_game()) {
        let (board, men, empty) = (game.position().board(), game.position().men(Side::White), game.position().empty());
        for point in board.all() {
            let closes_mill = board.mills_through(men | point, point).next().is_some();
            prop_assert_eq!(board.third_points(men).contains(point), closes_mill);
        }
        let open = board.mills().filter(|&mill| (mill & men).len() == 2 && !(mill & empty).is_empty());
        prop_assert_eq!(usize::from(board.count_lines(men, empty)), open.count());
    }
}
