//! Any Betza string is refused at a place within it, or gives moves on the board.
#![no_main]

use chesscode::{
    board::{Betza, Movement, Square},
    variant::Variant,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Betza>() {
        Err(error) => assert!((1..=text.chars().count() + 1).contains(&error.column)),
        Ok(_) => {
            let document = Variant::XIANGQI.document();
            let reach = document
                .reach(&Movement { square: Square::new(1, 2), betza: text.to_owned() })
                .unwrap();
            assert!(
                reach.targets.iter().all(|target| document.diagram.size().contains(target.square))
            );
        }
    }
});
