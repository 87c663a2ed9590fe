//! The referee of Mancala's online games. `docs/hosting.md` says how to run it.
//!
//! The database is the only truth: every change to a room is one conditional write, and players
//! are told after it. A server can therefore be killed at any moment.

mod allowance;
mod app_links;
mod config;
mod connection;
mod fleet;
mod http;
mod hub;
mod limits;
mod metrics;
mod origin;
mod record;
mod referee;
mod repository;
mod routes;
mod session;
mod shared;
mod site;
mod store;
mod stored_room;
mod stored_tournament;
mod uptime;
mod visit;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Runtime;
use tracing::{info, warn};

use crate::referee::Referee;
use crate::shared::Shared;

pub use crate::allowance::Rate;
pub use crate::app_links::PhoneApp;
pub use crate::config::Config;
pub use crate::site::find_web_build;

const TIDY_EVERY: Duration = Duration::from_secs(60);
/// Closing the database may take a little longer.
const TIME_TO_STOP: Duration = Duration::from_secs(2);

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

/// A running server, on threads of its own. Dropping it shuts it down gracefully.
pub struct Server {
    address: SocketAddr,
    shared: Arc<Shared>,
    runtime: Runtime,
}

impl Server {
    pub fn start(config: Config) -> Result<Server, StartError> {
        if let Some(folder) = config.web.as_ref().filter(|folder| !site::holds_a_page(folder)) {
            return Err(StartError::NoWebBuild(folder.clone()));
        }
        let runtime = Runtime::new()?;
        let listener = runtime.block_on(async { http::listen(config.listen) });
        let listener = listener.map_err(|cause| StartError::Listen(config.listen, cause))?;
        let address = listener.local_addr()?;
        let referee = runtime.block_on(Referee::open(&config.database));
        let referee = referee.map_err(|cause| StartError::Database(cause.to_string()))?;
        let shared = Arc::new(Shared::new(config, referee));
        runtime.spawn(http::accept(listener, routes::router(&shared), shared.clone()));
        runtime.spawn(keep_house(shared.clone()));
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

async fn keep_house(shared: Arc<Shared>) {
    let tidy = async {
        loop {
            shared.limits.tidy();
            match shared.referee.store.delete_expired().await {
                Ok(0) => {}
                Ok(rooms) => info!(rooms, "expired rooms deleted"),
                Err(cause) => warn!(%cause, "cannot delete expired rooms"),
            }
            if let Err(cause) = shared.referee.store.free_codes().await {
                warn!(%cause, "cannot free expired codes");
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
