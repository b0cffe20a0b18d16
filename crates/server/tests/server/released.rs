//! The tables that each release's server stored, as `scripts/record-storage` left them in `tests/release`.
//! The messages are spelled out, since the release's pages and other people's programs speak that text.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use futures_util::StreamExt;
use merels_live::PlayerRequest;

use crate::players::{Feed, post};
use crate::support::{ANN, Server, Socket};

/// Fields of the table and of its game that differ from one answer to the next.
const PASSING: [&str; 5] = ["white", "black", "game.left", "game.v", "game.sum"];
/// A running clock may lose this much while the test runs.
const CLOCK_SLACK_MS: u64 = 120_000;

/// An answer's fields, still escaped. Those of its game begin with `game.`.
type Answer = BTreeMap<String, String>;

fn fields(text: &str) -> Answer {
    let mut fields = Answer::new();
    for (name, value) in text.split('&').filter_map(|pair| pair.split_once('=')) {
        if name == "game" {
            let game = value.split("%26").filter_map(|pair| pair.split_once("%3D"));
            fields.extend(game.map(|(name, value)| (format!("game.{name}"), value.to_owned())));
        } else {
            fields.insert(name.to_owned(), value.to_owned());
        }
    }
    fields
}

/// A line of `seats.tsv`.
struct Seat {
    table: String,
    side: String,
    id: u64,
    secret: String,
    answer: Answer,
}

/// Today's server, started on a release's database.
struct Upgraded {
    server: Server,
    seats: Vec<Seat>,
}

fn releases() -> Vec<PathBuf> {
    let all = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/release")).unwrap();
    let folders = all.map(|entry| entry.unwrap().path());
    // The first release had no server.
    let releases = Vec::from_iter(folders.filter(|folder| !folder.ends_with("a1554c8")));
    assert!(!releases.is_empty());
    releases
}

impl Upgraded {
    fn from(release: &Path) -> Self {
        let read = |name| fs::read_to_string(release.join(name)).unwrap();
        let mut server = Server::start(&[]);
        server.kill();
        let data = server.folder.path().join("data");
        fs::remove_dir_all(&data).unwrap();
        fs::create_dir(&data).unwrap();
        let database = rusqlite::Connection::open(data.join("merels.sqlite")).unwrap();
        database.execute_batch(&read("server.sql")).unwrap();
        // However old the recording is, its tables last until tomorrow.
        let renew = "UPDATE tables SET expires_on = unixepoch() / 86400 + 1";
        database.execute(renew, []).unwrap();
        drop(database);
        server.start_again();

        let seat = |line: &str| {
            let cells = Vec::from_iter(line.split('\t'));
            Seat {
                table: cells[0].to_owned(),
                side: cells[1].to_owned(),
                id: u64::from_str_radix(cells[2], 16).unwrap(),
                secret: cells[3].to_owned(),
                answer: fields(cells[4]),
            }
        };
        let seats = read("seats.tsv").lines().skip(1).map(seat).collect();
        Self { server, seats }
    }

    fn seat(&self, table: &str, side: &str) -> &Seat {
        let is_it = |seat: &&Seat| seat.table == table && seat.side == side;
        self.seats.iter().find(is_it).unwrap()
    }

    async fn hello(&self, id: u64, text: String) -> Player {
        let mut socket = self.server.connect(id, &[]).await.unwrap();
        socket.send(text).await;
        let seen = answer_with(&mut socket, "revision").await;
        Player { socket, seen }
    }

    async fn sit(&self, table: &str, side: &str) -> Player {
        let Seat { id, secret, .. } = self.seat(table, side);
        self.hello(*id, format!("v=1&secret={secret}")).await
    }
}

async fn answer_with(socket: &mut Socket, field: &str) -> Answer {
    let wanted = async {
        loop {
            let message = socket.0.next().await.unwrap().unwrap();
            let answer = fields(message.to_text().unwrap());
            assert_eq!(answer.get("refused"), None);
            if answer.contains_key(field) {
                return answer;
            }
        }
    };
    let answer = tokio::time::timeout(Duration::from_secs(30), wanted).await;
    answer.expect("the server answers")
}

struct Player {
    socket: Socket,
    seen: Answer,
}

