//! Each file of a folder gives the game that the folder's `expected.tsv` states.
//!
//! Ours are in `tests/data`: random games, whose results a separate program worked out from the
//! rules. Players' real records are not ours to publish, so their tests are ignored unless
//! `MERELS_SHARED` names the folder that holds them.

use std::path::{Path, PathBuf};
use std::{env, fs};

use libtest_mimic::{Arguments, Failed, Trial};
use merels_record::{Fault, MoveFault, decode_file, read};

fn main() {
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let shared = env::var_os("MERELS_SHARED").map(|folder| PathBuf::from(folder).join("data"));
    let mut trials = Vec::new();
    for kind in ["games", "forms"] {
        let own = own.join(kind);
        trials.push(Trial::test(format!("own_{kind}"), move || check(&own)));
        let shared = shared.as_ref().map(|folder| folder.join(kind));
        let is_missing = shared.is_none();
        let trial = Trial::test(format!("reference_{kind} (needs MERELS_SHARED)"), || {
            check(&shared.ok_or("MERELS_SHARED is not set")?)
        });
        trials.push(trial.with_ignored_flag(is_missing));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn check(folder: &Path) -> Result<(), Failed> {
    let table = fs::read_to_string(folder.join("expected.tsv"))?;
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let bytes = fs::read(folder.join(cells[0]))?;
        assert_eq!(describe(&bytes), cells[1..7].join("\t"), "{}", cells[0]);
    }
    Ok(())
}

/// A file's only game as the cells of the table: variant, plies, result, reason, pending, position.
fn describe(bytes: &[u8]) -> String {
    let games: Vec<_> = read(&decode_file(bytes).unwrap()).collect();
    match &games[..] {
        [Ok(record)] => {
            let position = record.game.position();
            let reason = record.ending.and_then(|ending| ending.reason);
            let pending = record.pending.map(|step| step.text(position.board()));
            format!(
                "{}\t{}\t{}\t{}\t{}\t{}",
                position.rules().variant,
                record.game.moves().len(),
                record.result(),
                reason.map_or("-", |reason| reason.id()),
                pending.as_deref().unwrap_or("-"),
                position.short_text(),
            )
        }
        [Err(error)] => {
            let Fault::Move(refused) = &error.fault else {
                return error.to_string();
            };
            let plies = refused.ply - 1;
            let result = if refused.why == MoveFault::SeveralCaptures {
                assert!(error.to_string().contains("a move takes one man"));
                "refused one".into()
            } else {
                format!("refused at {}", refused.text)
            };
            format!(
                "{}\t{plies}\t{result}\t-\t-\t{}",
                error.variant, refused.position
            )
        }
        _ => format!("{} games", games.len()),
    }
}
