//! Reads a file that the player chose, whatever it turns out to be.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::{Delivery, LARGEST_OPENED, requests};

pub fn deliver(path: &Path) {
    requests::deliver(read(path).map_or_else(Delivery::failed, Delivery::Text));
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other(format!("{} is not a file", path.display())));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_OPENED as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_file_is_cut_and_a_folder_is_refused() {
        let huge = tempfile::NamedTempFile::new().unwrap();
        huge.as_file().set_len(1 << 30).unwrap();
        assert_eq!(read(huge.path()).unwrap().len(), LARGEST_OPENED + 1);
        let refusal = read(huge.path().parent().unwrap()).unwrap_err();
        assert!(refusal.to_string().ends_with("is not a file"));
    }
}
