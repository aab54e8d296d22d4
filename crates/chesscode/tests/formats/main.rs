//! The frozen formats, against their vectors and by their properties. Runs natively and in wasm.

mod accounting;
mod checked_schemes;
mod classic;
mod games;
mod links;
mod lists;
mod notations;
mod pasted;
mod properties;
mod puzzles;
mod tabletop;
mod tasks;
mod trails;
mod variants;
mod version_2;

use chesscode::{
    Models,
    board::{Cell, Document, Size},
    message::{self, Hidden, Key, Reader, Repair, RepairSearch, Scheme},
    notation::Notation,
    verdict::{Query, Verdict},
};
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, TestCaseResult, TestRng, TestRunner};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[cfg(not(target_arch = "wasm32"))]
use std::prelude::v1::test as check;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as check;

fn notation(id: &str) -> Notation {
    id.parse().unwrap()
}

fn document(fen: &str) -> Document {
    Notation::FEN.read(fen).unwrap().document
}

fn board_field(document: &Document) -> String {
    Notation::FAIRY.write(document).unwrap()
}

fn encode(text: &str, scheme: Scheme) -> Vec<Document> {
    message::encode(text, scheme, None).unwrap()
}

/// What a reader who names no scheme finds.
fn verdict(boards: &[Document], key: Option<&Key>) -> Verdict {
    Query { scheme: None, key, models: Models::embedded() }
        .read(&Hidden::Boards(boards.to_vec()).into())
}

fn repairs(boards: &[Document], scheme: Option<Scheme>, key: Option<&Key>) -> Vec<Repair> {
    RepairSearch::new(boards, scheme, Reader::new(key)).finish(Reader::new(key))
}

/// The board with its first piece on its first empty square.
fn slipped(board: &Document) -> Document {
    let mut board = board.clone();
    let from = board.diagram.pieces().next().unwrap().0;
    let to =
        Size::ORTHODOX.squares().find(|&square| *board.diagram.get(square) == Cell::Empty).unwrap();
    let piece = board.diagram.set(from, Cell::Empty).unwrap();
    board.diagram.set(to, piece);
    board
}

/// The rows of a table of vectors, without its header.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Checks a property with a fixed seed, so that a failure can be repeated.
fn for_all<S: Strategy>(cases: u32, values: &S, holds: impl Fn(S::Value) -> TestCaseResult) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let seed = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    TestRunner::new_with_rng(config, seed).run(values, holds).unwrap();
}
