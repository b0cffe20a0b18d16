//! Solves `six` and the smallest endings, and checks them in ways that share nothing with the solver.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use merels_engine::{Position, Rng, Value, Variant};
use merels_solver::{
    Census, Group, Options, SolveError, Tables, VerifyError, census, count_classes, solve, verify,
};

fn solve_into(dir: &Path, variant: Variant, most_men: Option<u8>) -> Result<(), SolveError> {
    solve(
        dir,
        variant,
        Options {
            most_men,
            ..Options::default()
        },
        &|_| {},
    )
}

/// Solved once for all the tests that only read.
static SOLVED: LazyLock<PathBuf> = LazyLock::new(|| {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join("solution");
    _ = fs::remove_dir_all(&dir);
    for (variant, most_men) in [
        (Variant::Six, None),
        (Variant::Nine, Some(4)),
        (Variant::Diagonal, Some(3)),
    ] {
        solve_into(&dir, variant, most_men).unwrap();
    }
    dir
});

fn tables(variant: Variant) -> Tables {
    Tables::open(&SOLVED, variant).unwrap()
}

/// Whether the side to move wins (for odd `plies`) or loses (for even) within that many.
fn decided_within(position: &Position, plies: u16, known: &mut HashMap<(u64, u16), bool>) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner.is_some() && plies.is_multiple_of(2);
    } else if plies == 0 {
        return false;
    } else if let Some(&decided) = known.get(&(position.key(), plies)) {
        return decided;
    }
    let moves = position.legal_moves();
    let follows = |&mv: &_| decided_within(&position.after(mv), plies - 1, known);
    let decided = if plies.is_multiple_of(2) {
        moves.iter().all(follows)
    } else {
        moves.iter().any(follows)
    };
    known.insert((position.key(), plies), decided);
    decided
}

#[test]
fn values_and_distances_agree_with_a_plain_search() {
    for (variant, horizon, samples) in [
        (Variant::Six, 8, 600),
        (Variant::Nine, 4, 300),
        (Variant::Diagonal, 4, 100),
    ] {
        let (tables, mut rng, mut decided) = (tables(variant), Rng::new(1), 0);
        let groups = tables.groups().unwrap();
        for _ in 0..samples {
            let group = rng.pick(&groups).unwrap();
            let position = group
                .position(&tables, rng.below(group.size(&tables)))
                .unwrap();
            let mut known = HashMap::new();
            let searched =
                (0..=horizon).find(|&plies| decided_within(&position, plies, &mut known));
            assert_eq!(
                tables
                    .distance(&position)
                    .unwrap()
                    .filter(|&plies| plies <= horizon),
                searched,
                "{position}"
            );
            if let Some(plies) = searched {
                assert_eq!(
                    tables.value(&position).unwrap(),
                    [Value::Loss, Value::Win][usize::from(plies % 2)]
                );
                decided += 1;
            }
        }
        assert!(decided >= 20, "{variant}: {decided}");
    }
}

#[test]
fn six_is_a_draw_and_every_value_follows_from_its_moves() {
    let tables = tables(Variant::Six);
    assert_eq!(
        tables.value(&Position::start(Variant::Six.into())).unwrap(),
        Value::Draw
    );
    assert!(verify(&tables, 0, 1, &|_| {}).unwrap().whole > 3_000_000);
}

#[test]
fn the_counts_that_gevay_and_danner_published_hold() {
    let tables = tables(Variant::Nine);
    for (men, [wins, draws, losses], longest_win, longest_loss) in [
        ([3, 3], [140_621, 269, 28_736], 25, Some(26)),
        ([3, 4], [102_281, 658_117, 0], 33, None),
        ([4, 3], [75_397, 681_906, 3_095], 1, Some(32)),
    ] {
        let expected = Census {
            wins,
            draws,
            losses,
            longest_win: Some(longest_win),
            longest_loss,
        };
        assert_eq!(
            census(&tables, Group { hands: [0, 0], men }).unwrap(),
            expected
        );
    }
    let balances = (3..=9).flat_map(|ours| (3..=9).map(move |theirs| [ours, theirs]));
    assert_eq!(
        balances
            .map(|men| count_classes(Variant::Nine.board(), men))
            .sum::<u64>(),
        8_904_593_601
    );
}

