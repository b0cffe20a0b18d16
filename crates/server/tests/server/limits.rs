//! Each limit, and its refusal.

use merels_live::{Action, Hello, Purpose, Refusal, Request};
use tokio_tungstenite::tungstenite::Error;

use crate::support::{ANN, Server, Socket, create};

#[tokio::test]
async fn only_pages_of_this_host_or_an_allowed_one_connect() {
    let server = Server::start(&["--allow-origin", "https://friend.example/"]);
    for origin in [
        &format!("http://{}", server.address),
        "https://friend.example",
    ] {
        assert!(server.connect(1, &[("origin", origin)]).await.is_ok());
    }
    for origin in ["https://friend.example.org", "http://127.0.0.1:1", "null"] {
        let refused = server.connect(1, &[("origin", origin)]).await.err();
        assert!(
            matches!(refused, Some(Error::Http(response)) if response.status() == 403),
            "{origin}"
        );
    }
}

#[tokio::test]
async fn a_message_that_is_too_large_too_old_or_too_fast_closes_its_socket_with_the_reason() {
    let server = Server::start(&[]);
    for (text, why) in [
        ("x".repeat(5000), Refusal::TooLarge),
        ("v=0".into(), Refusal::OldPage),
        ("beat=1".into(), Refusal::Unreadable),
    ] {
        let mut socket = server.connect(1, &[]).await.unwrap();
        socket.send(text).await;
        assert_eq!(socket.refusal().await, why);
        assert!(socket.reply().await.is_none());
    }
    let [mut ann, _bob] = server.begin(1, "").await;
    for _ in 0..200 {
        ann.send(Request::Beat(u64::MAX).text()).await;
    }
    assert_eq!(ann.refusal().await, Refusal::TooFast);
}

/// Opens a table as a visitor behind a proxy.
async fn open_from(server: &Server, address: &str, table: u64) -> Socket {
    let mut socket = server
        .connect(table, &[("x-forwarded-for", address)])
        .await
        .unwrap();
    let (secret, purpose) = (Some(ANN), create(""));
    socket
        .send(Request::Hello(Hello { secret, purpose }).text())
        .await;
    socket
}

#[tokio::test]
async fn sockets_and_games_are_counted_for_each_visitor_behind_a_proxy_and_in_all() {
    for (kind, why) in [
        ("sockets", Refusal::TooManySockets),
        ("games", Refusal::TooManyGames),
    ] {
        let server = Server::start(&[
            &format!("--max-{kind}=2"),
            &format!("--max-{kind}-per-address=1"),
        ]);
        let mut first = open_from(&server, "192.0.2.1", 1).await;
        let view = first.view_where(|_| true).await;
        assert_eq!(
            open_from(&server, "192.0.2.9, 192.0.2.1", 2)
                .await
                .refusal()
                .await,
            why
        );
        let mut second = open_from(&server, "192.0.2.2", 3).await;
        second.view_where(|_| true).await;
        assert_eq!(
            open_from(&server, "192.0.2.3", 4).await.refusal().await,
            Refusal::Full
        );

        first.act(&view, Action::Resign).await;
        first.0.close(None).await.unwrap();
        while first.reply().await.is_some() {}
        open_from(&server, "192.0.2.1", 5)
            .await
            .view_where(|_| true)
            .await;
    }
}

#[tokio::test]
async fn a_full_gallery_keeps_out_watchers_and_no_player() {
    let server = Server::start(&["--max-sockets-per-table=2"]);
    let _players = server.begin(1, "").await;
    assert_eq!(
        server.visit(1, None, Purpose::Enter).await.refusal().await,
        Refusal::Full
    );
    server
        .visit(1, Some(ANN), Purpose::Enter)
        .await
        .view_where(|_| true)
        .await;
}

#[tokio::test]
async fn an_address_at_its_limit_keeps_out_watchers_and_no_seated_player() {
    let server = Server::start(&["--max-sockets-per-address=2"]);
    let _players = server.begin(1, "").await;
    for (secret, purpose) in [(None, Purpose::Enter), (Some(ANN), Purpose::Peek)] {
        assert_eq!(
            server.visit(1, secret, purpose).await.refusal().await,
            Refusal::TooManySockets
        );
    }
    let mut reloaded = server.visit(1, Some(ANN), Purpose::Enter).await;
    reloaded
        .view_where(|view| view.game.setup.own_side().is_some())
        .await;
}
