//! The referee of Mancala's online games. `docs/hosting.md` says how to run it.
//!
//! The database is the only truth: every change to a room is one conditional write, and players
//! are told after it. A server can therefore be killed at any moment.

mod app_links;
mod http;
mod hub;
mod limits;
mod metrics;
mod record;
mod rooms;
mod session;
mod site;
mod store;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ipnet::IpNet;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::rooms::Rooms;
use crate::site::Site;

pub use crate::app_links::PhoneApp;
pub use crate::site::find_web_build;

const TIDY_EVERY: Duration = Duration::from_secs(60);
const TIME_TO_STOP: Duration = Duration::from_secs(3);

#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    pub listen: SocketAddr,
    /// The path of a SQLite file, or a `postgres://` URL.
    pub database: String,
    /// The folder of the web build.
    pub web: Option<PathBuf>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpNet>,
    pub max_connections: usize,
    /// The apps that may open this server's invitations.
    pub apps: Vec<PhoneApp>,
}

impl Config {
    pub const DEFAULT_MAX_CONNECTIONS: usize = 20_000;

    pub fn new(listen: SocketAddr, database: String) -> Config {
        Config {
            listen,
            database,
            web: None,
            proxies: Vec::new(),
            max_connections: Config::DEFAULT_MAX_CONNECTIONS,
            apps: Vec::new(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot open the database: {0}")]
    Database(String),
    #[error("{} holds no web build: it has no index.html", .0.display())]
    NoWebBuild(PathBuf),
    #[error("cannot start: {0}")]
    System(#[from] io::Error),
}

/// What every connection shares.
struct Shared {
    rooms: Rooms,
    limits: Limits,
    metrics: Metrics,
    site: Site,
    apps: Vec<PhoneApp>,
    stopping: CancellationToken,
    connections: TaskTracker,
}

/// A running server, on threads of its own. Dropping it shuts it down gracefully.
pub struct Server {
    address: SocketAddr,
    shared: Arc<Shared>,
    runtime: Runtime,
}

impl Server {
    pub fn start(config: Config) -> Result<Server, StartError> {
        let runtime = Runtime::new()?;
        let (address, shared) = runtime.block_on(async {
            let site = Site::new(config.web)?;
            let listener = listen(config.listen);
            let listener = listener.map_err(|cause| StartError::Listen(config.listen, cause))?;
            let address = listener.local_addr()?;
            let rooms = Rooms::open(&config.database).await;
            let shared = Arc::new(Shared {
                rooms: rooms.map_err(|cause| StartError::Database(cause.to_string()))?,
                limits: Limits::new(config.proxies, config.max_connections),
                metrics: Metrics::default(),
                site,
                apps: config.apps,
                stopping: CancellationToken::new(),
                connections: TaskTracker::new(),
            });
            tokio::spawn(http::accept(listener, shared.clone()));
            tokio::spawn(keep_house(shared.clone()));
            Ok::<_, StartError>((address, shared))
        })?;
        Ok(Server { address, shared, runtime })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let shared = &self.shared;
        shared.stopping.cancel();
        shared.connections.close();
        let finish = async {
            shared.connections.wait().await;
            shared.rooms.close().await;
        };
        let finished = async { tokio::time::timeout(TIME_TO_STOP, finish).await.is_ok() };
        info!(cleanly = self.runtime.block_on(finished), "stopped");
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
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

async fn keep_house(shared: Arc<Shared>) {
    let tidy = async {
        loop {
            shared.limits.tidy();
            match shared.rooms.delete_expired().await {
                Ok(0) => {}
                Ok(rooms) => info!(rooms, "expired rooms deleted"),
                Err(cause) => warn!(%cause, "cannot delete expired rooms"),
            }
            tokio::time::sleep(TIDY_EVERY).await;
        }
    };
    let work = async { tokio::join!(tidy, shared.rooms.follow_other_servers()) };
    shared.stopping.run_until_cancelled(work).await;
}
