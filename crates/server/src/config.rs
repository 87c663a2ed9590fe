//! What an operator can set. `docs/hosting.md` has the flags.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use ipnet::IpNet;

use crate::allowance::Rate;
use crate::app_links::PhoneApp;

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
    /// Whether `/metrics` answers. It answers anyone, so only an operator's server should.
    pub metrics: bool,
    /// An HTTP connection that is older than this closes after its next response.
    pub keep_alive: Duration,
    /// How long a new WebSocket has to say `hello`.
    pub time_to_greet: Duration,
    /// A client that is silent for this long is pinged, and after as long again it is dropped.
    pub silence: Duration,
    /// This and the rest are for each address, which a whole school may share.
    pub connections_an_address: usize,
    pub wrong_codes: Rate,
    pub new_rooms: Rate,
    pub messages: Rate,
}

impl Config {
    pub const DEFAULT_MAX_CONNECTIONS: usize = 20_000;
    pub const DEFAULT_CONNECTIONS_AN_ADDRESS: usize = 400;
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
            metrics: false,
            keep_alive: Duration::from_secs(10 * 60),
            time_to_greet: Duration::from_secs(5),
            silence: Duration::from_secs(12),
            connections_an_address: Config::DEFAULT_CONNECTIONS_AN_ADDRESS,
            wrong_codes: Config::DEFAULT_WRONG_CODES,
            new_rooms: Config::DEFAULT_NEW_ROOMS,
            messages: Config::DEFAULT_MESSAGES,
        }
    }
}
