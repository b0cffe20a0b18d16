//! `backup`, `restore`, and the backup before a migration.

use std::fs;
use std::path::Path;

use merels_live::{Purpose, Refusal};
use rusqlite::Connection;

use crate::support::{ANN, Server, a_move};

const VERSION_1: &str = include_str!("../../../../tests/release/681374a/server.sql");

fn column<T: rusqlite::types::FromSql>(database: &Connection, query: &str) -> Vec<T> {
    let mut select = database.prepare(query).unwrap();
    let rows = select.query_map([], |row| row.get(0)).unwrap();
    rows.map(Result::unwrap).collect()
}

/// As that release left it: with every game still in the `-wal` file.
fn write_version_1(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let database = Connection::open(scratch.path().join("merels.sqlite")).unwrap();
    let settings = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL";
    let renew = "UPDATE tables SET expires_on = unixepoch() / 86400 + 1";
    for statements in [settings, VERSION_1, renew] {
        database.execute_batch(statements).unwrap();
    }
    for name in ["merels.sqlite", "merels.sqlite-wal"] {
        fs::copy(scratch.path().join(name), folder.join(name)).unwrap();
    }
}

fn recorded(query: &str) -> Vec<String> {
    let database = Connection::open_in_memory().unwrap();
    database.execute_batch(VERSION_1).unwrap();
    column(&database, query)
}

/// A stopped server with no data folder.
fn new_machine() -> Server {
    let mut server = Server::start(&[]);
    server.kill();
    fs::remove_dir_all(server.path("data")).unwrap();
    server
}

#[tokio::test]
async fn backups_of_running_servers_are_restored_into_one_with_their_seats_and_clocks() {
    let mut new = Server::start(&[]);
    // It has run for longer than the others, so their clocks would have run out by its time.
    new.stop();
    (new.database()
        .execute("UPDATE uptime SET ms = 9 * 3600000", []))
    .unwrap();
    for (table, name) in [(1, "first"), (2, "second")] {
        let old = Server::start(&[]);
        let _sockets = old.begin(table, "minutes=5").await;
        old.play_twice(table + 10, "").await;
        old.run("backup --data data copy").unwrap();
        fs::copy(old.path("copy"), new.path(name)).unwrap();
    }
    let said = new.run("restore --data data first second").unwrap();
    assert!(said.starts_with("Tables restored: 4."), "{said}");
    assert_eq!(new.files(), ["merels.sqlite"]);
    let count = |query| column::<u32>(&new.database(), query)[0];
    assert_eq!(count("SELECT count(*) FROM earlier_games"), 2);
    assert_eq!(count("SELECT count(*) FROM seats"), 8);

    new.start_again();
    for table in [1, 2] {
        let mut ann = new.visit(table, Some(ANN), Purpose::Enter).await;
        let view = ann.view_where(|_| true).await;
        let game = ann.act(&view, a_move("b4")).await.game;
        assert_eq!((game.moves.len(), game.outcome), (3, None));
        assert!((240_000..=300_000).contains(&game.time_left[0]));
    }
}

#[tokio::test]
async fn restoring_keeps_later_moves_and_mends_a_damaged_table() {
    let mut server = Server::start(&[]);
    let [mut ann, _bob] = server.begin(1, "").await;
    server.begin(2, "").await;
    server.run("backup --data data copy").unwrap();
    ann.act(&server.watch(1).await, a_move("b4")).await;
    server.refuses("restore --data data copy", "stop that first");
    server.stop();
    let damage = "UPDATE tables SET state = 'rubbish' WHERE id = 2";
    server.database().execute(damage, []).unwrap();

    let said = server.run("restore --data data copy copy").unwrap();
    assert!(said.starts_with("Tables restored: 1. There already: 3."));
    server.start_again();
    assert_eq!(server.watch(1).await.game.moves.len(), 3);
    assert_eq!(server.watch(2).await.game.moves.len(), 2);
}

#[tokio::test]
async fn a_wrong_file_is_refused_by_name_and_nothing_changes() {
    let mut server = Server::start(&[]);
    server.begin(1, "").await;
    server.run("backup --data data copy").unwrap();
    server.run("backup --data data copy").unwrap();
    let copy = fs::read(server.path("copy")).unwrap();
    fs::write(server.path("cut"), &copy[..copy.len() / 2]).unwrap();
    fs::write(server.path("notes"), "Tuesdays at eight").unwrap();
    fs::write(server.path("empty"), "").unwrap();

    server.refuses("backup --data data notes", "is no backup");
    server.refuses("backup --data data data/merels.sqlite", "own database");
    server.refuses("backup --data typo copy", "cannot read typo");
    assert_eq!(fs::read(server.path("copy")).unwrap(), copy);

    server.kill();
    fs::remove_dir_all(server.path("data")).unwrap();
    for file in ["cut", "notes", "empty", "missing"] {
        let cause = format!("cannot restore {file}");
        server.refuses(&format!("restore --data data copy {file}"), &cause);
        assert_eq!(server.files(), [""; 0]);
    }
    server.start_again();
    let mut socket = server.visit(1, None, Purpose::Enter).await;
    assert_eq!(socket.refusal().await, Refusal::NoSuchTable);
}

#[test]
fn the_databases_of_the_last_release_are_restored_whole() {
    let server = new_machine();
    write_version_1(&server.path("old"));
    server.run("restore --data data old/merels.sqlite").unwrap();
    let ids = "SELECT CAST(id AS TEXT) FROM tables ORDER BY id";
    assert_eq!(column::<String>(&server.database(), ids), recorded(ids));
    assert_ne!(recorded(ids), [""; 0]);
}

#[test]
fn a_database_is_backed_up_before_it_is_migrated() {
    let mut server = new_machine();
    write_version_1(&server.path("data"));
    server.start_again();
    server.stop();
    assert_eq!(
        server.files(),
        ["backup-of-version-1.sqlite", "merels.sqlite"]
    );
    let copy = Connection::open(server.path("data/backup-of-version-1.sqlite")).unwrap();
    assert_eq!(column::<u32>(&copy, "PRAGMA user_version"), [1]);
    let states = "SELECT state FROM tables ORDER BY id";
    assert_eq!(column::<String>(&copy, states), recorded(states));
}
