//! Stored data that opens must be stored again in a form that opens as the same.
#![no_main]

use chesscode::internals::reopen_stored;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(stored) = reopen_stored(text) {
        assert_eq!(reopen_stored(&stored), Some(stored));
    }
});
