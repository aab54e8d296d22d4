//! Any file gives records or an error.
#![no_main]

use std::io::Write;

use chesscode::{import::Source, packed::Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    let Ok(mut reader) = Reader::new(file, Source::Auto, Default::default()) else { return };
    // A few bytes may stand for any number of rows.
    reader.select(1..=1000);
    while let Ok(Some(batch)) = reader.next_batch() {
        batch.records(drop);
    }
});
