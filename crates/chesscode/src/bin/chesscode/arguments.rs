//! The command line.

use std::{ops::RangeInclusive, path::PathBuf};

use chesscode::{
    board::{Color, Letters},
    game::{Moment, MoveLetters},
    link::Fen2Query,
    message::Scheme,
    notation::{AnyNotation, Notation},
    packed,
    sheet::{Paper, Selection},
};
use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};

/// Hide messages in chess positions and games, convert between compact notations, and draw diagrams.
#[derive(Debug, Parser)]
#[command(name = "chesscode", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// How many cores to use for long input, in convert, sizes, pack, unpack and --lines [default: all]
    #[arg(short, long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
}

const EXAMPLES: &str = "\
Examples:
  chesscode encode --scheme dense 'Meet me at noon.'
  chesscode decode 8/8/8/8/8/8/2K5/8
  chesscode convert --to lichess positions.epd
  chesscode convert --to fen --at 20 games.pgn
  chesscode pack games.pgn -o games.parquet
  chesscode read screenshot.png
  chesscode sheet tactics.pgn -o tactics.pdf --title 'Forks'
  chesscode render 'f=k7/8/8/8/8/8/8/7K&coords=1' -o board.png

Exit status: 0 on success, 1 if any input failed, 2 for a wrong call.";

/// A choice, or `auto` for none.
#[derive(Clone, Copy, Debug)]
pub struct OrAuto<T>(pub Option<T>);

const AT: &str = "Which position of a game to take: start, end, every, a number of plies, or task (the default for a puzzle)";

#[derive(Debug, Args)]
pub struct Meanings {
    /// What the letters of boards mean: problem (S is the knight), german, french, capablanca, xiangqi, xiangqi-wxf, shogi, or a list such as A=archbishop,C=chancellor
    #[arg(long, value_name = "LETTERS", default_value = "", hide_default_value = true)]
    pub letters: Letters,
}

#[derive(Debug, Args)]
pub struct RecordFile {
    /// The notation of the input
    #[arg(long, value_name = "ID", default_value = "auto", value_parser = or_auto(readable_notations()))]
    pub from: OrAuto<AnyNotation>,
    #[arg(long, value_name = "WHEN", help = AT)]
    pub at: Option<Moment>,
    /// Take every FEN in free text, and skip the rest
    #[arg(long, conflicts_with = "from")]
    pub find: bool,
    #[command(flatten)]
    pub letters: Meanings,
    /// Positions one a line, a table with a FEN column, JSON, PGN or problems, also in gzip or zstd; or Parquet [default: standard input]
    pub file: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Hide a text in boards, printed one a line, or in games, printed as PGN
    Encode(Encode),
    /// Read the text in boards or games
    Decode(Decode),
    /// Rewrite positions or games in another notation
    Convert {
        /// The notation to write
        #[arg(long, value_name = "ID", value_parser = one_of(notations()))]
        to: AnyNotation,
        #[command(flatten)]
        input: RecordFile,
    },
    /// Compare the size of every notation over a file of positions or games
    Sizes(RecordFile),
    /// Store positions or games in a Parquet file, in a compact code with columns for the rest
    Pack(Pack),
    /// Print the positions or games of a Parquet file
    Unpack(Unpack),
    /// Read the boards in screenshots, scans or photos of diagrams, as FEN board fields
    Read(Read),
    /// Draw a position, a game, or the image that a fen2-style query asks for
    Render(Render),
    /// Print a diagram's address at a real fen2.php, and say what that will ignore
    Url {
        /// A query, or anything that convert reads
        query: String,
        /// Where fen2.php is
        #[arg(long, value_name = "ADDRESS", default_value = Fen2Query::ADDRESS)]
        service: String,
        #[command(flatten)]
        letters: Meanings,
    },
    /// Make a worksheet of numbered diagrams, with its key
    Sheet(Sheet),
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
pub struct Encode {
    /// auto: classic if that holds the text exactly, and otherwise dense. classic: 23 of A-Z, 0-9, full stop and space. It has no check, so a misplaced piece gives other text. dense: any text, and catches slips. natural: the same, in boards that look like games. tabletop: the same, in the colours of the men, for a photo of a real board. game: the same, in the moves of a game. chess-steg, chessencryption: as those tools do
    #[arg(long, default_value = "auto", value_parser = or_auto(schemes()))]
    pub scheme: OrAuto<Scheme>,
    /// Encipher with the first line of this file (dense, natural, tabletop and game)
    #[arg(long, value_name = "FILE")]
    pub passphrase_file: Option<PathBuf>,
    /// Read one message a line from standard input; the boards or games of one are separated by tabs
    #[arg(long, conflicts_with = "text")]
    pub lines: bool,
    /// Spread the message over N boards, all of which are needed to read it (dense, natural and tabletop)
    #[arg(long, value_name = "N")]
    pub boards: Option<usize>,
    /// Give the N-th other position or game for the same text (natural and game)
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub variant: usize,
    /// The message; put -- before one that starts with a hyphen
    #[arg(required_unless_present = "lines", allow_negative_numbers = true)]
    pub text: Option<String>,
}

#[derive(Debug, Args)]
pub struct Decode {
    /// With auto, the likeliest clean reading is printed
    #[arg(long, default_value = "auto", value_parser = or_auto(schemes()))]
    pub scheme: OrAuto<Scheme>,
    /// Decipher with the first line of this file (dense, natural, tabletop and game)
    #[arg(long, value_name = "FILE")]
    pub passphrase_file: Option<PathBuf>,
    /// Read one message a line from standard input, its boards or games separated by tabs
    #[arg(long, conflicts_with_all = ["boards", "file"])]
    pub lines: bool,
    /// Read the boards or games in these lists, PGN files or pictures; - for standard input
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "boards")]
    pub file: Vec<PathBuf>,
    #[arg(long, value_name = "WHEN", help = AT)]
    pub at: Option<Moment>,
    /// Boards or games, in any order and in any form that convert reads
    #[arg(required_unless_present_any = ["lines", "file"], value_name = "BOARD")]
    pub boards: Vec<String>,
}

