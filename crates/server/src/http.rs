//! Accepting connections. `axum::serve` would neither count them nor time out slow headers.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use futures_util::TryFutureExt;
use hyper::body::Incoming;
use hyper::header::{CONNECTION, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper::{Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{Instant, sleep, timeout};
use tracing::warn;

use crate::shared::Shared;
use crate::visit::Visit;

const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);
/// For a connection's last response: enough to download the web build on a poor line. WebSockets
/// are not bound by it.
const TIME_TO_FINISH: Duration = Duration::from_secs(10 * 60);
const LARGEST_HEADERS: usize = 16 << 10;

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    // After a restart every player comes back at once.
    const BACKLOG: u32 = 4096;
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // On Windows this would let two servers take one port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn accept(listener: TcpListener, router: Router, shared: Arc<Shared>) {
    while let Some(accepted) = shared.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                if let Some(visit) = Visit::admit(&shared.limits, peer.ip()) {
                    let keep_alive = shared.config.keep_alive;
                    tokio::spawn(serve(stream, router.clone(), Arc::new(visit), keep_alive));
                } else {
                    shared.metrics.turned_away.inc();
                }
            }
            Err(cause) => {
                warn!(%cause, "cannot accept a connection");
                // Most likely out of file descriptors; trying at once would spin.
                sleep(Duration::from_millis(250)).await;
            }
        }
    }
}

async fn serve(stream: TcpStream, router: Router, visit: Arc<Visit>, keep_alive: Duration) {
    // Only latency suffers if this fails.
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let opened = Instant::now();
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(visit.clone());
        router.call(request).map_ok(move |mut response| {
            // Closing between two requests could lose one that is already on its way.
            if opened.elapsed() >= keep_alive
                && response.status() != StatusCode::SWITCHING_PROTOCOLS
            {
                response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
            }
            response
        })
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEADERS)
        .max_buf_size(LARGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    // A visitor who breaks off or talks nonsense is nothing to report.
    let _ = timeout(keep_alive.saturating_add(TIME_TO_FINISH), connection).await;
}
