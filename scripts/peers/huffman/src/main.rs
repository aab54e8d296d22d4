//! Prints chess-huffman's code for each line of UCI moves, in whole bytes and without its length.

use std::{error::Error, io};

use chess_huffman::MoveByMoveEncoder;
use shakmaty::uci::UciMove;

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let mut encoder = MoveByMoveEncoder::new();
        for word in line?.split_whitespace() {
            encoder.add_move(word.parse::<UciMove>()?.to_move(&encoder.pos)?)?;
        }
        let bytes = encoder.result.inner.iter().flat_map(|word| word.to_le_bytes());
        let used = bytes.take(encoder.result.bit_index.div_ceil(8));
        println!("{}", used.map(|byte| format!("{byte:02x}")).collect::<String>());
    }
    Ok(())
}
