//! What every connection shares.

use mancala_protocol::{Fault, Reply};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::debug;

use crate::config::Config;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::origin::Origin;
use crate::referee::Referee;

pub struct Shared {
    pub config: Config,
    pub referee: Referee,
    pub limits: Limits,
    pub metrics: Metrics,
    pub stopping: CancellationToken,
    pub connections: TaskTracker,
}

impl Shared {
    pub fn new(config: Config, referee: Referee) -> Shared {
        Shared {
            limits: Limits::new(&config),
            config,
            referee,
            metrics: Metrics::default(),
            stopping: CancellationToken::new(),
            connections: TaskTracker::new(),
        }
    }

    /// Counts a fault, and gives the message that tells it.
    pub fn refusal(&self, origin: Origin, fault: Fault) -> Reply {
        // The message may quote what the client sent, so it stays out of the log.
        debug!(%origin, kind = ?fault.kind, "refused");
        self.metrics.count_fault(fault.kind);
        Reply::Error(fault)
    }
}
