//! The first byte picks a notation. What it reads, it must write, and read again as the same board.
#![no_main]

use chesscode::notation::Notation;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first() else { return };
    let notation = Notation::all().cycle().nth(choice.into()).unwrap();
    if let Ok(reading) = notation.read_bytes(bytes) {
        let text = notation.write(&reading.document).unwrap();
        assert_eq!(notation.read(&text).unwrap().document.diagram, reading.document.diagram);
    }
});
