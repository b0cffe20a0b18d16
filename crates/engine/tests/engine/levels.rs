use merels_engine::{Engine, Game, Level, Limit, NoClock, Rules, Skill, Variant};

/// A checksum of the moves of three games in each variant, in which `level` plays itself.
fn checksum_of_play(level: Level, limit: Limit) -> u32 {
    let (mut engine, mut checksum) = (Engine::new(), crc32fast::Hasher::new());
    for variant in Variant::ALL {
        for seed in 1..=3 {
            let mut game = Game::new(variant.into());
            while game.outcome().is_none() && game.moves().len() < 80 {
                let answer = engine.choose(&game, level, limit, seed, &mut NoClock);
                let mv = answer.best_move().unwrap();
                checksum.update(mv.text(game.position().board()).as_bytes());
                game.play(mv).unwrap();
            }
        }
    }
    checksum.finalize()
}

/// Seeds in links and saved games repeat a game only while this holds. The sums were recorded
/// with release 0.1.0.
#[test]
fn beginner_to_hard_play_as_released() {
    let sums = [
        checksum_of_play(Level::Beginner, Limit::Untimed),
        checksum_of_play(Level::Easy, Limit::Untimed),
        checksum_of_play(Level::Medium, Limit::Untimed),
        checksum_of_play(Level::Medium, Limit::Nodes(500)),
        checksum_of_play(Level::Hard, Limit::Nodes(5_000)),
        checksum_of_play(Level::Hard, Limit::Depth(4)),
    ];
    let released = [
        1254087111, 543883778, 1628376161, 2265944043, 2071512744, 3672104547,
    ];
    assert_eq!(sums, released);
}

#[test]
fn a_skill_is_read_from_its_number_or_its_name() {
    for (skill, number) in Skill::LADDER.into_iter().zip(1..) {
        assert_eq!(skill.number(), number);
        assert_eq!(number.to_string().parse(), Ok(skill));
        assert_eq!(skill.id().to_uppercase().parse(), Ok(skill));
    }
    assert_eq!("Unbeatable".parse(), Ok(Skill::UNBEATABLE));
    for word in ["", "0", "17", "256", "-1", "7.0", "expert"] {
        let error = word.parse::<Skill>().unwrap_err().to_string();
        assert!(error.contains("1 to 16"), "{error}");
    }
}

#[test]
fn the_named_levels_stand_in_the_ladder_in_their_order() {
    let named: Vec<_> = Skill::LADDER.into_iter().filter_map(Skill::level).collect();
    assert_eq!(named, Level::ALL);
    for level in Level::ALL {
        assert_eq!(Skill::from(level).id(), level.id());
    }
    assert!(Skill::LADDER.map(Skill::nearest_level).is_sorted());
    assert_eq!(Skill::LADDER[0].weaker(), None);
    assert_eq!(Skill::MASTER.stronger(), None);
}

#[test]
fn above_hard_a_skill_without_its_knowledge_plays_as_hard() {
    let no_flying = Rules {
        flying: false,
        ..Variant::Nine.into()
    };
    let game = crate::game(no_flying, "d6 f4 b4");
    let answer = |skill| Engine::new().choose_at(&game, skill, Limit::Depth(5), 1, &mut NoClock);
    for skill in Skill::LADDER {
        assert_eq!(skill.needs_knowledge(), skill > Skill::HARD);
        assert_eq!(skill.under(no_flying), skill);
        assert_eq!(answer(skill), answer(skill.min(Skill::HARD)));
    }
    let six = Rules::from(Variant::Six);
    assert_eq!(Skill::MASTER.under(six), Skill::MASTER);
    assert_eq!(
        Skill::MASTER.under(Rules {
            flying: true,
            ..six
        }),
        Skill::HARD
    );
}

#[test]
fn below_hard_more_time_changes_no_move() {
    let game = crate::game(Variant::Nine, "d6 f4 b4 d2");
    for &skill in &Skill::LADDER[..Skill::HARD.index()] {
        let answer = |limit| Engine::new().choose_at(&game, skill, limit, 1, &mut NoClock);
        assert_eq!(answer(Limit::Untimed), answer(Limit::MoveTime(u32::MAX)));
        assert_eq!(answer(Limit::Untimed), answer(Limit::Nodes(u64::MAX)));
    }
}
