//! The referee of Mancala's online games. `docs/hosting.md` says how to run it.
//!
//! The database is the only truth: every change to a room is one conditional write, and players
//! are told after it. A server can therefore be killed at any moment.

mod allowance;
mod app_links;
mod connection;
mod fleet;
mod http;
mod hub;
mod limits;
mod metrics;
mod record;
mod referee;
mod rooms;
mod session;
mod shelf;
mod site;
mod store;
mod tournaments;
mod uptime;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ipnet::IpNet;
use mancala_protocol::{Fault, Reply};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{debug, info, warn};

use crate::limits::{Limits, Origin};
use crate::metrics::Metrics;
use crate::referee::Referee;
use crate::site::Site;

pub use crate::allowance::Rate;
pub use crate::app_links::PhoneApp;
pub use crate::site::find_web_build;

const TIDY_EVERY: Duration = Duration::from_secs(60);
/// Closing the database may take a little longer.
const TIME_TO_STOP: Duration = Duration::from_secs(2);

#[derive(Clone)]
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
    /// This and the rest are for each address, which a whole school may share.
    pub connections_an_address: usize,
    pub wrong_codes: Rate,
    pub new_rooms: Rate,
    pub messages: Rate,
}

impl Config {
    pub const DEFAULT_MAX_CONNECTIONS: usize = 20_000;
    pub const DEFAULT_CONNECTIONS_AN_ADDRESS: usize = 200;
    pub const DEFAULT_WRONG_CODES: Rate = Rate::new(150, 10);
    pub const DEFAULT_NEW_ROOMS: Rate = Rate::new(150, 20);
    pub const DEFAULT_MESSAGES: Rate = Rate::new(2000, 12_000);

    pub fn new(listen: SocketAddr, database: String) -> Config {
        Config {
            listen,
            database,
            web: None,
            proxies: Vec::new(),
            max_connections: Config::DEFAULT_MAX_CONNECTIONS,
            apps: Vec::new(),
            connections_an_address: Config::DEFAULT_CONNECTIONS_AN_ADDRESS,
            wrong_codes: Config::DEFAULT_WRONG_CODES,
            new_rooms: Config::DEFAULT_NEW_ROOMS,
            messages: Config::DEFAULT_MESSAGES,
        }
    }
}

#[derive(Debug, thiserror::Error)]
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
    referee: Referee,
    limits: Limits,
    metrics: Metrics,
    site: Site,
    apps: Vec<PhoneApp>,
    stopping: CancellationToken,
    connections: TaskTracker,
}

impl Shared {
    /// Counts a fault, and gives the message that tells it.
    fn refusal(&self, origin: Origin, fault: Fault) -> Reply {
        // The message may quote what the client sent, so it stays out of the log.
        debug!(%origin, kind = ?fault.kind, "refused");
        self.metrics.count_fault(fault.kind);
        Reply::Error(fault)
    }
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
            let site = Site::new(config.web.clone())?;
            let listener = listen(config.listen);
            let listener = listener.map_err(|cause| StartError::Listen(config.listen, cause))?;
            let address = listener.local_addr()?;
            let referee = Referee::open(&config.database).await;
            let shared = Arc::new(Shared {
                referee: referee.map_err(|cause| StartError::Database(cause.to_string()))?,
                limits: Limits::new(&config),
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
            shared.referee.close().await;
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
            match shared.referee.store.delete_expired().await {
                Ok(0) => {}
                Ok(rooms) => info!(rooms, "expired rooms deleted"),
                Err(cause) => warn!(%cause, "cannot delete expired rooms"),
            }
            tokio::time::sleep(TIDY_EVERY).await;
        }
    };
    let pulse = async {
        loop {
            // A failure shows at `/healthz`, and the time that it lasts is not counted.
            let _ = shared.referee.uptime.pulse().await;
            tokio::time::sleep(uptime::PULSE_EVERY).await;
        }
    };
    let work = async { tokio::join!(tidy, pulse, shared.referee.follow_other_servers()) };
    shared.stopping.run_until_cancelled(work).await;
}
