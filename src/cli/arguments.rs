//! The command line.

use std::path::PathBuf;

use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{message::Scheme, notation::Notation};

/// Hide messages in chess positions, convert between compact notations, and draw diagrams.
#[derive(Debug, Parser)]
#[command(name = "chesscode", version, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

const EXAMPLES: &str = "\
Examples:
  chesscode encode --scheme dense 'Meet me at noon.'
  chesscode decode 8/8/8/8/8/8/2K5/8
  chesscode convert --to lichess positions.epd
  chesscode render 'f=k7/8/8/8/8/8/8/7K&coords=1' -o board.png

Exit status: 0 on success, 1 if any input failed, 2 for a wrong call.";

/// A choice, or `auto` for none.
#[derive(Clone, Copy, Debug)]
pub(super) struct OrAuto<T>(pub Option<T>);

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Hide a text in boards, printed one a line
    Encode(Encode),
    /// Read the text in boards
    Decode(Decode),
    /// Rewrite positions, one a line, in another notation
    Convert {
        /// The notation of the input
        #[arg(long, value_name = "ID", default_value = "auto", value_parser = or_auto::<Notation>(notation_ids()))]
        from: OrAuto<Notation>,
        /// The notation to write
        #[arg(long, value_name = "ID", value_parser = one_of::<Notation>(notation_ids()))]
        to: Notation,
        /// Positions one a line, or a CSV or TSV with a FEN column [default: standard input]
        file: Option<PathBuf>,
    },
    /// Compare the size of every notation over a file of positions
    Sizes {
        /// The notation of the input
        #[arg(long, value_name = "ID", default_value = "auto", value_parser = or_auto::<Notation>(notation_ids()))]
        from: OrAuto<Notation>,
        /// Positions one a line, or a CSV or TSV with a FEN column [default: standard input]
        file: Option<PathBuf>,
    },
    /// Draw the image that a fen2-style query asks for
    Render {
        /// Such as 'f=8/8/8/8/8/8/8/K7&s=33', with or without a URL before it
        query: String,
        /// The file to write, ending in .png or .svg
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// A folder of themes, each a folder or a zip
        #[arg(long, value_name = "DIR")]
        themes: Option<PathBuf>,
    },
    /// Answer fen2-style queries over HTTP, at /fen2.php and /cgi-bin/fen2.php
    Serve {
        /// The address to listen on
        #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
        host: String,
        /// The port; 0 takes a free one
        #[arg(long, value_name = "N", default_value_t = 8960)]
        port: u16,
        /// A folder of themes, each a folder or a zip
        #[arg(long, value_name = "DIR")]
        themes: Option<PathBuf>,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Debug, Args)]
pub(super) struct Encode {
    /// classic: 23 of A-Z, 0-9, full stop and space. dense: any text. natural: any text, in boards that look like games
    #[arg(long, default_value = "classic", value_parser = one_of::<Scheme>(scheme_ids()))]
    pub scheme: Scheme,
    /// Encipher with the first line of this file (dense and natural)
    #[arg(long, value_name = "FILE")]
    pub passphrase_file: Option<PathBuf>,
    /// Read one message a line from standard input; the boards of one are separated by tabs
    #[arg(long, conflicts_with = "text")]
    pub lines: bool,
    /// The message; put -- before one that starts with a hyphen
    #[arg(required_unless_present = "lines", allow_negative_numbers = true)]
    pub text: Option<String>,
}

#[derive(Debug, Args)]
pub(super) struct Decode {
    /// With auto, the clean reading with the strongest check is printed
    #[arg(long, default_value = "auto", value_parser = or_auto::<Scheme>(scheme_ids()))]
    pub scheme: OrAuto<Scheme>,
    /// Decipher with the first line of this file (dense and natural)
    #[arg(long, value_name = "FILE")]
    pub passphrase_file: Option<PathBuf>,
    /// Read one message a line from standard input, its boards separated by tabs
    #[arg(long, conflicts_with = "boards")]
    pub lines: bool,
    /// The boards of one message, in any order: FENs or their board fields
    #[arg(required_unless_present = "lines", value_name = "BOARD")]
    pub boards: Vec<String>,
}

fn notation_ids() -> Vec<&'static str> {
    Notation::all().map(Notation::id).collect()
}

fn scheme_ids() -> Vec<&'static str> {
    Scheme::ALL.map(Scheme::id).to_vec()
}

/// A value that is chosen by its id.
trait Choice:
    std::str::FromStr<Err: std::error::Error + Send + Sync> + Clone + Send + Sync + 'static
{
}
impl Choice for Notation {}
impl Choice for Scheme {}

fn one_of<T: Choice>(ids: Vec<&'static str>) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(ids).try_map(|id| id.parse::<T>())
}

fn or_auto<T: Choice>(ids: Vec<&'static str>) -> impl TypedValueParser<Value = OrAuto<T>> {
    PossibleValuesParser::new([vec!["auto"], ids].concat()).map(|id| OrAuto(id.parse().ok()))
}
