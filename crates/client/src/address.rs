//! Where a server is, and the links that lead to its rooms.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use mancala_protocol::{Code, InvitationKey, WatchId};
use serde::Deserialize;
use serde_with::SerializeDisplay;
use url::{Host, Url};

/// It parses from an `http`, `https`, `ws` or `wss` URL or a bare host, and prints as the URL of
/// the server's web page.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, Deserialize)]
#[serde(try_from = "String")]
pub struct Address {
    secure: bool,
    /// The host, port and path, with no `/` at the end.
    place: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server's address looks like https://example.org or http://192.168.1.5:7878")]
pub struct AddressError;

/// What a link to a room's empty seat, or to a tournament, holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: Address,
    pub code: Code,
    /// Tournaments have none, and nor do the rooms of earlier servers.
    pub key: Option<InvitationKey>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("there is no link")]
    Missing,
    #[error("the link is not whole")]
    CutOff,
}

impl Address {
    /// In bytes.
    pub const LONGEST: usize = 200;

    pub fn socket_url(&self) -> String {
        let scheme = if self.secure { "wss" } else { "ws" };
        format!("{scheme}://{}/ws", self.place)
    }

    /// The link that opens the web build in a room.
    pub fn invitation(&self, code: Code, key: Option<InvitationKey>) -> String {
        match key {
            Some(key) => format!("{self}/?join={code}&key={key}"),
            None => format!("{self}/?join={code}"),
        }
    }

    /// The link that opens the web build on a room, to watch it.
    pub fn watch_link(&self, id: WatchId) -> String {
        format!("{self}/?watch={id}")
    }

    /// The first whole invitation in `text`, which may be a long message.
    pub fn find_invitation(text: &str) -> Result<Invitation, LinkError> {
        find_link(text, "join", |server, url| {
            let code = field(url, "join")?.parse().ok()?;
            let key = field(url, "key").map(|key| key.parse()).transpose().ok()?;
            // The code of a link that has lost its key may be a stranger's by now.
            let has_lost_key = ["&", "&k", "&ke"].iter().any(|end| url.as_str().ends_with(end));
            (key.is_some() || !has_lost_key).then_some(Invitation { server, code, key })
        })
    }

    /// Likewise for a link to watch by.
    pub fn find_watch_link(text: &str) -> Result<(Address, WatchId), LinkError> {
        find_link(text, "watch", |server, url| Some((server, field(url, "watch")?.parse().ok()?)))
    }
}

/// The first link with the field `name` that `read` finds whole.
fn find_link<T>(
    text: &str,
    name: &str,
    read: impl Fn(Address, &Url) -> Option<T>,
) -> Result<T, LinkError> {
    let mut error = LinkError::Missing;
    for word in text.split_whitespace() {
        let link = word.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
        let link = link.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '&');
        let Some(url) = read_url(link).filter(|url| field(url, name).is_some()) else { continue };
        let Ok(server) = link.parse() else { continue };
        match read(server, &url) {
            Some(found) => return Ok(found),
            None if link.contains('/') => error = LinkError::CutOff,
            // Such as "Ready?join us".
            None => {}
        }
    }
    Err(error)
}

fn field(url: &Url, name: &str) -> Option<String> {
    url.query_pairs().find(|(it, _)| it == name).map(|(_, value)| value.into())
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Address, AddressError> {
        let url = read_url(text.trim()).ok_or(AddressError)?;
        let secure = match url.scheme() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            _ => return Err(AddressError),
        };
        let place = folder_of(&url[url::Position::BeforeHost..url::Position::AfterPath]).to_owned();
        let is_plain = url.username().is_empty() && url.password().is_none();
        let fits = "https://".len() + place.len() <= Address::LONGEST;
        (is_plain && fits).then_some(Address { secure, place }).ok_or(AddressError)
    }
}

/// Without a scheme it is secure, unless its host is nearby.
fn read_url(text: &str) -> Option<Url> {
    if text.split(['?', '#']).next()?.contains("://") {
        return text.parse().ok();
    }
    let plain: Url = format!("http://{text}").parse().ok()?;
    if is_nearby(&plain.host()?) { Some(plain) } else { format!("https://{text}").parse().ok() }
}

/// Whether a host is this device or on its own network, where nobody can get it a certificate.
fn is_nearby(host: &Host<&str>) -> bool {
    let ip = match *host {
        Host::Ipv4(ip) => ip.into(),
        Host::Ipv6(ip) => ip.to_canonical(),
        Host::Domain(name) => {
            let last = name.trim_end_matches('.').rsplit('.').next();
            return !name.contains('.') || matches!(last, Some("local" | "localhost"));
        }
    };
    let is_private = match ip {
        IpAddr::V4(ip) => ip.is_private() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
    };
    is_private || ip.is_loopback() || ip.is_unspecified()
}

/// A path without the names of the server's own page and socket.
fn folder_of(path: &str) -> &str {
    let mut endings = ["/", "/ws", "/index.html"].iter();
    let shorter = endings.find_map(|ending| path.strip_suffix(ending));
    shorter.map_or(path, folder_of)
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let scheme = if self.secure { "https" } else { "http" };
        write!(f, "{scheme}://{}", self.place)
    }
}

impl TryFrom<String> for Address {
    type Error = AddressError;

    /// The first release stored hosts such as `192.168.1.500`, and those files must still open.
    fn try_from(text: String) -> Result<Address, AddressError> {
        text.parse().or_else(|error| match text.split_once("://") {
            Some((scheme @ ("http" | "https"), place)) if is_numbers_and_names(place) => {
                Ok(Address { secure: scheme == "https", place: place.into() })
            }
            _ => Err(error),
        })
    }
}

fn is_numbers_and_names(place: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ":/-._~%".contains(c);
    (1..=Address::LONGEST).contains(&place.len()) && place.chars().all(is_plain)
}
