//! Capacity, error detection and variety of the message schemes:
//!
//! ```sh
//! cargo bench --bench figures -- SENTENCES POSITIONS OTHER_SENTENCES...
//! ```
//!
//! `SENTENCES` is English, one sentence a line. `POSITIONS` has FENs of real games.

use std::{collections::HashSet, env, fs};

use chesscode::{
    board::{Cell, Document, Role, Size},
    message::{self, Capacity, Key, Mended, Reader, Repair, RepairSearch, Scheme, Writer},
    notation::Notation,
};
use fastrand::Rng;

fn encode(text: &str, scheme: Scheme) -> Vec<Document> {
    message::encode(text, scheme, None).expect("a sentence fits on 64 boards")
}

fn capacity(text: &str, scheme: Scheme, key: Option<&Key>) -> Capacity {
    let encoded = Writer { scheme: Some(scheme), key, ..Writer::default() }.write(text);
    encoded.ok().and_then(|encoded| encoded.capacity).expect("the scheme compresses")
}

fn repairs(boards: &[Document], scheme: Option<Scheme>) -> Vec<Repair> {
    RepairSearch::new(boards, scheme, Reader::new(None)).finish(Reader::new(None))
}

/// The longest prefix of whole words that fits one board, of each long sentence, the shortest first.
fn longest_prefixes(corpus: &str, boards: impl Fn(&str) -> usize) -> Vec<&str> {
    let is_chinese = |c: char| ('一'..='鿿').contains(&c);
    let longest = |sentence| {
        let ends =
            str::char_indices(sentence).filter(|&(at, c)| at > 0 && (c == ' ' || is_chinese(c)));
        // A longer prefix is rarely shorter in bits, and never by much, so three boards end the search.
        let counted = ends.map(|(end, _)| (&sentence[..end], boards(&sentence[..end])));
        let fitting =
            counted.take_while(|&(_, boards)| boards < 3).filter(|&(_, boards)| boards == 1);
        fitting.last().map_or("", |(prefix, _)| prefix)
    };
    // Hardly any Chinese sentence has 100 characters.
    let is_long =
        |line: &&str| line.chars().count() >= if line.contains(is_chinese) { 30 } else { 100 };
    let mut prefixes: Vec<&str> = corpus.lines().filter(is_long).map(longest).collect();
    prefixes.sort_by_key(|prefix| prefix.chars().count());
    prefixes
}

fn print_median(name: &str, prefixes: &[&str]) {
    let median = prefixes.get(prefixes.len() / 2).map_or(0, |prefix| prefix.chars().count());
    println!("{name} on one board, median of {} sentences: {median} characters", prefixes.len());
}

/// The board with one piece moved to an empty square: a neighbouring one in half of the trials.
fn slip(boards: &[Document], random: &mut Rng) -> Vec<Document> {
    let (mut boards, reach) = (boards.to_vec(), if random.bool() { 1 } else { 7 });
    let diagram = &mut boards[0].diagram;
    loop {
        let [from, to] = [(); 2].map(|()| {
            Size::ORTHODOX.squares().nth(random.usize(..64)).expect("there are 64 squares")
        });
        let is_near = from.file.abs_diff(to.file).max(from.rank.abs_diff(to.rank)) <= reach;
        if is_near && diagram.get(from).piece().is_some() && *diagram.get(to) == Cell::Empty {
            let piece = diagram.set(from, Cell::Empty).expect("the square is on the board");
            diagram.set(to, piece);
            return boards;
        }
    }
}

