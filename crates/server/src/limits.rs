//! How much one client may ask for. `docs/hosting.md` lists the figures.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use hyper::HeaderMap;
use ipnet::IpNet;
use mancala_protocol::{Fault, FaultKind};

use crate::allowance::Allowance;
use crate::config::Config;
use crate::origin::Origin;

/// What a connection is counted against.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Account {
    Everyone,
    Origin(Origin),
}

type Open = Arc<Mutex<HashMap<Account, usize>>>;

/// Counts one connection until it is dropped.
pub struct Place(Open, Account);

pub struct Limits {
    proxies: Vec<IpNet>,
    max_connections: usize,
    open: Open,
    connections_an_address: usize,
    wrong_codes: Allowance,
    rooms: Allowance,
    messages: Allowance,
}

impl Limits {
    pub fn new(config: &Config) -> Limits {
        Limits {
            proxies: config.proxies.clone(),
            max_connections: config.max_connections,
            open: Open::default(),
            connections_an_address: config.connections_an_address,
            wrong_codes: Allowance::new(config.wrong_codes),
            rooms: Allowance::new(config.new_rooms),
            messages: Allowance::new(config.messages),
        }
    }

    pub fn is_proxy(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        self.proxies.iter().any(|proxy| proxy.contains(&address))
    }

    /// The nearest hop that is not a named proxy. What it claims about further hops is ignored.
    pub fn origin(&self, peer: IpAddr, headers: &HeaderMap) -> Origin {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut nearest = peer;
        while self.is_proxy(nearest)
            && let Some(further) = hops.next().and_then(address_in)
        {
            nearest = further;
        }
        nearest.into()
    }

    pub fn place_on_server(&self) -> Option<Place> {
        self.place(Account::Everyone, self.max_connections)
    }

    pub fn place_for(&self, origin: Origin) -> Option<Place> {
        self.place(Account::Origin(origin), self.connections_an_address)
    }

    pub fn connections(&self) -> usize {
        let open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        open.get(&Account::Everyone).copied().unwrap_or(0)
    }

    /// Past the limit a right code is refused too, or a guess could still succeed.
    pub fn allow_code(&self, origin: Origin) -> Result<(), Fault> {
        self.wrong_codes.take(origin).map_err(too_many(FaultKind::TooManyCodes, "wrong codes"))
    }

    pub fn forgive_code(&self, origin: Origin) {
        self.wrong_codes.give_back(origin);
    }

    pub fn allow_room(&self, origin: Origin) -> Result<(), Fault> {
        self.rooms.take(origin).map_err(too_many(FaultKind::TooManyRooms, "new rooms"))
    }

    pub fn allow_message(&self, origin: Origin) -> Result<(), Fault> {
        self.messages.take(origin).map_err(too_many(FaultKind::TooManyMessages, "messages"))
    }

    pub fn tidy(&self) {
        [&self.wrong_codes, &self.rooms, &self.messages].into_iter().for_each(Allowance::tidy);
    }

    fn place(&self, account: Account, most: usize) -> Option<Place> {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        let count = open.entry(account).or_default();
        (*count < most).then(|| {
            *count += 1;
            Place(self.open.clone(), account)
        })
    }
}

fn too_many(kind: FaultKind, what: &str) -> impl FnOnce(Duration) -> Fault {
    move |wait| {
        let seconds = wait.as_secs_f32().ceil() as u32;
        Fault { wait: Some(seconds), ..kind.because(format!("too many {what}; wait {seconds} s")) }
    }
}

/// Some proxies add the port.
fn address_in(hop: &str) -> Option<IpAddr> {
    let hop = hop.trim();
    let with_port = || hop.parse().ok().as_ref().map(SocketAddr::ip);
    hop.parse().ok().or_else(with_port)
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut open = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Entry::Occupied(mut count) = open.entry(self.1) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
