//! A player's feed, and their seats on another device.

use std::io::{Read, Write};

use futures_util::StreamExt;
use merels_engine::Side;
use merels_live::{
    Action, FeedReply, FeedRequest, Offer, PlayerRequest, Purpose, Refusal, Reply, Secret, TableId,
    TableView,
};

use crate::support::{ANN, BOB, Server, Socket, a_move};

const TABLET: Secret = Secret(0x7ab1e7);
const CODE: Secret = Secret(0xc0de);

pub struct Feed {
    socket: Socket,
    through: u64,
    /// All that the server has said.
    heard: String,
}

impl Feed {
    pub async fn open(server: &Server, secret: Secret, since: u64) -> Self {
        let address = format!("ws://{}/feed", server.address);
        let mut socket = Socket(tokio_tungstenite::connect_async(address).await.unwrap().0);
        socket
            .send(FeedRequest::Hello { secret, since }.text())
            .await;
        Self {
            socket,
            through: since,
            heard: String::new(),
        }
    }

    /// The tables that are told of before the next mark.
    pub async fn news(&mut self) -> Vec<TableView> {
        let mut views = Vec::new();
        loop {
            let message = self.socket.0.next().await.unwrap().unwrap();
            self.heard += message.to_text().unwrap();
            match FeedReply::read(message.to_text().unwrap()) {
                FeedReply::Table(Reply::Table { view, .. }) => views.push(*view),
                FeedReply::Table(Reply::Refused(why)) => panic!("refused: {why:?}"),
                FeedReply::Through(mark) => {
                    self.through = mark;
                    return views;
                }
                _ => {}
            }
        }
    }
}