fn slips(texts: &[&str], scheme: Scheme, random: &mut Rng) {
    const READS: usize = 300_000;
    const REPAIRS: usize = 1000;
    let messages: Vec<_> = texts.iter().map(|&text| (text, encode(text, scheme))).collect();
    let is_misread = |(_, boards): &&(_, Vec<Document>)| {
        message::decode(&slip(boards, random), scheme, None).is_ok()
    };
    let misread = messages.iter().cycle().take(READS).filter(is_misread).count();
    println!("{scheme}: one piece moved, wrong text with no warning: {misread} of {READS}");
    let place = |(text, boards): &(&str, Vec<Document>)| {
        let offers = repairs(&slip(boards, random), Some(scheme));
        offers.iter().position(|offer| offer.outcome == Mended::Text((*text).to_owned()))
    };
    let places: Vec<usize> = messages.iter().cycle().take(REPAIRS).filter_map(place).collect();
    let first = places.iter().filter(|&&place| place == 0).count();
    println!(
        "{scheme}: the right text is among the offers in {} of {REPAIRS}, and first in {first}",
        places.len()
    );
}

fn main() {
    let paths: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let [sentences, positions, languages @ ..] = &paths[..] else {
        return println!(
            "usage: cargo bench --bench figures -- SENTENCES POSITIONS OTHER_SENTENCES..."
        );
    };
    let read = |path| fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let corpus = read(sentences);
    let mut random = Rng::with_seed(1);

    // This comes first, since a table that has loaded stays.
    let without_tables = Writer::with_models(chesscode::Models::NONE);
    let waiting = corpus.lines().filter(|line| without_tables.write(line).is_err()).count();
    let first_room = capacity("", Scheme::Dense, None).room;
    let changed =
        corpus.lines().filter(|line| capacity(line, Scheme::Dense, None).room != first_room);
    println!(
        "English sentences that ask for a table: {waiting}; that use one: {}",
        changed.count()
    );

    let real: Vec<_> = read(positions).lines().flat_map(|fen| Notation::FEN.read(fen)).collect();
    let offered =
        real.iter().filter(|real| !repairs(std::slice::from_ref(&real.document), None).is_empty());
    println!("real positions that get an offer of repair: {} of {}", offered.count(), real.len());

    for (name, length, alphabet) in [
        ("classic", 23, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ. ".to_owned()),
        ("printable ASCII", 16, (' '..='~').collect()),
    ] {
        let mut noise = || {
            (0..length)
                .map(|_| char::from(alphabet.as_bytes()[random.usize(..alphabet.len())]))
                .collect::<String>()
        };
        let fitting = (0..10_000).filter(|_| encode(&noise(), Scheme::Dense).len() == 1).count();
        println!("dense: {length} random {name} characters on one board: {fitting} of 10000");
    }
    for scheme in [Scheme::Dense, Scheme::Tabletop] {
        let pieces = (0..10_000)
            .map(|code| encode(&format!("{code:04}"), scheme)[0].diagram.pieces().count());
        println!("{scheme}: most pieces for a four-digit code: {}", pieces.max().unwrap_or(0));
    }

    for scheme in [Scheme::Dense, Scheme::Natural, Scheme::Tabletop] {
        let boards = |text: &str| encode(text, scheme).len();
        for path in languages {
            print_median(&format!("{scheme}: {path}"), &longest_prefixes(&read(path), boards));
        }
        // A key for each text would take an hour, so the room under a passphrase is asked once.
        let room = capacity("", scheme, Some(&Key::derive("plum anvil"))).room;
        let sealed = |text: &str| capacity(text, Scheme::Dense, None).used.div_ceil(room);
        print_median(
            &format!("{scheme}: English with a passphrase"),
            &longest_prefixes(&corpus, sealed),
        );
        let prefixes = longest_prefixes(&corpus, boards);
        print_median(&format!("{scheme}: English"), &prefixes);
        slips(&prefixes, scheme, &mut random);
    }

    let pawns = |number: usize| {
        let board = encode(&format!("Room {number}"), Scheme::Natural).remove(0);
        let men = board.diagram.pieces().filter_map(|(square, piece)| Some((square, piece.man()?)));
        men.filter(|(_, man)| man.role == Role::Pawn).collect::<Vec<_>>()
    };
    println!(
        "natural: distinct pawn structures among 200 short messages: {}",
        (0..200).map(pawns).collect::<HashSet<_>>().len()
    );
}
