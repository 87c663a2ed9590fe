//! Where a server is, and the links that lead to its rooms.

use std::fmt;
use std::str::FromStr;

use mancala_protocol::{Code, WatchId};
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

    /// The link that opens the web build on a room, to watch it.
    pub fn watch_link(&self, id: WatchId) -> String {
        format!("{self}/?watch={id}")
    }

    /// The server and room of the first invitation in `text`, which may be a whole message.
    pub fn find_invitation(text: &str) -> Option<(Address, Code)> {
        find_link(text, "join")
    }

    /// Likewise for a link to watch by.
    pub fn find_watch_link(text: &str) -> Option<(Address, WatchId)> {
        find_link(text, "watch")
    }
}

fn find_link<T: FromStr>(text: &str, field: &str) -> Option<(Address, T)> {
    text.split_whitespace().find_map(|word| {
        let link = word.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let url = read_url(link)?;
        let (_, value) = url.query_pairs().find(|(name, _)| name == field)?;
        Some((link.parse().ok()?, value.parse().ok()?))
    })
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

/// Without a scheme it is secure, unless its host is of a kind that has no certificate.
fn read_url(text: &str) -> Option<Url> {
    if text.split(['?', '#']).next()?.contains("://") {
        return text.parse().ok();
    }
    let plain: Url = format!("http://{text}").parse().ok()?;
    match plain.host()? {
        Host::Domain(name) if name.contains('.') && !name.ends_with(".local") => {
            format!("https://{text}").parse().ok()
        }
        _ => Some(plain),
    }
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
