//! Trains the model of moves from a file of games, one a line in UCI moves.
//!
//! ```sh
//! cargo run --release --features internals --example train_moves -- GAMES TABLE
//! ```
//!
//! Games and bytes that users have stored depend on `assets/models/moves-1.bin`. A table trained
//! anew must ship as a new version beside it.

mod book;
mod network;

use std::{env, error::Error, fs};

use book::Book;
use chesscode::internals::{Choice, Replay, move_layout::ENDINGS};
use network::{Example, Network};

const SEED: u64 = 1;
const EPOCHS: usize = 10;
/// One game in this many, the first among them, is kept out of training, to measure on.
const HELD_OUT: usize = 20;

/// Each choice that the players had, with the place of the move made, or `None` at the end.
type Game = Vec<(Choice, Option<usize>)>;

fn replay(line: &str) -> Option<Game> {
    let (mut replay, mut game) = (Replay::start(), Vec::new());
    for uci in line.split_whitespace() {
        let (played, after) = replay.after(uci)?;
        game.push((replay.choice(), Some(played)));
        replay = after;
    }
    game.push((replay.choice(), None));
    Some(game)
}

/// The chance of ending in each situation where the game could go on, drawn towards 1 in 64.
fn endings(games: &[Game]) -> Vec<u8> {
    let mut counts = [(1u64, 64u64); ENDINGS];
    for (choice, played) in games.iter().flatten().filter(|(choice, _)| !choice.moves.is_empty()) {
        counts[choice.ending].0 += u64::from(played.is_none());
        counts[choice.ending].1 += 1;
    }
    counts
        .iter()
        .flat_map(|(ends, seen)| (((ends << 16) / seen).max(1) as u16).to_be_bytes())
        .collect()
}

fn examples(games: Vec<Game>, book: &Book, is_in_book: bool) -> Vec<Example> {
    let example = |(choice, played): (Choice, Option<usize>)| {
        let played = played.filter(|_| choice.moves.len() > 1)?;
        Some(Example {
            book_rows: book.rows(&choice, is_in_book.then_some(played)),
            choice,
            played,
        })
    };
    games.into_iter().flatten().filter_map(example).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let [games, table] = <[String; 2]>::try_from(env::args().skip(1).collect::<Vec<_>>())
        .map_err(|_| "usage: train_moves GAMES TABLE")?;
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (index, line) in fs::read_to_string(games)?.lines().enumerate() {
        let game =
            replay(line).ok_or_else(|| format!("line {}: a move is not legal", index + 1))?;
        if index % HELD_OUT == 0 { &mut held_out } else { &mut training }.push(game);
    }
    let (book, endings) = (Book::of(training.iter().flatten()), endings(&training));
    let (mut training, held_out) =
        (examples(training, &book, true), examples(held_out, &book, false));

    let mut random = fastrand::Rng::with_seed(SEED);
    let mut network = Network::new(&mut random);
    for epoch in 0..EPOCHS {
        random.shuffle(&mut training);
        let mut bits = 0.0;
        for (index, example) in training.iter().enumerate() {
            let progress =
                (epoch * training.len() + index) as f32 / (EPOCHS * training.len()) as f32;
            bits += network.study(example, 1.0 - progress, &mut random);
        }
        let unseen: f64 =
            held_out.iter().map(|example| network.study(example, 0.0, &mut random)).sum();
        println!(
            "epoch {}: {:.3} bits a choice in training, {:.3} held out",
            epoch + 1,
            bits / training.len() as f64,
            unseen / held_out.len() as f64
        );
    }
    fs::write(table, [network.bytes(), endings, book.bytes()].concat())?;
    Ok(())
}
