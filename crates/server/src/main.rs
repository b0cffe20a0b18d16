//! `merels-server`: serves the site, and referees live games. `docs/server.md` is its manual.

mod feed;
mod limits;
mod line;
mod listen;
mod players;
mod site;
mod socket;
mod store;
mod tables;
mod uptime;

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use axum::serve::ListenerExt;
use clap::Parser;
use tokio::sync::watch;

use limits::Limits;
use tables::Tables;

/// How long open connections get to finish when the server stops.
const GOODBYE: Duration = Duration::from_secs(2);

/// Serves the Merels site, and referees its live games
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The site, as scripts/build wrote it
    #[arg(long, value_name = "DIR")]
    site: PathBuf,
    /// Where the games are kept; it is made if it is missing
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// Where to listen [default: 127.0.0.1, on the first free port from 8080]
    #[arg(long, value_name = "HOST:PORT")]
    listen: Option<String>,
    /// Listen on every interface, and print a QR code for the phones on the home network
    #[arg(long)]
    lan: bool,
    /// Another origin whose pages may play here, such as `https://example.org`
    #[arg(long, value_name = "ORIGIN")]
    allow_origin: Vec<String>,
    /// A proxy whose X-Forwarded-For names the visitor
    #[arg(long, value_name = "IP", default_values = ["127.0.0.1", "::1"])]
    proxy: Vec<IpAddr>,
    #[command(flatten)]
    limits: Limits,
}

/// What every request can reach.
struct Server {
    options: Options,
    tables: Arc<Tables>,
    /// The address that `--lan` has printed.
    home_address: Option<String>,
    /// Set when the server is to stop. Each socket subscribes for as long as it is open.
    stopping: watch::Sender<bool>,
}

#[tokio::main]
async fn main() -> Result<()> {
    let options = Options::parse();
    let logs = tracing_subscriber::fmt().json().flatten_event(true);
    logs.with_writer(std::io::stderr)
        .log_internal_errors(false)
        .init();
    // Many systems allow a program only 1,024 sockets unless it asks for more.
    let open_files = rlimit::increase_nofile_limit(u64::MAX)?;

    let site = site::router(&options.site)?;
    let tables = Tables::open(&options.data, options.limits.within(open_files)).await?;
    let listener = listen::bind(options.listen.as_deref(), options.lan).await?;
    let address = listener.local_addr()?;
    let server = Arc::new(Server {
        home_address: options
            .lan
            .then(|| listen::home_address(address))
            .transpose()?,
        options,
        tables,
        stopping: watch::Sender::new(false),
    });
    let routes = axum::Router::new()
        .route("/health", get(health))
        .route("/live/{table}", get(socket::upgrade))
        .merge(players::routes())
        .with_state(Arc::clone(&server))
        .merge(site);

    let mut stopping = server.stopping.subscribe();
    let serving = axum::serve(
        listener.tap_io(|stream| _ = stream.set_nodelay(true)),
        routes.into_make_service_with_connect_info::<SocketAddr>(),
    );
    let serving = serving.with_graceful_shutdown(async move { _ = stopping.changed().await });
    let serving = tokio::spawn(serving.into_future());
    let stop = asked_to_stop()?;
    listen::announce(address, server.home_address.as_deref())?;
    tracing::info!(%address, open_files, "listening");
    tokio::select! {
        () = server.tables.keep_house() => {}
        () = stop => {}
    }

    server.stopping.send_replace(true);
    let closed = async { tokio::join!(serving, server.stopping.closed()) };
    tokio::time::timeout(GOODBYE, closed).await.ok();
    server.tables.store().note_time().await?;
    tracing::info!("stopped");
    Ok(())
}

/// Healthy means that a move could be stored.
async fn health(State(server): State<Arc<Server>>) -> (StatusCode, &'static str) {
    match server.tables.store().note_time().await {
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "cannot store games\n"),
    }
}

#[cfg(unix)]
fn asked_to_stop() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn asked_to_stop() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
