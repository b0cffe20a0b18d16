//! A static file server for this machine alone.

use std::{
    fs,
    io::{self, BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    ops::Range,
    path::{Component, Path},
    thread,
};

use anyhow::{Context, Result, ensure};

/// Saved games belong to an address, so the same port is preferred every time.
const USUAL_PORTS: Range<u16> = 8080..8100;
const LONGEST_REQUEST: u64 = 64 * 1024;

/// Serves `site` until the process is ended.
pub fn run(site: &Path, port: Option<u16>) -> Result<()> {
    ensure!(
        site.join("index.html").is_file(),
        "{} holds no site; run scripts/build first",
        site.display()
    );
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match port {
        Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}"))?,
        None => USUAL_PORTS
            .into_iter()
            .find_map(|port| bind(port).ok())
            .context("the usual ports are all taken; choose one with --port")?,
    };
    println!(
        "Play at http://{}/ (Ctrl+C stops the server)",
        listener.local_addr()?
    );
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser that hangs up is no fault of ours.
            scope.spawn(move || answer(site, &stream).ok());
        }
    });
    Ok(())
}

fn answer(site: &Path, mut stream: &TcpStream) -> io::Result<()> {
    let head: Vec<String> = BufReader::new(stream.take(LONGEST_REQUEST))
        .lines()
        .map_while(|line| line.ok().filter(|line| !line.is_empty()))
        .collect();
    stream.write_all(&response(site, head.first().map_or("", String::as_str)))
}

fn response(site: &Path, request_line: &str) -> Vec<u8> {
    let mut words = request_line.split(' ');
    let method = words.next().unwrap_or_default();
    let (status, kind, body) = match (method, words.next().and_then(|url| file(site, url))) {
        ("GET" | "HEAD", Some((kind, body))) => ("200 OK", kind, body),
        ("GET" | "HEAD", None) => ("404 Not Found", "text/plain", b"Not found\n".into()),
        _ => ("405 Method Not Allowed", "text/plain", Vec::new()),
    };
    let mut response = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n",
        body.len()
    )
    .into_bytes();
    if method != "HEAD" {
        response.extend(body);
    }
    response
}

fn file(site: &Path, url: &str) -> Option<(&'static str, Vec<u8>)> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    if !path
        .components()
        .all(|part| matches!(part, Component::Normal(_)))
    {
        return None;
    }
    let kind = match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    };
    Some((kind, fs::read(site.join(path)).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn serves_the_site_and_nothing_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let site = folder.path().join("site");
        fs::create_dir(&site).unwrap();
        fs::write(site.join("index.html"), "page").unwrap();
        fs::write(folder.path().join("beside"), "private").unwrap();
        let ask = |line: &str| String::from_utf8(response(&site, line)).unwrap();

        assert!(ask("GET /?from=a-friend HTTP/1.1").ends_with("\r\n\r\npage"));
        assert!(ask("HEAD / HTTP/1.1").ends_with("\r\n\r\n"));
        assert!(ask("POST / HTTP/1.1").starts_with("HTTP/1.1 405"));
        let absolute = format!("/{}", folder.path().join("beside").display());
        for url in ["/nothing", "/../beside", &absolute] {
            assert!(ask(&format!("GET {url} HTTP/1.1")).starts_with("HTTP/1.1 404"));
        }
    }
}
