//! Plain requests, and what the log says.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use crate::support::Server;

pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Answer {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        (self.head.lines()).find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }
}

pub fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

pub fn get(address: &str, path: &str, headers: &[&str]) -> Answer {
    ask(&mut connect(address), path, headers).unwrap()
}

pub fn ask(stream: &mut (impl Read + Write), path: &str, headers: &[&str]) -> Option<Answer> {
    let headers: String = headers.iter().map(|line| format!("{line}\r\n")).collect();
    let request =
        format!("GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{headers}\r\n");
    stream.write_all(request.as_bytes()).ok()?;
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).ok()?;
    let end = bytes.windows(4).position(|four| four == b"\r\n\r\n")?;
    let head = String::from_utf8(bytes[..end].to_vec()).ok()?;
    Some(Answer {
        status: head.split(' ').nth(1)?.parse().ok()?,
        head,
        body: bytes.split_off(end + 4),
    })
}

pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(started.elapsed() < PATIENCE, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// The address in the latest line of the log with that message.
pub fn logged_address(server: &Server, message: &str) -> String {
    eventually(message, || {
        let log = server.log();
        let lines = log.lines().rev();
        let mut events = lines.filter_map(|line| line.parse::<serde_json::Value>().ok());
        let event = events.find(|event| event["message"] == message)?;
        Some(event["address"].as_str()?.to_owned())
    })
}
