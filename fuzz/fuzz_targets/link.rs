//! A link that opens must give a link that opens as the same.
#![no_main]

use chesscode::link::Link;

fn reopen_link(text: &str) -> Option<String> {
    Some(text.parse::<Link>().ok()?.to_string())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(fragment) = reopen_link(text) {
        assert_eq!(reopen_link(&format!("#{fragment}")), Some(fragment));
    }
});
