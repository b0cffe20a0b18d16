//! Players' real records. They are not ours to publish, so this runs only where the environment
//! variable `MERELS_SHARED` names the folder that holds them.

use std::{env, fs, path::Path};

use merels_record::{Fault, decode_file, read};

#[test]
fn real_records_give_the_expected_games() {
    let Some(shared) = env::var_os("MERELS_SHARED") else {
        return eprintln!("MERELS_SHARED is not set, so no real record was read");
    };
    let folder = Path::new(&shared).join("data/games");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let bytes = fs::read(folder.join(cells[0])).unwrap();
        let games: Vec<_> = read(&decode_file(&bytes).unwrap()).collect();
        let found = match &games[..] {
            [Ok(record)] => {
                let position = record.game.position();
                let reason = record.ending.and_then(|ending| ending.reason);
                assert_eq!(position.rules().variant.id(), cells[1], "{}", cells[0]);
                [
                    record.game.moves().len().to_string(),
                    record.result().into(),
                    reason.map_or("-", |reason| reason.id()).into(),
                    record
                        .pending
                        .map_or("-".into(), |step| step.text(position.board())),
                    position.short_text(),
                ]
            }
            [Err(error)] => {
                let Fault::Move(refused) = &error.fault else {
                    panic!("{}: {error}", cells[0])
                };
                let (plies, result) = (refused.ply - 1, format!("refused at {}", refused.text));
                [
                    plies.to_string(),
                    result,
                    "-".into(),
                    "-".into(),
                    refused.position.clone(),
                ]
            }
            _ => panic!("{} holds {} games", cells[0], games.len()),
        };
        assert_eq!(found, cells[2..7], "{}", cells[0]);
    }
}
