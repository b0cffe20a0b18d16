//! Connections that say nothing.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::http::{connect, get, logged_address};
use crate::support::{Server, command};

#[test]
fn a_connection_is_closed_wherever_it_falls_silent() {
    let server = Server::start(&[]);
    let said = [
        "",
        "GET / HT",
        "GET /operator HTTP/1.1\r\nHost: test\r\n\r\n",
        "POST /player HTTP/1.1\r\nHost: test\r\nContent-Length: 50\r\n\r\nv=1",
    ];
    let streams = said.map(|text| {
        let mut stream = connect(&server.address);
        stream.write_all(text.as_bytes()).unwrap();
        stream
    });
    for mut stream in streams {
        stream.read_to_end(&mut Vec::new()).expect("it is closed");
    }
}

#[test]
fn silent_connections_that_use_up_the_files_make_room() {
    let mut server = Server::start(&[]);
    server.kill();
    let usual = command(&server.folder, "127.0.0.1:0");
    server.process = Command::new("sh")
        .args(["-c", r#"ulimit -n 64 && exec "$@" 2>log"#, "sh"])
        .arg(usual.get_program())
        .args(usual.get_args())
        .current_dir(&server.folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let printed = server.process.stdout.as_mut().unwrap();
    printed.read_exact(&mut [0]).unwrap();
    let address = logged_address(&server, "listening");

    let _silent: Vec<_> = (0..80).map(|_| connect(&address)).collect();
    assert_eq!(get(&address, "/health", &[]).status, 200);
    assert!(server.log().contains("closing those that linger"));
}
