//! Accepting connections, and giving up those that are silent. `axum::serve` would wait for ever.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};
use tokio_io_timeout::TimeoutWriter;

use crate::certificate::Tls;
use crate::metrics::METRICS;

/// For the handshake of TLS, for the head of a request, for its body, and between requests.
pub const TIME_TO_ASK: Duration = Duration::from_secs(10);
/// For taking any more of an answer.
const TIME_TO_READ: Duration = Duration::from_secs(60);
/// When the system has no room for another connection, the others get only this long.
const TIME_IN_A_CROWD: Duration = Duration::from_secs(1);

/// What all the listeners share. A socket of a live game leaves here once it is open.
#[derive(Clone)]
pub struct Connections {
    stopping: watch::Sender<bool>,
    /// Those that were accepted before this must make room.
    cutoff: watch::Sender<Instant>,
}

impl Connections {
    pub fn new(stopping: watch::Sender<bool>) -> Self {
        Self {
            stopping,
            cutoff: watch::Sender::new(Instant::now()),
        }
    }

    /// Serves in the background, until the server stops.
    pub fn serve(&self, listener: TcpListener, routes: Router, tls: Option<Tls>) {
        let connections = self.clone();
        let mut stopping = self.stopping.subscribe();
        tokio::spawn(async move {
            loop {
                let (stream, peer) = tokio::select! {
                    accepted = connections.accept(&listener) => accepted,
                    _ = stopping.wait_for(|&is_stopping| is_stopping) => return,
                };
                let visit = Visit {
                    peer,
                    routes: routes.clone(),
                    stopping: stopping.clone(),
                };
                tokio::spawn(visit.serve(stream, tls.clone(), connections.cutoff.subscribe()));
            }
        });
    }

    async fn accept(&self, listener: &TcpListener) -> (TcpStream, SocketAddr) {
        loop {
            match listener.accept().await {
                Ok(accepted) => return accepted,
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection; closing those that linger");
                    let noticed = Instant::now();
                    sleep(TIME_IN_A_CROWD).await;
                    self.cutoff.send_replace(noticed);
                    // They close in tasks of their own.
                    sleep(TIME_IN_A_CROWD / 10).await;
                }
            }
        }
    }
}

struct Visit {
    peer: SocketAddr,
    routes: Router,
    stopping: watch::Receiver<bool>,
}

impl Visit {
    async fn serve(
        self,
        stream: TcpStream,
        tls: Option<Tls>,
        mut cutoff: watch::Receiver<Instant>,
    ) {
        let accepted = Instant::now();
        stream.set_nodelay(true).ok();
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(TIME_TO_READ));
        let stream = Box::pin(stream);
        let talk = async {
            match tls {
                None => self.answer(stream).await,
                Some(tls) => match timeout(TIME_TO_ASK, tls.accept(stream)).await {
                    Ok(Ok(Some(stream))) => self.answer(stream).await,
                    Ok(_) => {}
                    Err(_) => _ = METRICS.silent_connections.inc(),
                },
            }
        };
        tokio::select! {
            () = talk => {}
            Ok(_) = cutoff.wait_for(|&cutoff| accepted < cutoff) => {
                METRICS.silent_connections.inc();
            }
        }
    }

    async fn answer(mut self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) {
        let routes = TowerToHyperService::new(self.routes);
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(self.peer));
            routes.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(TIME_TO_ASK)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::pin!(connection);
        let stop = async { _ = self.stopping.wait_for(|&is_stopping| is_stopping).await };
        let end = tokio::select! {
            end = &mut connection => end,
            () = stop => {
                connection.as_mut().graceful_shutdown();
                connection.await
            }
        };
        if end.is_err_and(|error| error.is_timeout()) {
            METRICS.silent_connections.inc();
        }
    }
}
