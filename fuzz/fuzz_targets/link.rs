//! A link that opens must give a link that opens as the same.
#![no_main]

use chesscode::internals::reopen_link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(fragment) = reopen_link(text) {
        assert_eq!(reopen_link(&format!("#{fragment}")), Some(fragment));
    }
});
