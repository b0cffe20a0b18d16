//! `--domain`: HTTPS with a certificate that the server gets and renews itself.

use std::io;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::http::Uri;
use axum::response::Redirect;
use futures_util::StreamExt;
use rustls_acme::caches::DirCache;
use rustls_acme::rustls::crypto::ring;
use rustls_acme::rustls::pki_types::ServerName;
use rustls_acme::rustls::server::Acceptor;
use rustls_acme::rustls::{ClientConfig, RootCertStore, ServerConfig};
use rustls_acme::{AcmeConfig, EventOk, is_tls_alpn_challenge};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio_rustls::LazyConfigAcceptor;
use tokio_rustls::server::TlsStream;

use crate::metrics::METRICS;

pub const HTTPS_PORT: u16 = 443;
pub const HTTP_PORT: u16 = 80;
/// In the data folder.
pub const FOLDER: &str = "certificates";

#[derive(Clone)]
pub struct Tls {
    for_visitors: Arc<ServerConfig>,
    /// The authority connects too, to see that the domain leads here.
    for_authority: Arc<ServerConfig>,
}

impl Tls {
    /// Gets the certificate in the background, and a new one when a third of its life is left.
    pub fn start(domain: &str, directory: &str, data: &Path) -> Result<Self> {
        let keys = data.join(FOLDER);
        make_private(&keys).with_context(|| format!("cannot make {}", keys.display()))?;
        let mut events = AcmeConfig::new_with_client_config([domain], client()?)
            .directory(directory)
            .cache(DirCache::new(keys))
            .state();
        let tls = Self {
            for_visitors: events.default_rustls_config(),
            for_authority: events.challenge_rustls_config(),
        };
        tokio::spawn(async move {
            while let Some(event) = events.next().await {
                match event {
                    Ok(EventOk::DeployedCachedCert) => tracing::info!("using the kept certificate"),
                    Ok(EventOk::DeployedNewCert) => tracing::info!("got a new certificate"),
                    Ok(_) => {}
                    Err(error) => {
                        METRICS.certificate_failures.inc();
                        tracing::error!(%error, "cannot get or keep a certificate");
                    }
                }
            }
        });
        Ok(tls)
    }

    /// `None` if it was the authority.
    pub async fn accept<S>(self, stream: S) -> io::Result<Option<TlsStream<S>>>
    where
        S: AsyncRead + AsyncWrite + Unpin,
    {
        let handshake = LazyConfigAcceptor::new(Acceptor::default(), stream).await?;
        if is_tls_alpn_challenge(&handshake.client_hello()) {
            let mut stream = handshake.into_stream(self.for_authority).await?;
            return stream.shutdown().await.map(|()| None);
        }
        handshake.into_stream(self.for_visitors).await.map(Some)
    }
}

/// Trusts what the system does, or what `SSL_CERT_FILE` names.
#[expect(deprecated, reason = "the other provider takes minutes to compile")]
fn client() -> Result<Arc<ClientConfig>> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    ensure!(
        !roots.is_empty(),
        "this system trusts no authority; install ca-certificates, or set SSL_CERT_FILE"
    );
    let config = ClientConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots);
    Ok(Arc::new(config.with_no_client_auth()))
}

fn make_private(folder: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

pub fn parse_domain(text: &str) -> Result<String, &'static str> {
    match ServerName::try_from(text) {
        Ok(ServerName::DnsName(_)) => Ok(text.trim_end_matches('.').to_ascii_lowercase()),
        _ => Err("give a name alone, in ASCII, such as play.example.org"),
    }
}

pub fn parse_directory(text: &str) -> Result<String, &'static str> {
    let is_secure = (text.parse::<Uri>()).is_ok_and(|uri| uri.scheme_str() == Some("https"));
    (is_secure.then(|| text.to_owned())).ok_or("give an address that starts with https://")
}

pub fn origin(domain: &str, port: u16) -> String {
    match port {
        HTTPS_PORT => format!("https://{domain}"),
        _ => format!("https://{domain}:{port}"),
    }
}

/// Sends every request to the same path at `origin`, whichever host it names.
pub fn redirect_to(origin: String) -> Router {
    Router::new().fallback(async move |uri: Uri| {
        let path = uri.path_and_query().map(|path| path.as_str());
        let path = path.filter(|path| path.starts_with('/')).unwrap_or("/");
        Redirect::permanent(&format!("{origin}{path}"))
    })
}
