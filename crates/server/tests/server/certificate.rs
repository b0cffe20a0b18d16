//! `--domain`, against the test authority Pebble. Everything listens on loopback, names are looked up
//! in Pebble's own name server, and the server trusts no other authority.

use std::fs::{self, File};
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use rustls_acme::rustls::crypto::ring;
use rustls_acme::rustls::pki_types::CertificateDer;
use rustls_acme::rustls::pki_types::pem::PemObject;
use rustls_acme::rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use tokio_tungstenite::tungstenite;

use crate::http::{ask, connect, eventually, get, logged_address};
use crate::support::{Server, command};

const DOMAIN: &str = "merels.test";
/// A certificate lasts this long, so it is renewed within the test.
const LIFE_SECONDS: u32 = 9;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn run(command: &mut Command, listens_at: &str) -> Running {
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let running = Running(child.expect("Pebble is installed"));
    eventually(listens_at, || TcpStream::connect(listens_at).ok());
    running
}

/// It works only if `root` vouches for the other end.
#[expect(deprecated, reason = "it is the provider that the server has")]
fn connect_securely(
    address: &str,
    name: &'static str,
    root: &[u8],
) -> StreamOwned<ClientConnection, TcpStream> {
    let mut roots = RootCertStore::empty();
    (roots.add(CertificateDer::from_pem_slice(root).unwrap())).unwrap();
    let config = ClientConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth();
    let client = ClientConnection::new(Arc::new(config), name.try_into().unwrap());
    StreamOwned::new(client.unwrap(), connect(address))
}

#[test]
#[ignore = "needs Pebble; scripts/test runs it where that is installed"]
fn a_certificate_is_got_renewed_and_kept_and_plain_http_is_redirected() {
    let mut server = Server::start(&[]);
    server.kill();
    let folder = server.folder.path().to_owned();
    let free = [(); 5].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let free = free.map(|listener| listener.local_addr().unwrap());
    let port = free[0].port();
    let [site, authority, management, names, names_management] = free.map(|it| it.to_string());

    let own = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    fs::write(folder.join("pebble.pem"), own.cert.pem()).unwrap();
    fs::write(folder.join("pebble.key"), own.key_pair.serialize_pem()).unwrap();
    let config = serde_json::json!({ "pebble": {
        "listenAddress": authority,
        "managementListenAddress": management,
        "certificate": "pebble.pem",
        "privateKey": "pebble.key",
        "tlsPort": port,
        "certificateValidityPeriod": LIFE_SECONDS,
    }});
    fs::write(folder.join("pebble.json"), config.to_string()).unwrap();
    let _names = run(
        Command::new("pebble-challtestsrv")
            .args(["-dns01", &names, "-management", &names_management])
            .args(["-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="]),
        &names,
    );
    let pebble = run(
        Command::new("pebble")
            .args(["-config", "pebble.json", "-dnsserver", &names])
            .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")])
            .current_dir(&folder),
        &authority,
    );
    eventually("management", || TcpStream::connect(&management).ok());
    let mut asking = connect_securely(&management, "localhost", own.cert.pem().as_bytes());
    let root = ask(&mut asking, "/roots/0", &[]).unwrap().body;

    let directory = format!("https://{authority}/dir").replace("127.0.0.1", "localhost");
    let start = |server: &mut Server| {
        server.process = command(&server.folder, &site)
            .args(["--domain", DOMAIN, "--acme-directory", &directory])
            .args(["--redirect-from", "127.0.0.1:0"])
            .env("SSL_CERT_FILE", "pebble.pem")
            .env_remove("SSL_CERT_DIR")
            .stdout(Stdio::null())
            .stderr(File::create(folder.join("log")).unwrap())
            .spawn()
            .unwrap();
        logged_address(server, "listening")
    };
    start(&mut server);
    let mut silent = connect(&site);
    let health = || {
        let mut stream = connect_securely(&site, DOMAIN, &root);
        let answer = ask(&mut stream, "/health", &[])?;
        Some((answer, stream.conn.peer_certificates()?[0].clone()))
    };
    let (answer, first) = eventually("a certificate", health);
    assert_eq!(answer.text(), "ok\n");
    eventually("a renewal", || health().filter(|(_, now)| *now != first));

    let table = format!("wss://{DOMAIN}:{port}/live/0123456789abcdef");
    let stream = connect_securely(&site, DOMAIN, &root);
    let (mut socket, _) = tungstenite::client(table, stream).unwrap();
    socket.send("v=1".into()).unwrap();
    assert_eq!(socket.read().unwrap(), "refused=no-such-table".into());
    assert_eq!(silent.read(&mut [0]).unwrap(), 0);

    let plain = logged_address(&server, "redirecting to HTTPS");
    let redirect = get(&plain, "/de/rules/?a=b", &[]);
    let expected = format!("https://{DOMAIN}:{port}/de/rules/?a=b");
    assert_eq!(redirect.status, 308);
    assert_eq!(redirect.header("location"), Some(&*expected));

    let keys = fs::metadata(folder.join("data/certificates")).unwrap();
    assert_eq!(keys.permissions().mode() & 0o077, 0);
    drop(pebble);
    server.kill();
    start(&mut server);
    eventually("the kept certificate", || {
        server.log().find("using the kept certificate")
    });
}
