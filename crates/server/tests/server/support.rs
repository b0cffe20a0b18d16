//! Starting the server, and talking to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use merels_game::NewGame;
use merels_live::{Action, Hello, Purpose, Refusal, Reply, Request, Secret, TableId, TableView};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

pub const ANN: Secret = Secret(0xa11ce0000000000000000000000a11ce);
pub const BOB: Secret = Secret(0xb0b00000000000000000000000000b0b);

pub struct Server {
    pub folder: TempDir,
    pub address: String,
    pub process: Child,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let site = folder.path().join("site");
        std::fs::create_dir(&site).unwrap();
        std::fs::write(
            site.join("index.html"),
            include_str!("../../../../index.html").replace("__SERVER__", ""),
        )
        .unwrap();
        let (process, address) = launch(&folder, "127.0.0.1:0", flags);
        Self {
            folder,
            address,
            process,
        }
    }

    /// With SIGKILL.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    /// While no file may have any size, every write fails as it does on a full disk.
    #[cfg(target_os = "linux")]
    pub fn set_disk_full(&self, is_full: bool) {
        let limit = (if is_full { 0 } else { rlimit::INFINITY }, rlimit::INFINITY);
        let process = self.process.id().cast_signed();
        rlimit::prlimit(process, rlimit::Resource::FSIZE, Some(limit), None).unwrap();
    }

    /// Gives it time to notice that an outage is over.
    pub async fn wait_until_it_stores(&self) {
        while !self.get("/health").contains("200 ok") {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }

    pub fn start_again(&mut self) {
        (self.process, _) = launch(&self.folder, &self.address, &[]);
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// The whole response to a request for a file, in lower case.
    pub fn get(&self, path: &str) -> String {
        let mut stream = std::net::TcpStream::connect(&self.address).unwrap();
        let headers = "Host: test\r\nAccept-Encoding: identity;q=0.5, gzip\r\nConnection: close";
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).to_lowercase()
    }

    pub async fn connect(
        &self,
        table: u64,
        headers: &[(&'static str, &str)],
    ) -> Result<Socket, Error> {
        let mut request =
            format!("ws://{}/live/{}", self.address, TableId(table)).into_client_request()?;
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        Ok(Socket(
            tokio_tungstenite::connect_async_with_config(request, None, true)
                .await?
                .0,
        ))
    }

    pub async fn visit(&self, table: u64, secret: Option<Secret>, purpose: Purpose) -> Socket {
        let mut socket = self.connect(table, &[]).await.unwrap();
        socket
            .send(Request::Hello(Hello { secret, purpose }).text())
            .await;
        socket
    }

    /// Ann's and Bob's sockets, after `d6 f4`.
    pub async fn begin(&self, table: u64, query: &str) -> [Socket; 2] {
        let mut ann = self.visit(table, Some(ANN), create(query)).await;
        ann.view_where(|_| true).await;
        let mut bob = self
            .visit(table, Some(BOB), Purpose::Join("Bob".into()))
            .await;
        let view = bob.view_where(|_| true).await;
        let view = ann.act(&view, a_move("d6")).await;
        bob.act(&view, a_move("f4")).await;
        [ann, bob]
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn command(folder: &TempDir, address: &str) -> Command {
    // Ignoring this signal turns a write past the limit on file sizes into an error.
    let mut command = Command::new("sh");
    command.args([
        "-c",
        r#"trap "" XFSZ; exec "$0" "$@""#,
        env!("CARGO_BIN_EXE_merels-server"),
    ]);
    command
        .current_dir(folder)
        .args(["--site", "site", "--data", "data", "--listen", address]);
    command
}

fn launch(folder: &TempDir, address: &str, flags: &[&str]) -> (Child, String) {
    let log = std::fs::File::options()
        .create(true)
        .append(true)
        .open(folder.path().join("log"));
    let mut process = (command(folder, address).args(flags))
        .stdout(Stdio::piped())
        .stderr(log.unwrap())
        .spawn()
        .unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap())
        .read_line(&mut line)
        .unwrap();
    (
        process,
        line.split('/')
            .nth(2)
            .expect("it prints its address")
            .to_owned(),
    )
}

pub fn create(query: &str) -> Purpose {
    Purpose::Create(Box::new(
        NewGame::parse(&format!("opponent=remote&{query}")).unwrap(),
    ))
}

pub fn a_move(text: &str) -> Action {
    let (text, clock) = (text.to_owned(), 0);
    Action::Move { text, clock }
}

pub struct Socket(pub WebSocketStream<MaybeTlsStream<tokio::net::TcpStream>>);

impl Socket {
    pub async fn send(&mut self, text: String) {
        self.0.send(Message::text(text)).await.ok();
    }

    /// `None` once it is closed.
    pub async fn reply(&mut self) -> Option<Reply> {
        let message = tokio::time::timeout(Duration::from_secs(30), self.0.next()).await;
        match message.expect("the server says something")?.ok()? {
            Message::Text(text) => Some(Reply::read(&text)),
            _ => None,
        }
    }

    async fn reply_where(&mut self, is_wanted: impl Fn(&Reply) -> bool) -> Reply {
        for _ in 0..100 {
            match self.reply().await.expect("the socket is open") {
                reply if is_wanted(&reply) => return reply,
                Reply::Refused(why) => panic!("refused: {why:?}"),
                Reply::Beat => self.send(Request::Beat(u64::MAX).text()).await,
                Reply::Table { .. } => {}
            }
        }
        panic!("the reply never came");
    }

    pub async fn view_where(&mut self, is_wanted: impl Fn(&TableView) -> bool) -> TableView {
        view_in(
            self.reply_where(|it| matches!(it, Reply::Table { view, .. } if is_wanted(view)))
                .await,
        )
    }

    pub async fn refusal(&mut self) -> Refusal {
        match self.reply_where(|it| matches!(it, Reply::Refused(_))).await {
            Reply::Refused(why) => why,
            _ => unreachable!(),
        }
    }

    /// The table that answers the action.
    pub async fn act(&mut self, seen: &TableView, action: Action) -> TableView {
        let (number, turn) = (1, seen.game.turn());
        self.send(
            Request::Act {
                number,
                turn,
                action,
            }
            .text(),
        )
        .await;
        view_in(
            self.reply_where(|it| matches!(it, Reply::Table { done: Some(_), .. }))
                .await,
        )
    }
}

fn view_in(reply: Reply) -> TableView {
    match reply {
        Reply::Table { view, .. } => *view,
        _ => unreachable!(),
    }
}
