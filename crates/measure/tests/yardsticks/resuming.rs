use std::{cell::RefCell, fs, path::Path};

use merels_engine::Variant;
use merels_measure::Run;
use merels_record::Record;

use crate::{assert_says, play};

fn games(count: usize, run: &Run) -> anyhow::Result<Vec<Record>> {
    play("beginner", "baseline", Variant::Nine, count, run)?.records()
}

fn kept_in(path: &Path) -> Run<'_> {
    Run {
        results: Some(path),
        ..Run::default()
    }
}

#[test]
fn the_seed_alone_decides_the_games() {
    let alone = games(8, &Run::default()).unwrap();
    assert_eq!(
        games(
            8,
            &Run {
                threads: 3,
                ..Run::default()
            }
        )
        .unwrap(),
        alone
    );
    assert_ne!(
        games(
            8,
            &Run {
                seed: 2,
                ..Run::default()
            }
        )
        .unwrap(),
        alone
    );
}

#[test]
fn a_run_that_was_cut_off_anywhere_goes_on_and_can_be_extended() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let whole = games(6, &Run::default()).unwrap();
    games(4, &kept_in(file.path())).unwrap();
    let bytes = fs::read(&file).unwrap();
    for length in (0..bytes.len()).step_by(61).chain([bytes.len()]) {
        fs::write(&file, &bytes[..length]).unwrap();
        let kept = bytes[..length]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count()
            .saturating_sub(1);
        let heard = RefCell::new(Vec::new());
        let progress = |done, _| heard.borrow_mut().push(done);
        assert_eq!(
            games(
                6,
                &Run {
                    progress: &progress,
                    ..kept_in(file.path())
                }
            )
            .unwrap(),
            whole
        );
        assert_eq!(heard.take(), (kept..=6).collect::<Vec<_>>());
        assert_eq!(games(2, &kept_in(file.path())).unwrap(), whole[..2]);
    }
}

#[test]
fn another_runs_file_is_refused_and_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    games(
        2,
        &Run {
            seed: 2,
            ..kept_in(file.path())
        },
    )
    .unwrap();
    let other_seed = fs::read_to_string(&file).unwrap();
    let damaged = other_seed
        .replace("seed 2", "seed 1")
        .replace("\"job\":1", "job");
    for (text, cause) in [
        (&*other_seed, "results of another run"),
        (&*damaged, "line 3 is damaged"),
        ("my notes", "no file of results"),
    ] {
        fs::write(&file, text).unwrap();
        assert_says(games(2, &kept_in(file.path())).unwrap_err(), cause);
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}
