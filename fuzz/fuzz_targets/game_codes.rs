//! A game has one code: bytes that read must be what the game is written as.
#![no_main]

use chesscode::notation::{ByteForm, GameNotation};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let code = ByteForm::Hex.write(bytes);
    if let Ok(game) = GameNotation::Predicted.read(&code) {
        assert_eq!(GameNotation::Predicted.write(&game).unwrap(), code);
    }
});
