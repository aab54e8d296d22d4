//! The `chesscode` command, run as a user runs it.
#![cfg(feature = "cli")]

mod files;
mod games;
mod images;
mod jobs;
mod manual;
mod messages;
mod packing;
mod pictures;
mod problems;
mod service;
mod sheets;
mod themes;
mod vectors;
mod verdicts;

use std::{
    io::Write,
    process::{Command, Stdio},
    thread,
};

#[derive(Debug)]
struct Outcome {
    status: i32,
    out: String,
    err: String,
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chesscode"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Runs the command with `-o` and a file of this ending, and gives what it wrote.
fn written(arguments: &[&str], ending: &str, input: impl AsRef<[u8]>) -> (Outcome, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("out.{ending}")).display().to_string();
    (run(&[arguments, &["-o", &path]].concat(), input), std::fs::read(path).unwrap_or_default())
}

#[test]
fn completions_know_the_notations() {
    assert!(run(&["completions", "bash"], "").out.contains("micro-fen-check"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&["convert", "--to", "fen"]).spawn().unwrap();
    drop(child.stdout.take());
    // The command may be gone before all of this is written.
    let _ = child
        .stdin
        .take()
        .unwrap()
        .write_all("k7/8/8/8/8/8/8/7K w - - 0 1\n".repeat(20_000).as_bytes());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
