//! Stored data that opens must be stored again in a form that opens as the same.
#![no_main]

use chesscode_studio::state::stored_v1::Stored;

fn reopen_stored(text: &str) -> Option<String> {
    let stored = Stored::parse(text).ok()?;
    Some(stored.with(&stored.work().ok()??, &stored.settings()).to_string())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(stored) = reopen_stored(text) {
        assert_eq!(reopen_stored(&stored), Some(stored));
    }
});
