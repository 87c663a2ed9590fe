//! A turn that is sent by message. It holds the whole match, as a code that fits in a link.

mod packed;

use mancala_play::{Match, Phrase};
use mancala_rules::Side;
use serde::{Deserialize, Serialize};

/// What stands before the code. A browser keeps all that follows `#` from the host.
const MARKER: &str = "#turn=";
/// The first byte of a code. Its checksum and its alphabet are the same in every version.
const VERSION: u8 = 1;
/// In characters. Messengers take little more, and no match needs as many.
const LONGEST_CODE: usize = 4000;
/// In bytes.
const LONGEST_MESSAGE: usize = 1 << 16;

/// What one player sends to the other. It prints as the end of a link, from the `#` on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// Random, and the same for a match and all its rematches.
    pub key: u64,
    /// How many matches these two played before the first of `matches`.
    pub first_number: u16,
    /// The match, after any that the reader may not have seen the end of. They have the same rules,
    /// the same terms with no clock, and starts that are the same for both sides.
    pub matches: Vec<Match>,
    /// By [`Side::index`].
    pub names: [String; 2],
    pub from: Side,
    pub to: Recipient,
    pub said: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recipient {
    Friend,
    /// The sender, who goes on elsewhere, and may still owe the friend this turn.
    OwnDevice {
        is_sent: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LetterError {
    #[error("the link is cut off or has been changed")]
    Damaged,
    #[error("the link is from a newer version")]
    Newer,
}

impl Letter {
    /// Every letter in a message, in order. A code is found without its link too.
    pub fn find_all(message: &str) -> Vec<Result<Letter, LetterError>> {
        if message.len() > LONGEST_MESSAGE {
            return Vec::new();
        }
        let mut found = Vec::new();
        for (index, part) in message.split(MARKER).enumerate() {
            let mut words = part.split(|c: char| !c.is_ascii_alphanumeric()).map(Letter::read);
            if index > 0 {
                found.extend(words.next());
            }
            found.extend(words.filter(|word| *word != Err(LetterError::Damaged)));
        }
        found
    }

    /// The letter in these bytes, which are a code without its checksum.
    pub fn from_bytes(bytes: &[u8]) -> Result<Letter, LetterError> {
        match bytes {
            [VERSION, body @ ..] => packed::read(body),
            [] | [0, ..] => Err(LetterError::Damaged),
            _ => Err(LetterError::Newer),
        }
    }

    fn read(code: &str) -> Result<Letter, LetterError> {
        let bytes = (code.len() <= LONGEST_CODE).then(|| bs58::decode(code).into_vec().ok());
        match bytes.flatten().unwrap_or_default().split_last_chunk() {
            Some((bytes, &sum)) if sum == checksum(bytes) => Letter::from_bytes(bytes),
            _ => Err(LetterError::Damaged),
        }
    }
}

/// Only letters and digits, since messengers take `_`, `-` and `*` for marks of their own.
impl std::fmt::Display for Letter {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut bytes = vec![VERSION];
        bytes.extend(packed::write(self));
        bytes.extend(checksum(&bytes));
        write!(f, "{MARKER}{}", bs58::encode(bytes).into_string())
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}
