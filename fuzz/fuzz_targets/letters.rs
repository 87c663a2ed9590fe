//! No message makes the reader of turns panic, and a letter that is read survives being sent on.

#![no_main]

use mancala_records::{Letter, Recipient};
use mancala_save::{Opened, Roster, Storage};

struct Empty;

impl Storage for Empty {
    fn read(&self, _: &str) -> std::io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn write(&self, _: &str, _: &str) -> std::io::Result<()> {
        Ok(())
    }

    fn remove(&self, _: &str) -> std::io::Result<()> {
        Ok(())
    }

    fn set_aside(&self, name: &str) -> std::io::Result<String> {
        Ok(name.into())
    }

    fn claim(&mut self) -> std::io::Result<bool> {
        Ok(true)
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Letter::find_all(&String::from_utf8_lossy(bytes));
    // Chance would never get past the checksum.
    let Ok(letter) = Letter::from_bytes(bytes) else { return };
    if bytes.len() < 2500 {
        assert_eq!(Letter::find_all(&letter.to_string()), [Ok(letter.clone())]);
    }
    let (mut library, roster) = (Opened::read_only(Box::new(Empty)).library, Roster::default());
    let arrival = library.receive(&letter, &roster, None, 1).unwrap();
    let line = library.get(arrival.game.line).unwrap().clone();
    assert_eq!(line.play().latest(), letter.matches.last().unwrap().latest());
    library.letter(&line, &roster, Recipient::Friend).unwrap().to_string();
});
