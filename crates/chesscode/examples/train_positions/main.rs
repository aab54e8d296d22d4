//! Trains the model of real positions from a file of games, one a line in UCI moves.
//!
//! ```sh
//! cargo run --release --features internals --example train_positions -- GAMES TABLE
//! ```
//!
//! Boards and bytes that users have stored depend on `assets/models/positions-1.bin`. A table
//! trained anew must ship as a new version beside it.

mod learner;

use std::{env, error::Error, fs};

use chesscode::internals::Replay;
use learner::Trainer;

const SEED: u64 = 1;
const EPOCHS: usize = 6;
/// One game in this many is kept out of training, to report on.
const HELD_OUT: usize = 50;

fn main() -> Result<(), Box<dyn Error>> {
    let [games, table] = <[String; 2]>::try_from(env::args().skip(1).collect::<Vec<_>>())
        .map_err(|_| "usage: train_positions GAMES TABLE")?;
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (index, line) in fs::read_to_string(games)?.lines().enumerate() {
        let positions = if index % HELD_OUT == 0 { &mut held_out } else { &mut training };
        let mut game = Replay::start();
        positions.push(game.clone());
        for uci in line.split_whitespace() {
            (_, game) = game
                .after(uci)
                .ok_or_else(|| format!("line {}: {uci} is no legal move", index + 1))?;
            positions.push(game.clone());
        }
    }

    let mut random = fastrand::Rng::with_seed(SEED);
    let mut trainer = Trainer::new(&mut random);
    for epoch in 0..EPOCHS {
        random.shuffle(&mut training);
        let mut bits = 0.0;
        for (index, game) in training.iter().enumerate() {
            let progress =
                (epoch * training.len() + index) as f32 / (EPOCHS * training.len()) as f32;
            bits += trainer.study(game, 1.0 - progress);
        }
        let unseen: f64 = held_out.iter().map(|game| trainer.study(game, 0.0)).sum();
        println!(
            "epoch {}: {:.2} bits a position in training, {:.2} held out",
            epoch + 1,
            bits / training.len() as f64,
            unseen / held_out.len() as f64,
        );
    }
    fs::write(table, trainer.table())?;
    Ok(())
}
