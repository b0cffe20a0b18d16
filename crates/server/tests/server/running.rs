//! Serving the site, refereeing, stopping and starting.

use std::process::Command;
use std::time::Duration;

use merels_engine::Reason;
use merels_live::{Presence, Purpose, Refusal, Secret};

use crate::support::{ANN, BOB, Server, a_move, command, create};

#[test]
fn the_site_is_compressed_and_only_a_file_with_a_checksum_is_cached_for_ever() {
    let server = Server::start(&[]);
    let folder = server.folder.path();
    std::fs::write(folder.join("site/app-0123456789ab.wasm"), [0; 1000]).unwrap();
    std::fs::write(folder.join("beside"), "private").unwrap();
    for (path, expected) in [
        (
            "/",
            &["200 ok", "text/html", "no-cache", "content-encoding: gzip"][..],
        ),
        (
            "/app-0123456789ab.wasm",
            &[
                "application/wasm",
                "immutable",
                "content-encoding: gzip",
                "access-control-allow-origin: *",
            ],
        ),
        ("/gone-0123456789ab.js", &["404", "no-cache"]),
        ("/../beside", &["404"]),
        ("/health", &["200 ok", "\r\n\r\nok"]),
    ] {
        let response = server.get(path);
        assert!(
            expected.iter().all(|part| response.contains(part)),
            "{path}: {response}"
        );
    }
}

#[tokio::test]
async fn nobody_moves_for_another_and_no_secret_is_logged_or_stored() {
    let mut server = Server::start(&[]);
    let [_ann, mut bob] = server.begin(1, "").await;
    for (secret, purpose) in [
        (None, Purpose::Enter),
        (Some(Secret(5)), Purpose::Join("Eve".into())),
        (Some(Secret(6)), create("")),
    ] {
        let mut eve = server.visit(1, secret, purpose).await;
        let seen = eve.view_where(|_| true).await;
        assert_eq!(seen.game.setup.own_side(), None);
        assert_eq!(eve.act(&seen, a_move("b4")).await.game, seen.game);
        assert_eq!(bob.act(&seen, a_move("b4")).await.revision, seen.revision);
    }
    server.kill();
    let files = std::fs::read_dir(server.folder.path().join("data")).unwrap();
    let stored: Vec<u8> = files
        .flat_map(|file| std::fs::read(file.unwrap().path()).unwrap())
        .collect();
    let written = server.log() + &String::from_utf8_lossy(&stored);
    assert!(written.contains("d6,f4") && written.contains(r#""message":"table opened""#));
    for secret in [ANN, BOB] {
        assert!(!written.contains(&secret.reveal()) && !written.contains(&secret.0.to_string()));
    }
}

#[tokio::test]
async fn a_peek_is_no_presence_and_a_flag_falls_with_nobody_asking() {
    let server = Server::start(&[]);
    let [mut ann, bob] = server.begin(1, "minutes=0.05").await;
    drop(bob);
    let _peeking = server.visit(1, Some(BOB), Purpose::Peek).await;
    let view = ann.view_where(|view| view.game.outcome.is_some()).await;
    assert_eq!(view.game.outcome.unwrap().reason, Reason::Time);
    assert_eq!(view.presence, [Presence::Here, Presence::Away]);
}

#[tokio::test]
async fn time_while_the_server_is_down_is_charged_to_nobody() {
    let mut server = Server::start(&[]);
    let _sockets = server.begin(1, "minutes=0.05").await;
    server.kill();
    // Longer than the whole clock.
    tokio::time::sleep(Duration::from_secs(4)).await;
    server.start_again();
    let game = server
        .visit(1, Some(ANN), Purpose::Enter)
        .await
        .view_where(|_| true)
        .await
        .game;
    assert_eq!((game.moves.len(), game.outcome), (2, None));
}

#[tokio::test]
async fn it_stops_cleanly_and_old_games_are_gone_when_it_starts_again() {
    let mut server = Server::start(&[]);
    let ([mut ann, _bob], _others) = (server.begin(1, "").await, server.begin(2, "").await);
    Command::new("sh")
        .args(["-c", &format!("kill {}", server.process.id())])
        .status()
        .unwrap();
    while ann.reply().await.is_some() {}
    assert!(server.process.wait().unwrap().success());
    assert!(server.log().contains(r#""message":"stopped""#));

    let database =
        rusqlite::Connection::open(server.folder.path().join("data/merels.sqlite")).unwrap();
    database
        .execute("UPDATE tables SET expires_on = expires_on - 89 - id", [])
        .unwrap();
    drop(database);
    server.start_again();
    assert_eq!(
        server.visit(2, None, Purpose::Enter).await.refusal().await,
        Refusal::NoSuchTable
    );
    server
        .visit(1, None, Purpose::Enter)
        .await
        .view_where(|view| view.game.moves.len() == 2)
        .await;
}

#[test]
fn a_database_that_is_in_use_or_newer_is_refused_by_name() {
    let mut server = Server::start(&[]);
    let complaint = |server: &Server| {
        String::from_utf8(
            command(&server.folder, "127.0.0.1:0")
                .output()
                .unwrap()
                .stderr,
        )
        .unwrap()
    };
    assert!(complaint(&server).contains("another server is using it"));
    server.kill();
    let database =
        rusqlite::Connection::open(server.folder.path().join("data/merels.sqlite")).unwrap();
    database.pragma_update(None, "user_version", 3).unwrap();
    drop(database);
    assert!(complaint(&server).contains("a newer merels-server"));
}
