//! Whose time it is when the server fails, and when nobody is there.

use std::time::Duration;

use merels_engine::{Outcome, Reason, Side};
use merels_live::{Action, Presence, Purpose, Refusal};
use tokio::time::{sleep, timeout};

use crate::players::Feed;
use crate::support::{ANN, BOB, Server, Socket, a_move};

/// Six seconds.
const CLOCK: &str = "minutes=0.1";
const LONGER_THAN_THE_CLOCK: Duration = Duration::from_secs(8);

/// Ann, who is to move, comes back after Bob and makes her move.
async fn assert_ann_plays_on(server: &Server) {
    let mut bob = server.visit(1, Some(BOB), Purpose::Enter).await;
    let view = bob.view_where(|_| true).await;
    assert!(view.is_held && view.game.outcome.is_none());
    let mut ann = server.visit(1, Some(ANN), Purpose::Enter).await;
    let game = ann.act(&view, a_move("b4")).await.game;
    assert_eq!((game.moves.len(), game.outcome), (3, None));
}

#[tokio::test]
async fn a_stalled_process_costs_no_time() {
    let server = Server::start(&[]);
    let players = server.begin(1, CLOCK).await;
    server.signal("STOP");
    for mut socket in players {
        socket.0.close(None).await.unwrap();
    }
    sleep(LONGER_THAN_THE_CLOCK).await;
    server.signal("CONT");
    server.wait_until_it_stores().await;
    assert_ann_plays_on(&server).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_costs_no_time_and_both_players_are_told() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = server.begin(1, CLOCK).await;
    let view = ann.view_where(|it| it.game.moves.len() == 2).await;
    server.set_disk_full(true);
    let (number, turn, action) = (1, view.game.turn(), a_move("b4"));
    ann.send(
        merels_live::Request::Act {
            number,
            turn,
            action,
        }
        .text(),
    )
    .await;
    assert_eq!(ann.refusal().await, Refusal::Unavailable);
    bob.view_where(|it| it.is_held).await;
    sleep(LONGER_THAN_THE_CLOCK).await;
    server.set_disk_full(false);
    server.wait_until_it_stores().await;
    assert_ann_plays_on(&server).await;
}

#[tokio::test]
async fn a_cut_that_reaches_everyone_costs_no_time_whether_it_breaks_the_lines_or_silences_them() {
    let cut = async |keeps_lines: bool| {
        let server = Server::start(&[]);
        let _silent = Some(server.begin(1, CLOCK).await).filter(|_| keeps_lines);
        sleep(LONGER_THAN_THE_CLOCK).await;
        assert_ann_plays_on(&server).await;
    };
    tokio::join!(cut(false), cut(true));
}

async fn answer_beats_until_the_end(socket: &mut Socket) -> Option<Outcome> {
    socket
        .view_where(|it| it.game.outcome.is_some())
        .await
        .game
        .outcome
}

#[tokio::test]
async fn dropping_ones_own_line_stops_no_clock() {
    let server = Server::start(&[]);
    let [ann, mut bob] = server.begin(1, "minutes=0.05").await;
    drop(ann);
    let outcome = answer_beats_until_the_end(&mut bob).await;
    assert_eq!(outcome, Some(Outcome::win(Side::Black, Reason::Time)));
}

#[tokio::test]
async fn a_flag_falls_with_nobody_at_the_table_and_frees_its_address() {
    let server = Server::start(&["--max-games-per-address=1"]);
    for mut socket in server.begin(1, "minutes=0.02").await {
        socket.0.close(None).await.unwrap();
        while socket.reply().await.is_some() {}
    }
    // A feed only reads what is stored.
    let mut feed = Feed::open(&server, BOB, 0).await;
    let flagged = async { while !feed.news().await.iter().any(|it| it.game.outcome.is_some()) {} };
    timeout(Duration::from_secs(120), flagged).await.unwrap();
    server.begin(2, "").await;
}

#[tokio::test]
async fn a_player_who_stays_away_can_be_claimed_against_except_on_a_home_network() {
    let claim = async |flags: &[&str], seconds| {
        let server = Server::start(flags);
        let [ann, mut bob] = server.begin(1, "minutes=10").await;
        drop(ann);
        let view = bob.view_where(|it| it.presence[0] == Presence::Away).await;
        let gone = bob.view_where(|it| it.presence[0] == Presence::Gone);
        let is_gone = timeout(Duration::from_secs(seconds), gone).await.is_ok();
        let outcome = bob.act(&view, Action::Claim).await.game.outcome;
        (is_gone, outcome.and_then(|it| it.winner))
    };
    let (abroad, at_home) = tokio::join!(claim(&[], 300), claim(&["--lan"], 33));
    assert_eq!(abroad, (true, Some(Side::Black)));
    assert_eq!(at_home, (false, None));
}