#[derive(Debug, Args)]
pub struct Pack {
    /// The file to write, ending in .parquet
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// The code to store [default: predicted for positions, predicted-game for games]
    #[arg(long, value_name = "ID", value_parser = one_of(packed::codes().map(|code| (code.id(), code)).collect()))]
    pub to: Option<AnyNotation>,
    #[command(flatten)]
    pub input: RecordFile,
}

#[derive(Debug, Args)]
pub struct Unpack {
    /// The notation to write [default: fen for positions, pgn for games]
    #[arg(long, value_name = "ID", value_parser = one_of(notations()))]
    pub to: Option<AnyNotation>,
    /// Take only these rows, such as 1001-2000, counted from 1
    #[arg(long, value_name = "FROM-TO", value_parser = rows)]
    pub range: Option<RangeInclusive<u64>>,
    #[arg(long, value_name = "WHEN", help = AT)]
    pub at: Option<Moment>,
    /// A file that pack wrote, or any Parquet file with a column of FENs or of moves [default: standard input]
    pub file: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Render {
    /// Such as 'f=8/8/8/8/8/8/8/K7&s=33', with or without a URL before it; or anything that convert reads; - for standard input
    pub query: String,
    /// The file to write, ending in .png, .svg or .pdf, or for a game in .gif
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[arg(long, value_name = "WHEN", help = AT)]
    pub at: Option<Moment>,
    /// How to draw it, as a query such as 's=33&coords=1'
    #[arg(long, value_name = "QUERY")]
    pub style: Option<String>,
    #[command(flatten)]
    pub letters: Meanings,
    /// A folder of themes, each a folder or a zip
    #[arg(long, value_name = "DIR")]
    pub themes: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Read {
    /// The side at the bottom of the pictures; white takes them as they are
    #[arg(long, default_value = "auto", value_parser = or_auto(vec![("white", Color::White), ("black", Color::Black)]))]
    pub view: OrAuto<Color>,
    /// Print every board in reading order, and not only the largest
    #[arg(long)]
    pub all: bool,
    /// Print the PGN of an animated GIF, or of the pictures in order
    #[arg(long, conflicts_with = "all")]
    pub game: bool,
    /// Print P for each light man and p for each dark one, which is all that a photo of a real board gives
    #[arg(long, conflicts_with_all = ["all", "game"])]
    pub colors: bool,
    /// PNG, JPEG, GIF or WebP files; - for standard input
    #[arg(default_value = "-", value_name = "PICTURE")]
    pub pictures: Vec<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Sheet {
    /// PGN, Lichess puzzles, EPD, Popeye’s input, a list of FENs, or pictures; - for standard input
    #[arg(default_value = "-", value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The file to write: .pdf, or .zip for a PNG of each diagram
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// At the top of every page
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    pub title: String,
    /// Diagrams on a page
    #[arg(long, value_name = "N", default_value = "6", value_parser = one_of(vec![("1", 1usize), ("2", 2), ("4", 4), ("6", 6), ("9", 9), ("12", 12)]))]
    pub per_page: usize,
    /// The size of the paper
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of(vec![("a4", Paper::A4), ("letter", Paper::Letter)]))]
    pub paper: Paper,
    /// Lines to write on under each diagram
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(0..=3))]
    pub answer_lines: u32,
    /// What stands for the pieces in the key's moves
    #[arg(long, default_value = "English", ignore_case = true, value_parser = one_of(MoveLetters::ALL.map(|letters| (letters.name(), letters)).to_vec()))]
    pub moves: MoveLetters,
    /// Leave out the key
    #[arg(long)]
    pub no_key: bool,
    /// Leave out the line for the pupil's name
    #[arg(long)]
    pub no_name: bool,
    /// Take only these, such as 13-24, counted among those with the theme and the rating
    #[arg(long, value_name = "FROM-TO", value_parser = Selection::range)]
    pub range: Option<RangeInclusive<u32>>,
    /// Take only puzzles with this theme, such as fork
    #[arg(long, value_name = "WORD", default_value = "", hide_default_value = true)]
    pub theme: String,
    /// Take only puzzles with such a rating, such as 900-1300
    #[arg(long, value_name = "FROM-TO", value_parser = Selection::range)]
    pub rating: Option<RangeInclusive<u32>>,
    #[arg(long, value_name = "WHEN", help = AT)]
    pub at: Option<Moment>,
    /// How to draw the diagrams, as a query; 'view=turn' puts the side to move at the bottom
    #[arg(long, value_name = "QUERY", default_value = "", hide_default_value = true)]
    pub style: String,
    #[command(flatten)]
    pub letters: Meanings,
    /// A folder of themes, each a folder or a zip
    #[arg(long, value_name = "DIR")]
    pub themes: Option<PathBuf>,
}

