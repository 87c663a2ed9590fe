//! A server in this process, as the app runs one.

use mancala_server::{Config, Server};
use tokio::runtime::Runtime;

use crate::database::Database;

/// Runs `test` beside a server whose settings that have no flag can be changed.
pub fn with_server(configure: impl FnOnce(&mut Config), test: impl AsyncFnOnce(&Server)) {
    let database = Database::sqlite();
    let mut config = Config::new("127.0.0.1:0".parse().unwrap(), database.url.clone());
    configure(&mut config);
    let server = Server::start(config).unwrap();
    Runtime::new().unwrap().block_on(test(&server));
}
