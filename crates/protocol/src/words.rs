//! The small texts that people and programs exchange. Each is valid once it exists.

use std::fmt;
use std::str::FromStr;

use hex::FromHex;
use rand::{CryptoRng, Rng, RngExt};
use serde::Serialize;
use serde_with::{DeserializeFromStr, SerializeDisplay};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("a room code is six digits")]
    Code,
    #[error("a token is 64 lower-case hexadecimal digits")]
    Token,
    #[error("a name is at most {} characters, on one line", Name::LONGEST)]
    Name,
    #[error("a link to watch by ends in 16 hexadecimal digits")]
    WatchId,
    #[error("an invitation's key is 32 hexadecimal digits")]
    InvitationKey,
}

/// Six digits that claim a room's empty seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Code(u32);

impl Code {
    pub const DIGITS: usize = 6;

    pub fn random(chance: &mut impl Rng) -> Code {
        Code(chance.random_range(0..1_000_000))
    }
}

impl FromStr for Code {
    type Err = WordError;

    /// Allows the spaces and hyphens with which people group digits.
    fn from_str(text: &str) -> Result<Code, WordError> {
        let digits = text.chars().filter(|&c| !c.is_whitespace() && c != '-');
        let digits: String = digits.take(Code::DIGITS + 1).collect();
        let valid = digits.len() == Code::DIGITS && digits.bytes().all(|c| c.is_ascii_digit());
        let number = digits.parse().ok().filter(|_| valid);
        number.map(Code).ok_or(WordError::Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:06}", self.0)
    }
}

/// What claims a room's empty seat from a link. Unlike a [`Code`] it cannot be guessed, so it can
/// last. `Debug` hides it.
#[derive(Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct InvitationKey([u8; 16]);

impl InvitationKey {
    pub fn random(chance: &mut impl CryptoRng) -> InvitationKey {
        InvitationKey(chance.random())
    }

    pub fn secret(&self) -> &[u8] {
        &self.0
    }
}

impl FromStr for InvitationKey {
    type Err = WordError;

    fn from_str(text: &str) -> Result<InvitationKey, WordError> {
        FromHex::from_hex(text).map(InvitationKey).map_err(|_| WordError::InvitationKey)
    }
}

impl fmt::Display for InvitationKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for InvitationKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("InvitationKey(..)")
    }
}

/// The secret that owns a seat. The client makes it, so that it still owns the seat when the
/// server's answer is lost. It has no `Display`, and `Debug` hides it.
#[derive(Clone, PartialEq, Eq, Serialize, DeserializeFromStr)]
pub struct Token(String);

impl Token {
    pub fn random(chance: &mut impl CryptoRng) -> Token {
        Token(hex::encode(chance.random::<[u8; 32]>()))
    }

    pub fn secret(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl FromStr for Token {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Token, WordError> {
        let valid = <[u8; 32]>::from_hex(text).is_ok() && text == text.to_ascii_lowercase();
        valid.then(|| Token(text.into())).ok_or(WordError::Token)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// What lets anyone watch a room, and do nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct WatchId(pub [u8; 8]);

impl FromStr for WatchId {
    type Err = WordError;

    fn from_str(text: &str) -> Result<WatchId, WordError> {
        FromHex::from_hex(text).map(WatchId).map_err(|_| WordError::WatchId)
    }
}

impl fmt::Display for WatchId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// What a player calls themselves. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, DeserializeFromStr)]
pub struct Name(String);

impl Name {
    pub const LONGEST: usize = 20;

    /// As much of what someone typed as makes a name.
    pub fn tidied(text: &str) -> Name {
        let kept = text.trim().chars().filter(|&c| stays_in_its_place(c));
        Name(kept.take(Name::LONGEST).collect::<String>().trim().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// False for characters that break a line or turn the text around them.
fn stays_in_its_place(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl FromStr for Name {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Name, WordError> {
        let name = Name::tidied(text);
        let whole = name.0 == text.trim();
        whole.then_some(name).ok_or(WordError::Name)
    }
}
