//! Any bytes are read without a panic, and every game that is found survives each format.

#![no_main]

use mancala_records::{Encoding, Reader, RecordFormat, Scoresheet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(reader) = Reader::new(bytes, Encoding::default()) else { return };
    for sheet in reader.flatten() {
        let formats = [RecordFormat::Own, RecordFormat::Ogn, RecordFormat::Pgn];
        for text in formats.into_iter().filter_map(|format| sheet.write(format)) {
            let again: Scoresheet = text.parse().unwrap_or_else(|why| panic!("{why} in\n{text}"));
            assert_eq!((&again.game, again.result), (&sheet.game, sheet.result), "{text}");
            assert_eq!(again.stated_score, sheet.stated_score, "{text}");
        }
    }
});
