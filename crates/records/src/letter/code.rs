//! A letter as a code in a message, with its version and its checksum.

use super::{Letter, LetterError, packed};

/// What stands before the code. A browser keeps all that follows `#` from the host.
const MARKER: &str = "#turn=";
/// The first byte of a code. Its checksum and its alphabet are the same in every version.
const VERSION: u8 = 1;
/// In characters. Messengers take little more, and no match needs as many.
const LONGEST_CODE: usize = 4000;
/// In bytes.
const LONGEST_MESSAGE: usize = 1 << 16;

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
