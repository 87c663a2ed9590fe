//! The app's own server, which runs from its first use until the app closes.

use std::net::SocketAddr;
use std::path::PathBuf;

use crate::i18n::{Words, say};
use crate::platform::Host;
use crate::widgets::Notice;

pub struct Hosting {
    /// Where to listen, and a folder for the rooms, on a device that can host.
    pub place: Option<(SocketAddr, PathBuf)>,
    pub running: Option<Host>,
}

impl Hosting {
    /// It returns to `port`, at which an earlier guest is looking for it.
    pub fn start(&mut self, port: Option<u16>) -> Result<&Host, String> {
        let host = match (self.running.take(), self.place.clone()) {
            (Some(running), _) => running,
            (None, Some((mut listen, folder))) => {
                listen.set_port(port.unwrap_or(listen.port()));
                Host::start(listen, &folder)?
            }
            (None, None) => return Err("this device cannot run a server".into()),
        };
        Ok(self.running.insert(host))
    }
}

pub fn cannot_host(words: &Words, cause: String) -> Notice {
    Notice::Warning(say!(words, "online-cannot-host", cause = cause))
}
