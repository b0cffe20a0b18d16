//! The data folder: stopping, losing it, damage, and deleting from it.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use merels_live::{Action, Offer, Purpose, Refusal, TableId, TableView};
use rusqlite::Connection;

use crate::http::{eventually, get};
use crate::support::{BOB, Server};

const PROGRAM: &str = env!("CARGO_BIN_EXE_merels-server");

impl Server {
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// With SIGTERM.
    pub fn stop(&mut self) {
        let kill = format!("kill {}", self.process.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(self.process.wait().unwrap().success(), "{}", self.log());
    }

    /// Runs the program once more in this server's folder, and gives what it printed or complained of.
    pub fn run(&self, arguments: &str) -> Result<String, String> {
        let mut command = Command::new(PROGRAM);
        command.current_dir(&self.folder).args(arguments.split(' '));
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.success().then(|| text(output.stdout))).ok_or(text(output.stderr))
    }

    #[track_caller]
    pub fn refuses(&self, arguments: &str, cause: &str) {
        let complaint = self.run(arguments).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }

    pub async fn watch(&self, table: u64) -> TableView {
        let mut socket = self.visit(table, None, Purpose::Enter).await;
        socket.view_where(|_| true).await
    }

    /// A game that Bob resigns, and a rematch.
    pub async fn play_twice(&self, table: u64, query: &str) {
        let [mut ann, mut bob] = self.begin(table, query).await;
        let view = bob.act(&self.watch(table).await, Action::Resign).await;
        let view = bob.act(&view, Action::Offer(Offer::Rematch)).await;
        let view = ann.act(&view, Action::Accept(view.offers[0].number)).await;
        assert!(view.game.moves.is_empty());
    }

    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("data")).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<_> = names.collect();
        names.sort();
        names
    }

    pub fn database(&self) -> Connection {
        Connection::open(self.path("data/merels.sqlite")).unwrap()
    }

    fn stores(&self, text: &str) -> bool {
        assert_eq!(self.files(), ["merels.sqlite"]);
        String::from_utf8_lossy(&fs::read(self.path("data/merels.sqlite")).unwrap()).contains(text)
    }

    fn health(&self) -> u16 {
        get(&self.address, "/health", &[]).status
    }
}

#[tokio::test]
async fn a_clean_stop_leaves_one_whole_file_and_no_invitation_in_the_log() {
    let mut server = Server::start(&[]);
    let (played, unknown) = (0x7ab1_e5ec_2e70_0001, 0x7ab1_e5ec_2e70_0002);
    server.play_twice(played, "").await;
    let mut lost = server.visit(unknown, None, Purpose::Enter).await;
    assert_eq!(lost.refusal().await, Refusal::NoSuchTable);
    let foreign = [("origin", "https://elsewhere.test")];
    assert!(server.connect(played, &foreign).await.is_err());
    let _still_open = server.visit(played, Some(BOB), Purpose::Enter).await;
    server.stop();
    assert!(server.stores("d6,f4"));

    let log = server.log();
    for event in [
        "table opened",
        "game ended",
        "no-such-table",
        "refused an origin",
    ] {
        assert!(log.contains(event), "{event}");
    }
    for id in [played, unknown] {
        assert!(!log.contains(&TableId(id).to_string()) && !log.contains(&id.to_string()));
    }
}

#[tokio::test]
async fn a_lost_database_fails_the_health_check_and_is_not_replaced_in_silence() {
    let mut server = Server::start(&[]);
    assert!(server.log().contains("starting a new one"));
    server.begin(1, "").await;
    assert_eq!(server.health(), 200);
    fs::remove_file(server.path("data/merels.sqlite")).unwrap();
    assert_eq!(server.health(), 503);
    server.kill();
    server.refuses("--site site --data data", "is missing or empty");

    fs::remove_dir_all(server.path("data")).unwrap();
    server.start_again();
    assert_eq!(server.health(), 200);
    fs::remove_dir_all(server.path("data")).unwrap();
    assert_eq!(server.health(), 503);
}

#[tokio::test]
async fn a_damaged_game_fails_the_health_check_until_it_is_deleted() {
    let mut server = Server::start(&[]);
    server.begin(1, "").await;
    server.begin(2, "").await;
    let damage = "UPDATE tables SET state = 'rubbish' WHERE id = 1";
    server.database().execute(damage, []).unwrap();
    eventually("a failed check", || (server.health() == 503).then_some(()));
    assert!(server.log().contains("damaged games: 1"));

    server.stop();
    server.run("delete --data data --damaged").unwrap();
    server.start_again();
    assert_eq!(server.health(), 200);
    assert_eq!(server.watch(2).await.game.moves.len(), 2);
}

#[test]
fn a_folder_that_cannot_be_written_is_not_called_in_use_or_damaged() {
    const NOBODY: u32 = 65534;
    let mut server = Server::start(&[]);
    server.stop();
    let allow =
        |name, mode| fs::set_permissions(server.path(name), PermissionsExt::from_mode(mode));
    allow(".", 0o755).unwrap();
    allow("data", 0o555).unwrap();
    let mut command = Command::new(PROGRAM);
    // Root may write anywhere, and nobody else may be able to reach the program where it is.
    if fs::metadata(server.path("data")).unwrap().uid() == 0 {
        let copy = Command::new("cp")
            .arg(PROGRAM)
            .arg(server.path("program"))
            .status();
        assert!(copy.unwrap().success());
        command = Command::new(server.path("program"));
        command.uid(NOBODY).gid(NOBODY);
    }
    command.args(["--site", "site", "--data", "data"]);
    let output = command.current_dir(&server.folder).output().unwrap();
    allow("data", 0o755).unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(complaint.contains("cannot write there"), "{complaint}");
}

#[tokio::test]
async fn a_deleted_table_or_name_leaves_no_trace_and_takes_nothing_else() {
    let mut server = Server::start(&[]);
    server.play_twice(1, "white=Rudeness").await;
    server.play_twice(2, "white=Spammer").await;
    server.refuses("delete --data data --name Rudeness", "stop that first");
    server.stop();
    assert!(server.stores("Rudeness") && server.stores("Spammer"));
    server.refuses("delete --data data --name Rude", "no player has that name");
    server.refuses("delete --data typo --name Rudeness", "cannot read");

    let said = server.run("delete --data data --name rudeness").unwrap();
    assert_eq!(said, "Games that lost the name: 2.\n");
    let by_link = format!(
        "delete --data data --table https://a.test/#/live/{}",
        TableId(2)
    );
    server.run(&by_link).unwrap();
    server.refuses(&by_link, "no such table");
    assert!(!server.stores("Rudeness") && !server.stores("Spammer"));

    server.start_again();
    assert_eq!(server.watch(1).await.game.setup.names(), ["Bob", ""]);
    let mut gone = server.visit(2, Some(BOB), Purpose::Enter).await;
    assert_eq!(gone.refusal().await, Refusal::NoSuchTable);
}
