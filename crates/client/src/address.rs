//! Where a server is, and the links that lead to its rooms.

use std::fmt;
use std::net::{Ipv4Addr, Ipv6Addr};
use std::str::FromStr;

use mancala_protocol::Code;
use serde::{Deserialize, Serialize};

/// It parses from an `http`, `https`, `ws` or `wss` URL or a bare host, and prints as the URL of
/// the server's web page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address {
    secure: bool,
    /// The host, port and path, with no `/` at the end.
    place: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server's address looks like https://example.org or http://192.168.1.5:7878")]
#[non_exhaustive]
pub struct AddressError;

impl Address {
    /// In bytes.
    pub const LONGEST: usize = 200;

    pub fn socket_url(&self) -> String {
        let scheme = if self.secure { "wss" } else { "ws" };
        format!("{scheme}://{}/ws", self.place)
    }

    /// The link that opens the web build in a room.
    pub fn invitation(&self, code: Code) -> String {
        format!("{self}/?join={code}")
    }

    /// The server and room of the first invitation in `text`, which may be a whole message.
    pub fn find_invitation(text: &str) -> Option<(Address, Code)> {
        text.split_whitespace().find_map(|word| {
            let link = word.trim_matches(|c: char| !c.is_ascii_alphanumeric());
            let (_, query) = link.split_once('?')?;
            let mut fields = query.split(['&', '#']);
            let code = fields.find_map(|field| field.strip_prefix("join="))?;
            Some((link.parse().ok()?, code.parse().ok()?))
        })
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Address, AddressError> {
        let url = text.trim().split(['?', '#']).next().unwrap_or_default();
        if url.len() > Address::LONGEST {
            return Err(AddressError);
        }
        let (scheme, rest) = url.split_once("://").unwrap_or(("", url));
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let authority = authority.to_ascii_lowercase();
        let host = host_of(&authority).ok_or(AddressError)?;
        let secure = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            "" => !is_local(host),
            _ => return Err(AddressError),
        };
        let path = folder_of(path);
        let plain = |c: char| c.is_ascii_alphanumeric() || "/-._~%".contains(c);
        let place = format!("{authority}{path}");
        let valid = path.chars().all(plain) && "https://".len() + place.len() <= Address::LONGEST;
        valid.then_some(Address { secure, place }).ok_or(AddressError)
    }
}

/// The host in `host` or `host:port`, if both are well formed.
fn host_of(authority: &str) -> Option<&str> {
    let host = match authority.rsplit_once(':') {
        Some((host, port)) if !port.ends_with(']') => port.parse::<u16>().ok().and(Some(host))?,
        _ => authority,
    };
    let in_name = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
    let valid = match host.strip_prefix('[') {
        Some(rest) => rest.strip_suffix(']')?.parse::<Ipv6Addr>().is_ok(),
        None => !host.is_empty() && host.chars().all(in_name),
    };
    valid.then_some(host)
}

/// A path without the names of the server's own page and socket.
fn folder_of(path: &str) -> &str {
    let mut endings = ["/", "/ws", "/index.html"].iter();
    let shorter = endings.find_map(|ending| path.strip_suffix(ending));
    shorter.map_or(path, folder_of)
}

/// Whether a host is of a kind that has no certificate.
fn is_local(host: &str) -> bool {
    !host.contains('.') || host.ends_with(".local") || host.parse::<Ipv4Addr>().is_ok()
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let scheme = if self.secure { "https" } else { "http" };
        write!(f, "{scheme}://{}", self.place)
    }
}

impl TryFrom<String> for Address {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Address, AddressError> {
        text.parse()
    }
}

impl From<Address> for String {
    fn from(address: Address) -> String {
        address.to_string()
    }
}