fn rows(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let rows =
        end(first.trim(), 1).zip(end(last.trim(), u64::MAX)).map(|(first, last)| first..=last);
    rows.filter(|rows| *rows.start() > 0 && !rows.is_empty())
        .ok_or("expected a row or a range such as 5-12, counted from 1")
}

fn notations() -> Vec<(&'static str, AnyNotation)> {
    AnyNotation::all().map(|code| (code.id(), code)).collect()
}

fn readable_notations() -> Vec<(&'static str, AnyNotation)> {
    notations()
        .into_iter()
        .filter(|(_, code)| *code != AnyNotation::Position(Notation::LATEX))
        .collect()
}

fn schemes() -> Vec<(&'static str, Scheme)> {
    Scheme::all().map(|scheme| (scheme.id(), scheme)).collect()
}

fn one_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<(&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|(id, _)| *id)).try_map(move |id| {
        choices
            .iter()
            .find(|(other, _)| other.eq_ignore_ascii_case(&id))
            .map(|&(_, choice)| choice)
            .ok_or("no such id")
    })
}

fn or_auto<T: Copy + Send + Sync + 'static>(
    choices: Vec<(&'static str, T)>,
) -> impl TypedValueParser<Value = OrAuto<T>> {
    let named = choices.into_iter().map(|(id, choice)| (id, OrAuto(Some(choice))));
    one_of([("auto", OrAuto(None))].into_iter().chain(named).collect())
}