/// The endings of `six` with up to four men in a folder of their own, and one of the files.
fn small_solution() -> (tempfile::TempDir, PathBuf) {
    let dir = tempfile::tempdir().unwrap();
    solve_into(dir.path(), Variant::Six, Some(4)).unwrap();
    let file = dir.path().join("six/hands-0-0-winner-4.wins");
    (dir, file)
}

fn reseal(bytes: &mut [u8]) {
    let (body, checksum) = bytes.split_last_chunk_mut().unwrap();
    *checksum = crc32fast::hash(body).to_le_bytes();
}

#[test]
fn verify_catches_one_flipped_value() {
    let (dir, file) = small_solution();
    let check = || {
        verify(
            &Tables::open(dir.path(), Variant::Six).unwrap(),
            0,
            1,
            &|_| {},
        )
    };
    check().unwrap();
    let mut bytes = fs::read(&file).unwrap();
    // After the header, the eighth bit is the first that stands for three men of the loser.
    bytes[32] ^= 1 << 7;
    reseal(&mut bytes);
    fs::write(&file, bytes).unwrap();
    assert!(matches!(check(), Err(VerifyError::WrongValue { .. })));
}

#[test]
fn a_bad_table_is_named_and_solving_again_mends_it() {
    let (dir, file) = small_solution();
    let whole = fs::read(&file).unwrap();
    let changed =
        |index: usize| [&whole[..index], &[whole[index] ^ 2], &whole[index + 1..]].concat();
    let mut newer = changed(8);
    reseal(&mut newer);
    let position = Position::parse(Variant::Six.into(), "WW./B../.W../BB./W.. w 0 0").unwrap();
    for (bytes, cause) in [
        (None, "is missing"),
        (Some(vec![]), "no header"),
        (Some(whole[..whole.len() / 2].to_vec()), "wrong length"),
        (Some(changed(500)), "checksum"),
        (Some(newer), "format version 3"),
        (
            fs::read(file.with_extension("losses")).ok(),
            "another table",
        ),
    ] {
        bytes
            .map_or_else(|| fs::remove_file(&file), |bytes| fs::write(&file, bytes))
            .unwrap();
        let message = Tables::open(dir.path(), Variant::Six)
            .unwrap()
            .value(&position)
            .unwrap_err()
            .to_string();
        assert!(
            message.contains(cause) && message.contains("hands-0-0-winner-4.wins"),
            "{message}"
        );
        solve_into(dir.path(), Variant::Six, Some(4)).unwrap();
        assert_eq!(fs::read(&file).unwrap(), whole);
    }
}

#[test]
fn a_run_goes_on_from_the_stages_that_are_there() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("nine/hands-0-0-winner-3.wins");
    fs::create_dir(dir.path().join("nine")).unwrap();
    for entry in fs::read_dir(SOLVED.join("nine"))
        .unwrap()
        .map(Result::unwrap)
    {
        fs::copy(
            entry.path(),
            dir.path().join("nine").join(entry.file_name()),
        )
        .unwrap();
    }
    fs::write(
        dir.path().join("nine/unfinished"),
        "what a killed run leaves",
    )
    .unwrap();
    let before = fs::metadata(&file).unwrap().modified().unwrap();
    for most_men in [4, 3] {
        solve_into(dir.path(), Variant::Nine, Some(most_men)).unwrap();
        assert_eq!(fs::metadata(&file).unwrap().modified().unwrap(), before);
    }
}

#[test]
fn what_cannot_be_solved_or_probed_is_refused_with_its_cause() {
    let dir = tempfile::tempdir().unwrap();
    for (variant, most_men, cause) in [
        (Variant::Nine, Some(2), "from 3 to 9"),
        (Variant::Lasker, None, "moving phase"),
        (Variant::Morabaraba, Some(5), "no-return"),
    ] {
        assert!(
            solve_into(dir.path(), variant, most_men)
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
    for (text, cause) in [
        ("WW./BB./B.B/W...../.../.../..B w 0 0", "up to 4 men"),
        (".../.../.../....../.../.../... w 9 5", "hand"),
    ] {
        let position = Position::parse(Variant::Nine.into(), text).unwrap();
        assert!(
            tables(Variant::Nine)
                .value(&position)
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
}
