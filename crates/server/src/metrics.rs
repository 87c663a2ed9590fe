//! Counters, in Prometheus's text format.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use mancala_protocol::FaultKind;

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn add_one(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Default)]
pub struct Metrics {
    pub rooms_created: Counter,
    pub moves: Counter,
    pub turned_away: Counter,
    /// By the protocol's code, in quotes.
    faults: Mutex<BTreeMap<String, u64>>,
}

impl Metrics {
    pub fn count_fault(&self, kind: FaultKind) {
        let code = serde_json::to_string(&kind).unwrap_or_default();
        let mut faults = self.faults.lock().unwrap_or_else(PoisonError::into_inner);
        *faults.entry(code).or_default() += 1;
    }

    pub fn report(&self, connections: usize, rooms: usize) -> String {
        let figures = [
            ("connections", "gauge", connections as u64),
            ("rooms_in_use", "gauge", rooms as u64),
            ("rooms_created_total", "counter", self.rooms_created.get()),
            ("moves_total", "counter", self.moves.get()),
            ("turned_away_total", "counter", self.turned_away.get()),
        ];
        let mut report = String::new();
        for (name, kind, value) in figures {
            report += &format!("# TYPE mancala_{name} {kind}\nmancala_{name} {value}\n");
        }
        report += "# TYPE mancala_errors_total counter\n";
        for (code, count) in &*self.faults.lock().unwrap_or_else(PoisonError::into_inner) {
            report += &format!("mancala_errors_total{{code={code}}} {count}\n");
        }
        report
    }
}
