//! How much one client may ask for. `docs/hosting.md` lists the figures.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use hyper::HeaderMap;
use ipnet::IpNet;
use mancala_protocol::{Fault, FaultKind};

/// Generous, because a whole school may share one address.
const CONNECTIONS_AN_ORIGIN: usize = 200;

/// Whom a limit applies to: an IPv4 address, or the IPv6 network that a household is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin(IpAddr);

impl From<IpAddr> for Origin {
    fn from(address: IpAddr) -> Origin {
        Origin(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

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
    codes: DefaultKeyedRateLimiter<Origin>,
    rooms: DefaultKeyedRateLimiter<Origin>,
    messages: DefaultKeyedRateLimiter<Origin>,
}

/// Allows `burst` at once, and then one in each `period`.
fn limiter(burst: u32, period: Duration) -> DefaultKeyedRateLimiter<Origin> {
    let quota = Quota::with_period(period).zip(NonZeroU32::new(burst));
    let (quota, burst) = quota.expect("no limit is zero");
    RateLimiter::keyed(quota.allow_burst(burst))
}

impl Limits {
    pub fn new(proxies: Vec<IpNet>, max_connections: usize) -> Limits {
        Limits {
            proxies,
            max_connections,
            open: Open::default(),
            codes: limiter(20, Duration::from_secs(30)),
            rooms: limiter(20, Duration::from_secs(60)),
            messages: limiter(400, Duration::from_millis(10)),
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
        self.place(Account::Origin(origin), CONNECTIONS_AN_ORIGIN)
    }

    pub fn connections(&self) -> usize {
        let open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        open.get(&Account::Everyone).copied().unwrap_or(0)
    }

    /// Right codes count too. Were they exempt, a guess could still succeed past the limit.
    pub fn allow_code(&self, origin: Origin) -> Result<(), Fault> {
        let refusal = |_| FaultKind::TooManyCodes.because("too many codes tried; wait a minute");
        self.codes.check_key(&origin).map_err(refusal)
    }

    pub fn allow_room(&self, origin: Origin) -> Result<(), Fault> {
        let refusal = |_| FaultKind::TooManyRooms.because("too many new rooms; wait a minute");
        self.rooms.check_key(&origin).map_err(refusal)
    }

    pub fn allow_message(&self, origin: Origin) -> Result<(), Fault> {
        let refusal = |_| FaultKind::TooManyMessages.because("too many messages; slow down");
        self.messages.check_key(&origin).map_err(refusal)
    }

    /// Forgets the origins that have their whole allowance back.
    pub fn tidy(&self) {
        for limiter in [&self.codes, &self.rooms, &self.messages] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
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
