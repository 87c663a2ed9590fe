//! What online play needs of a platform: how it was launched, and on desktops a server.

use std::net::SocketAddr;
use std::path::PathBuf;

use bevy::prelude::Message;
use mancala_client::{Address, LinkError};
use mancala_protocol::Code;

#[cfg(any(target_os = "linux", target_os = "macos", target_os = "windows"))]
pub(super) use hosting::Flags;
pub use hosting::Host;

/// What the flags, or the link that started the app, say about online play.
#[derive(Clone, Debug, Default)]
pub struct OnlineLaunch {
    /// Overrides the setting for this run.
    pub server: Option<Address>,
    /// A room to join at once.
    pub join: Option<Code>,
    /// An invitation or a link to watch by, whole or cut off, to follow at once.
    pub link: Option<String>,
    /// Where this device can host a game: the address to listen on, and a folder for the rooms.
    pub hosting: Option<(SocketAddr, PathBuf)>,
}

/// The host of the app's web page has turned out to be a server.
#[derive(Message)]
pub struct ServerFound(pub Address);

impl OnlineLaunch {
    /// For an app that was started by a link of any kind. A room's link says which server to use.
    pub fn of_link(link: &str) -> OnlineLaunch {
        let invited = Address::find_invitation(link).map(|invitation| invitation.server);
        let watched = Address::find_watch_link(link).map(|(server, _)| server);
        let is_for_room = [&invited, &watched].iter().any(|it| **it != Err(LinkError::Missing));
        let (server, link) = (invited.or(watched).ok(), is_for_room.then(|| link.into()));
        OnlineLaunch { server, link, ..OnlineLaunch::default() }
    }

    pub(crate) fn built_in_server() -> Option<Address> {
        option_env!("MANCALA_SERVER")?.parse().ok()
    }
}

#[cfg(target_family = "wasm")]
mod page {
    use wasm_bindgen::prelude::*;

    use super::{Address, OnlineLaunch, ServerFound};
    use crate::platform::inbox;

    #[wasm_bindgen(raw_module = "./online.js")]
    extern "C" {
        #[wasm_bindgen(js_name = takeAddress)]
        fn take_address() -> String;
        #[wasm_bindgen(js_name = isOnServer)]
        async fn is_on_server() -> JsValue;
    }

    impl OnlineLaunch {
        /// With no server built in, it also begins to find out whether the page came from one.
        pub(in crate::platform) fn of_page() -> OnlineLaunch {
            let page = take_address();
            if let (None, Ok(host)) = (OnlineLaunch::built_in_server(), page.parse::<Address>()) {
                wasm_bindgen_futures::spawn_local(async move {
                    if is_on_server().await.is_truthy() {
                        inbox::post(ServerFound(host));
                    }
                });
            }
            OnlineLaunch::of_link(&page)
        }
    }
}

#[cfg(any(target_os = "linux", target_os = "macos", target_os = "windows"))]
mod hosting {
    use std::net::{IpAddr, Ipv4Addr, SocketAddr};
    use std::path::Path;

    use mancala_client::Address;
    use mancala_protocol::Code;
    use mancala_save::Folder;
    use mancala_server::{Config, Server, StartError};

    use super::OnlineLaunch;

    #[derive(clap::Args)]
    #[group(skip)]
    pub struct Flags {
        /// The server for online play, in place of the setting
        #[arg(long, value_name = "URL")]
        server: Option<Address>,

        /// Join the online room with this code
        #[arg(long, value_name = "CODE", conflicts_with_all = ["rules", "vs", "position"])]
        join: Option<Code>,

        /// Where to listen when hosting a game on the local network
        #[arg(long, value_name = "ADDR", default_value = "0.0.0.0:7878")]
        listen: SocketAddr,
    }

    impl Flags {
        pub fn launch(self, data: &Folder) -> OnlineLaunch {
            OnlineLaunch {
                server: self.server,
                join: self.join,
                link: None,
                hosting: data.path().ok().map(|path| (self.listen, path.into())),
            }
        }
    }

    /// A server inside the app. It stops when it is dropped.
    pub struct Host {
        /// Where the app itself finds it.
        pub inside: Address,
        /// Where a guest finds it, unless this computer is on no network.
        pub outside: Option<Address>,
        pub port: u16,
        pub has_web_build: bool,
        _server: Server,
    }

    impl Host {
        /// Takes any free port if the one in `listen` is in use.
        pub fn start(listen: SocketAddr, folder: &Path) -> Result<Host, String> {
            let mut config =
                Config::new(listen, folder.join("hosted.sqlite").display().to_string());
            config.web = mancala_server::find_web_build();
            let has_web_build = config.web.is_some();
            let server = Server::start(config.clone()).or_else(|cause| match cause {
                StartError::Listen(..) => {
                    config.listen.set_port(0);
                    Server::start(config)
                }
                cause => Err(cause),
            });
            let server = server.map_err(|cause| cause.to_string())?;
            let (inside, outside) = match listen.ip() {
                any if any.is_unspecified() => (Ipv4Addr::LOCALHOST.into(), local_network()),
                one => (one, Some(one)),
            };
            let port = server.address().port();
            let address = |ip| format!("http://{}", SocketAddr::new(ip, port));
            Ok(Host {
                inside: (address(inside).parse::<Address>()).map_err(|cause| cause.to_string())?,
                outside: outside.and_then(|ip| address(ip).parse().ok()),
                port,
                has_web_build,
                _server: server,
            })
        }
    }

    /// This computer's address on the network that it most likely shares with a guest. Homes use
    /// 192.168, and containers and VPNs mostly use the other private ranges.
    fn local_network() -> Option<IpAddr> {
        let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
        let addresses = interfaces.filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => {
                Some((interface.is_oper_up(), ip))
            }
            _ => None,
        });
        let unlikeliness = |&(up, ip): &(bool, Ipv4Addr)| {
            let first = ip.octets()[0];
            (!up, !ip.is_private(), first != 192, first != 10)
        };
        addresses.min_by_key(unlikeliness).map(|(_, ip)| ip.into())
    }
}

#[cfg(not(any(target_os = "linux", target_os = "macos", target_os = "windows")))]
mod hosting {
    use super::{Address, SocketAddr};

    /// Only a desktop hosts, so there is never one of these.
    pub struct Host {
        pub inside: Address,
        pub outside: Option<Address>,
        pub port: u16,
        pub has_web_build: bool,
    }

    impl Host {
        pub fn start(_listen: SocketAddr, _folder: &std::path::Path) -> Result<Host, String> {
            Err("this device cannot run a server".into())
        }
    }
}