/// The whole response.
pub fn post(server: &Server, request: &PlayerRequest, header: &str) -> String {
    let (mut stream, body) = (
        std::net::TcpStream::connect(&server.address).unwrap(),
        request.text(),
    );
    let head = format!("POST /player HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{header}");
    write!(stream, "{head}Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

async fn side_at(server: &Server, table: u64, secret: Secret) -> Option<Side> {
    let mut socket = server.visit(table, Some(secret), Purpose::Peek).await;
    socket.view_where(|_| true).await.game.setup.own_side()
}

#[tokio::test]
async fn one_feed_tells_of_all_of_a_players_tables_and_of_nobody_elses() {
    let server = Server::start(&[]);
    let (_first, [mut ann, _bob]) = (server.begin(1, "").await, server.begin(2, "").await);
    let mut feed = Feed::open(&server, BOB, 0).await;
    let tables = feed.news().await;
    let seats = tables.iter().map(|it| it.game.setup.live().unwrap());
    let seats = Vec::from_iter(seats.map(|it| (it.table, it.own_side)));
    assert_eq!(seats, [(1, Some(Side::Black)), (2, Some(Side::Black))]);
    ann.act(&tables[1], a_move("b4")).await;
    assert_eq!(feed.news().await[0].game.moves.len(), 3);

    let (table, turn) = (TableId(1), tables[0].game.turn());
    let resign = FeedRequest::Act {
        number: 1,
        table,
        turn,
        action: Action::Resign,
    };
    let mut stranger = Feed::open(&server, TABLET, 0).await;
    stranger.socket.send(resign.text()).await;
    assert_eq!(
        (stranger.news().await, stranger.news().await),
        (vec![], vec![])
    );
    feed.socket.send(resign.text()).await;
    assert_eq!(
        feed.news().await[0].game.outcome.unwrap().winner,
        Some(Side::White)
    );
    assert!(!feed.heard.contains("key") && !feed.heard.contains(&ANN.reveal()));
}

#[tokio::test]
async fn a_device_that_was_away_is_told_every_game_of_a_table_once_and_in_order() {
    let mut server = Server::start(&[]);
    let [mut ann, mut bob] = server.begin(1, "").await;
    let mut feed = Feed::open(&server, ANN, 0).await;
    let view = feed.news().await.remove(0);
    let view = bob.act(&view, Action::Resign).await;
    let view = bob.act(&view, Action::Offer(Offer::Rematch)).await;
    let view = ann.act(&view, Action::Offer(Offer::Rematch)).await;
    bob.act(&view, a_move("a1")).await;
    server.kill();
    server.start_again();

    let mut feed = Feed::open(&server, ANN, feed.through).await;
    let state = |it: TableView| {
        (
            it.game.setup.own_side().unwrap(),
            it.game.moves.len(),
            it.game.outcome.is_some(),
        )
    };
    let (first, second) = ((Side::White, 2, true), (Side::Black, 1, false));
    assert_eq!(
        Vec::from_iter(feed.news().await.into_iter().map(state)),
        [first, second]
    );
    let mut feed = Feed::open(&server, ANN, feed.through).await;
    assert_eq!(
        Vec::from_iter(feed.news().await.into_iter().map(state)),
        [second]
    );
}

#[tokio::test]
async fn a_code_gives_the_seats_to_one_device_once_and_none_back() {
    let server = Server::start(&[]);
    let _players = server.begin(1, "").await;
    let mut own = server
        .visit(2, Some(TABLET), crate::support::create(""))
        .await;
    own.view_where(|_| true).await;
    let take = |secret| PlayerRequest {
        take_over: Some(CODE),
        ..PlayerRequest::new(secret)
    };
    assert!(post(&server, &take(TABLET), "").contains("404"));
    post(
        &server,
        &PlayerRequest {
            hand_over: Some(CODE),
            ..PlayerRequest::new(BOB)
        },
        "",
    );
    let answer = post(&server, &take(TABLET), "");
    assert!(answer.ends_with("gained=true") && !answer.contains(&BOB.reveal()));
    assert!(post(&server, &take(Secret(8)), "").contains("404"));
    for (table, secret, side) in [
        (1, TABLET, Some(Side::Black)),
        (1, BOB, Some(Side::Black)),
        (1, Secret(8), None),
        (2, BOB, None),
    ] {
        assert_eq!(side_at(&server, table, secret).await, side);
    }
    assert_eq!(Feed::open(&server, TABLET, 0).await.news().await.len(), 2);
}

#[tokio::test]
async fn a_browser_that_kept_only_its_cookie_gets_its_seats_back_but_not_for_a_foreign_page() {
    let server = Server::start(&[]);
    let _players = server.begin(1, "").await;
    let answer = post(
        &server,
        &PlayerRequest::new(ANN),
        "Origin: https://test\r\n",
    );
    let cookie = answer
        .lines()
        .find_map(|line| line.strip_prefix("set-cookie: "))
        .unwrap();
    assert!(cookie.ends_with("; HttpOnly; Max-Age=34560000; SameSite=Strict; Secure"));
    let cookie = format!("Cookie: other=1; {}\r\n", cookie.split(';').next().unwrap());

    let foreign = format!("{cookie}Origin: https://other.example\r\n");
    assert!(post(&server, &PlayerRequest::new(TABLET), &foreign).contains("403"));
    assert_eq!(side_at(&server, 1, TABLET).await, None);
    assert!(post(&server, &PlayerRequest::new(TABLET), &cookie).ends_with("gained=true"));
    assert_eq!(side_at(&server, 1, TABLET).await, Some(Side::White));
}

#[tokio::test]
async fn an_address_at_its_limit_has_room_for_a_few_feeds_of_whoever_is_playing() {
    let server = Server::start(&["--max-sockets-per-address=2"]);
    let _players = server.begin(1, "").await;
    let mut feeds = Vec::new();
    for _ in 0..8 {
        let mut feed = Feed::open(&server, ANN, 0).await;
        assert_eq!(feed.news().await.len(), 1);
        feeds.push(feed);
    }
    for secret in [ANN, TABLET] {
        let mut feed = Feed::open(&server, secret, 0).await;
        assert_eq!(feed.socket.refusal().await, Refusal::TooManySockets);
    }
}