impl Player {
    /// Acts at the turn that it saw last.
    async fn act(&mut self, action: &str) -> &Answer {
        let game = &self.seen["game.id"];
        let take_backs = self.seen["game.live"].split(',').next().unwrap();
        let moves = self.seen.get("game.moves");
        let ply = moves.map_or(0, |moves| moves.split_terminator(',').count());
        let turn = format!("game={game}&take-backs={take_backs}&ply={ply}");
        self.socket.send(format!("act=1&{turn}&{action}")).await;
        self.seen = answer_with(&mut self.socket, "done").await;
        &self.seen
    }
}

fn clocks(answer: &Answer) -> Vec<u64> {
    let left = answer.get("game.left").into_iter();
    let times = left.flat_map(|left| left.split(','));
    times.map(|ms| ms.parse().unwrap()).collect()
}

#[tokio::test]
async fn each_seat_is_told_all_that_the_release_told_it() {
    for release in releases() {
        let upgraded = Upgraded::from(&release);
        for seat in &upgraded.seats {
            let hello = format!("v=1&secret={}&peek=on", seat.secret);
            let now = upgraded.hello(seat.id, hello).await.seen;
            for (name, value) in &seat.answer {
                if !PASSING.contains(&name.as_str()) {
                    assert_eq!(now.get(name), Some(value), "{name} of {}", seat.table);
                }
            }
            let (old, new) = (clocks(&seat.answer), clocks(&now));
            assert_eq!(old.len(), new.len());
            for (old, new) in old.into_iter().zip(new) {
                assert!((old - CLOCK_SLACK_MS..=old).contains(&new), "{old}, {new}");
            }
        }
    }
}

#[tokio::test]
async fn a_waiting_table_is_joined_and_played_at() {
    for release in releases() {
        let upgraded = Upgraded::from(&release);
        let hello = format!("v=1&secret={}&join=Gus", "5".repeat(32));
        let id = upgraded.seat("waiting", "black").id;
        let mut guest = upgraded.hello(id, hello).await;
        guest.act("move=d6&clock=0").await;
        let mut host = upgraded.sit("waiting", "black").await;
        let table = host.act("move=f4&clock=0").await;
        assert_eq!(table["game.moves"], "d6,f4");
        assert_eq!(table["game.white"], "Gus");
    }
}

#[tokio::test]
async fn a_running_game_goes_on_and_its_offer_stands() {
    for release in releases() {
        let upgraded = Upgraded::from(&release);
        let mut white = upgraded.sit("running", "white").await;
        let number = &upgraded.seat("running", "white").answer["offer-number"];
        let table = white.act(&format!("decline={number}")).await;
        assert_eq!(table["offer-declined"], "true");
        let (moves, clock) = (table["game.moves"].clone(), clocks(table)[0]);
        white.act(&format!("move=g7&clock={clock}")).await;

        let mut black = upgraded.sit("running", "black").await;
        let table = black.act("resign=on").await;
        assert_eq!(table["game.moves"], format!("{moves},g7"));
        assert_eq!(table["game.result"], "1-0");
    }
}

#[tokio::test]
async fn a_finished_game_leads_to_the_next_of_its_match() {
    for release in releases() {
        let upgraded = Upgraded::from(&release);
        let mut loser = upgraded.sit("finished", "white").await;
        let number = &loser.act("offer=rematch").await["offer-number"];
        let mut winner = upgraded.sit("finished", "black").await;
        let table = winner.act(&format!("accept={number}")).await;
        assert_eq!(table["game.you"], "white");
        assert_eq!(table["game.score"], "1,0,0");
        assert_eq!(table["game.games"], "3");
    }
}

#[tokio::test]
async fn the_seats_of_a_release_carry_over_to_one_player() {
    for release in releases() {
        let upgraded = Upgraded::from(&release);
        let seats = [
            ("waiting", "black"),
            ("running", "black"),
            ("finished", "white"),
        ];
        let seats = seats.map(|(table, side)| upgraded.seat(table, side));
        let adopt = seats
            .iter()
            .map(|seat| seat.secret.parse().unwrap())
            .collect();
        let answer = post(
            &upgraded.server,
            &PlayerRequest {
                adopt,
                ..PlayerRequest::new(ANN)
            },
            "",
        );
        assert!(answer.ends_with("gained=true"));
        assert_eq!(
            Feed::open(&upgraded.server, ANN, 0)
                .await
                .news()
                .await
                .len(),
            3
        );
        for seat in seats {
            let hello = format!("v=1&secret={}", ANN.reveal());
            assert_eq!(
                upgraded.hello(seat.id, hello).await.seen["game.you"],
                seat.side
            );
        }
    }
}
