//! `pack` and `unpack`, and Parquet as the input of the other commands.

use std::{fs, io::Write, path::Path, sync::Arc};

use chesscode::{
    import::Source,
    packed::{self, Reader},
};
use parquet::{
    data_type::{ByteArray, ByteArrayType},
    file::{
        reader::{FileReader, SerializedFileReader},
        writer::SerializedFileWriter,
    },
    schema::parser::parse_message_type,
};

use crate::{run, written};

const LONE_KINGS: &str = "k7/8/8/8/8/8/8/7K b - - 12 90";

/// Each is a file, with some of all that a record may have.
const POSITIONS: [&str; 6] = [
    "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1
rnbqkbnr/ppp1pppp/8/8/3pP3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 3
k7/8/8/8/8/8/8/R6K w - - bm Ra2+; id \"one; two\"; hmvc 7;
QQQQQQ1k/8/8/8/8/8/8/1R2K1RR w GB - 2000 4000000000
8/8/8/8/8/8/8/8 w - - 0 1
no position
White: Ke1, Rh1; Black: Ke8
rnb~kc/5/5/RNB~KC
r1bqk2r/8/8/8/8/8/8/4K3[QNpp] w kq - 0 9
https://example.org/fen2.php?f=k7/8/8/8/8/8/8/7K&arrows=Ga1a8&s=33
",
    "PuzzleId,FEN,Moves,Rating,Themes,Popularity
a1,6k1/p4ppp/8/8/8/8/8/R5K1 b - - 0 30,a7a6 a1a6,900,hangingPiece,88
a2,6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 30,a7a6 b1b8,600,mateIn1,-3
",
    "title;fen;solution;clocks
Back rank;6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1;1. Ra8#;easy
In words;6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1;Mate with the rook;
With a slip;6k1/5ppp/8/8/8/8/8/2R3K1 w - - 0 1;1. Ra8#;hard
",
    "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\n1. Ra8# { mate } (1. Ra7)\n",
    "BeginProblem\nAuthor Nobody\nPieces white Ka1 Qb2 black Kh8\nStipulation #2\nEndProblem\n",
    "{\"fen\": \"k7/8/8/8/8/8/8/7K w - - 3 4\", \"depth\": 20}\n",
];

const GAMES: &str = r#"[Event "Clocks"]
[White "A \"B\" C"]
[Result "1-0"]
[WhiteElo "1500"]
[Annotator ""]
[Clocks "a tag with a column's name"]

{ Before } 1. e4 $1 { [%eval 0.2] [%clk 0:03:00] } 1... e5 { [%clk 0:02:59.9] } (1... c5 { [%clk 1:00:00] } 2. Nf3 (2. c3) 2... d6) { after } 2. Qh5 { text } { [%clk 0:02:58] } Nc6 3. Bc4 { [%clk 2:58] } Nf6 { [%clk] } 4. Qxf7# 1-0

[Annotator "Other order"]
[WhiteElo "?"]

1. d4 -- 2. c4 *

[FEN "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1"]

1... e5 1/2-1/2

[Variant "Chess960"]
[FEN "rk5r/8/8/8/8/8/8/RK5R w HAha - 5 20"]

20. O-O O-O-O 0-1

[Event "Broken"]

1. e4 e5 2. Ke3 Nc6 *

[Event "No moves"]

*
"#;

fn pack(input: &str, options: &[&str]) -> Vec<u8> {
    let (outcome, file) = written(&[&["pack"], options].concat(), "parquet", input);
    assert!(!file.is_empty(), "{outcome:?}");
    file
}

/// Each row as its library prints it.
fn rows(file: &[u8]) -> Vec<String> {
    let reader = SerializedFileReader::new(bytes::Bytes::copy_from_slice(file)).unwrap();
    reader.get_row_iter(None).unwrap().map(|row| row.unwrap().to_string()).collect()
}

fn assert_same_as_convert(input: &str, file: &[u8], options: &[&str]) {
    let (converted, unpacked) = (
        run(&[&["convert"], options].concat(), input),
        run(&[&["unpack"], options].concat(), file),
    );
    assert_eq!(
        (&unpacked.out, unpacked.status),
        (&converted.out, converted.status),
        "{options:?} {input} {}",
        unpacked.err
    );
}

#[test]
fn unpack_gives_what_convert_would_have_given() {
    let mixed = format!("{LONE_KINGS}\n\n{GAMES}\n{LONE_KINGS}\n");
    for input in POSITIONS.into_iter().chain([GAMES, &mixed]) {
        let file = pack(input, &[]);
        let again = written(&["pack"], "parquet", &file).1;
        for to in ["fen", "epd-counters", "variant", "popeye", "latex", "pgn", "uci"] {
            assert_same_as_convert(input, &file, &["--to", to]);
            assert_same_as_convert(input, &again, &["--to", to]);
        }
        assert_same_as_convert(input, &file, &["--to", "fen", "--at", "every"]);
    }
}

#[test]
fn no_code_loses_anything() {
    let mixed = format!("{}\n{GAMES}", POSITIONS[0]);
    for code in packed::codes() {
        let file = pack(&mixed, &["--to", code.id()]);
        assert!(
            rows(&file)
                .iter()
                .any(|row| !row.contains(&format!("{}: null", code.id().replace('-', "_"))))
        );
        for to in ["epd-counters", "pgn"] {
            assert_same_as_convert(&mixed, &file, &["--to", to]);
        }
    }
}

#[test]
fn without_a_notation_each_record_comes_back_in_the_usual_one() {
    let input = format!("{LONE_KINGS}\nrnb~kc/5/5/RNB~KC\n[Result \"*\"]\n\n1. e4 *\n");
    let pgn = run(&["convert", "--to", "pgn"], "1. e4 *").out;
    let unpacked = run(&["unpack"], pack(&input, &[]));
    assert_eq!(
        (unpacked.out, unpacked.status),
        (format!("{LONE_KINGS}\nrnb~kc/5/5/RNB~KC\n{pgn}"), 0)
    );
}

#[test]
fn what_the_code_drops_has_columns_of_its_own() {
    let has = |row: &String, parts: &[&str]| {
        parts.iter().for_each(|part| assert!(row.contains(part), "{part} in {row}"))
    };
    let positions = rows(&pack(POSITIONS[0], &[]));
    has(&positions[0], &["en_passant: \"e3\"", "fullmove: 1,", "record_text: null"]);
    has(&positions[1], &["en_passant: null"]);
    has(&positions[2], &["halfmove: 7", "operations: \"bm Ra2+; id"]);
    has(&positions[5], &["predicted: null", "source_lines: \"no position\""]);
    has(&positions[7], &["text: \"rnb~kc/5/5/RNB~KC\"", "notation: \"fairy\""]);
    has(
        &rows(&pack(POSITIONS[1], &[]))[1],
        &["Moves: \"a7a6 b1b8\"", "Rating: 600", "Popularity: -3", "lead_in: 1"],
    );
    has(&rows(&pack(POSITIONS[2], &[]))[0], &["title: \"Back rank\"", "clocks_: \"easy\""]);
    has(&rows(&pack(POSITIONS[5], &[]))[0], &["\"depth\": 20"]);
    has(
        &rows(&pack(&format!("{LONE_KINGS} | 35 | 0.5\n"), &[]))[0],
        &["column 2: 35", "column 3: 0.5"],
    );
    let games = rows(&pack(GAMES, &[]));
    has(
        &games[0],
        &[
            "clocks: [180.0, 179.9, 178.0]",
            "variations: [\"\", \"\", \"( 1... c5",
            "record_text: null",
        ],
    );
    has(&games[4], &["2. Ke3 Nc6 *\"", "Event: \"Broken\""]);
    let every = rows(&pack("[White \"W\"]\n\n1. e4 e5 1-0", &["--at", "every"]));
    assert_eq!(every.len(), 3);
    has(&every[2], &["fullmove: 2", "Result: \"1-0\"", "White: \"W\""]);
}

fn numbered(numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|number| format!("r3k3/8/8/8/8/8/8/7K b q - 0 {number}\n")).collect()
}

#[test]
fn what_comes_after_the_columns_are_settled_is_kept_too() {
    let rows_of_a_table = numbered(1..5000).replace('\n', ",17\n");
    let table =
        pack(&format!("fen,score\n{rows_of_a_table}{LONE_KINGS},#3\n"), &["--to", "lichess"]);
    assert!(rows(&table)[4999].contains(r##"other_values: "{"score":"#3"}""##));
    let input = format!("{}{}\n{GAMES}", numbered(1..5000), POSITIONS[0]);
    assert_same_as_convert(
        &input,
        &pack(&input, &["--to", "lichess", "--jobs", "3"]),
        &["--to", "pgn"],
    );
}

#[test]
fn a_range_needs_only_its_own_row_groups() {
    let mut file = pack(&numbered(1..=70_000), &["--to", "lichess"]);
    let range = |file: &[u8], rows| run(&["unpack", "--range", rows], file);
    assert_eq!(range(&file, "65535-65538").out, numbered(65_535..=65_538));
    file[100] ^= 1;
    assert_eq!(range(&file, "69999-80000").out, numbered(69_999..=70_000));
    let damaged = range(&file, "1-2");
    assert!(
        damaged.status == 1 && damaged.err.contains("damaged") && damaged.err.contains("checksum"),
        "{damaged:?}"
    );
    assert!(range(&file, "70001-").err.contains("has only 70000"));
    assert_eq!(range(&file, "0-5").status, 2);
}

#[test]
fn no_changed_or_missing_byte_gives_other_records() {
    let file =
        pack(&format!("{}\n[White \"W\"]\n\n1. e4 {{ [%clk 0:01:00] }} *", POSITIONS[0]), &[]);
    let read = |bytes: &[u8]| -> std::io::Result<String> {
        let mut copy = tempfile::tempfile()?;
        copy.write_all(bytes)?;
        let (mut reader, mut all) =
            (Reader::new(copy, Source::Auto, Default::default())?, String::new());
        while let Some(batch) = reader.next_batch()? {
            batch.records(|record| all += &format!("{record:?}"));
        }
        Ok(all)
    };
    let sound = read(&file).unwrap();
    for place in 0..file.len() {
        let mut changed = file.clone();
        changed[place] ^= 1 << (place % 8);
        for (bytes, what) in [(&changed[..], "changed"), (&file[..place], "cut")] {
            match read(bytes) {
                Ok(records) => assert!(records == sound, "byte {place} was {what}"),
                Err(error) => assert!(
                    error.to_string().contains("damaged"),
                    "byte {place} was {what}: {error}"
                ),
            }
        }
    }
}

#[test]
fn a_failed_pack_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.parquet");
    fs::write(&path, "old").unwrap();
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    gzip.write_all(numbered(1..9000).as_bytes()).unwrap();
    for input in [&gzip.finish().unwrap()[..250_000], b"", b"k7/7 w\n"] {
        let outcome = run(&["pack", "--to", "lichess", "-o", path.to_str().unwrap()], input);
        assert_eq!((outcome.status, fs::read_dir(&folder).unwrap().count()), (1, 1), "{outcome:?}");
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }
    assert_eq!(written(&["pack"], "pgn", LONE_KINGS).0.status, 2);
}

/// A file as another program would write it.
fn foreign(columns: &[(&str, &[&str])]) -> Vec<u8> {
    let fields: String =
        columns.iter().map(|(name, _)| format!("required binary {name} (STRING);")).collect();
    let schema = Arc::new(parse_message_type(&format!("message table {{ {fields} }}")).unwrap());
    let mut writer = SerializedFileWriter::new(Vec::new(), schema, Default::default()).unwrap();
    let mut group = writer.next_row_group().unwrap();
    for (_, cells) in columns {
        let (mut column, cells) =
            (group.next_column().unwrap().unwrap(), cells.iter().copied().map(ByteArray::from));
        column.typed::<ByteArrayType>().write_batch(&Vec::from_iter(cells), None, None).unwrap();
        column.close().unwrap();
    }
    group.close().unwrap();
    writer.into_inner().unwrap()
}

#[test]
fn other_peoples_files_read_as_their_tables_would() {
    let cells: Vec<Vec<_>> = POSITIONS[1].lines().map(|row| row.split(',').collect()).collect();
    let columns: Vec<Vec<_>> =
        (0..6).map(|place| cells.iter().map(|row| row[place]).collect()).collect();
    let puzzles = foreign(&Vec::from_iter(columns.iter().map(|column| (column[0], &column[1..]))));
    for to in ["fen", "pgn"] {
        assert_same_as_convert(POSITIONS[1], &puzzles, &["--to", to]);
    }
    assert!(rows(&written(&["pack"], "parquet", &puzzles).1)[0].contains("Popularity: 88"));

    let games = foreign(&[
        ("White", &["W", "", "X"]),
        ("Result", &["1-0", "*", "*"]),
        ("movetext", &["1. e4 e5", "1. e5", "d2d4"]),
    ]);
    let uci = run(&["convert", "--to", "uci"], &games);
    assert!(uci.out == "e2e4 e7e5\n\nd2d4\n" && uci.err.contains("line 2: "), "{uci:?}");
    let pgn = run(&["unpack"], &games).out;
    assert!(pgn.contains("[White \"W\"]") && pgn.contains("1. e4 e5 1-0"), "{pgn}");

    let other = run(&["sizes"], foreign(&[("name", &["Anna"])]));
    assert!(
        other.status == 1
            && other.err.contains("no column has FENs")
            && other.err.contains("“name”"),
        "{other:?}"
    );
}

#[test]
fn a_games_columns_need_not_be_tidy() {
    let end = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    let file = foreign(&[
        ("pgn", &["1-0", "1. e4 *", "1... e5 *"]),
        ("fen", &["", end, end]),
        ("update", &["a-b", "", ""]),
        ("__index_level_0__", &["7", "8", "9"]),
    ]);
    assert_eq!(run(&["convert", "--to", "uci"], &file).out, "\ne2e4\ne7e5\n");
    let packed = rows(&written(&["pack"], "parquet", &file).1);
    assert!(
        packed[0].contains("update: \"a-b\"") && packed[0].contains("__index_level_0__: 7"),
        "{packed:?}"
    );
}

#[test]
fn an_engines_line_is_no_puzzle_and_columns_give_the_counters() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    let file = foreign(&[("fen", &[start]), ("line", &["e2e4 e7e5"]), ("fullmove", &["9"])]);
    let table = format!("fen,line,fullmove\n{start},e2e4 e7e5,9\n");
    for input in [&file[..], table.as_bytes()] {
        assert_eq!(run(&["convert", "--to", "fen"], input).out, format!("{start} 0 9\n"));
    }
}

#[test]
fn what_reading_passes_over_is_kept_and_a_failure_keeps_its_row() {
    assert!(rows(&pack(&format!("{LONE_KINGS} [1.0] 812"), &[]))[0].contains("[1.0] 812"));
    let games = "1. e4 *\n\n[White \"B\"]\n\n1. d4 d5 2. c4 *";
    let (converted, unpacked) = (
        run(&["convert", "--to", "fen", "--at", "3"], games),
        run(&["unpack"], pack(games, &["--at", "3"])),
    );
    assert_eq!((unpacked.out, unpacked.status), (converted.out, 1));
}

#[test]
fn every_command_that_reads_records_reads_them() {
    let boards = run(&["encode", "--boards", "2", "--scheme", "dense", "Meet me at noon."], "").out;
    let file = pack(&boards, &[]);
    assert_eq!(run(&["decode", "--file", "-"], &file).out, "Meet me at noon.\n");
    assert_eq!(run(&["sizes"], &file).out, run(&["sizes"], &boards).out);
    assert_eq!(
        written(&["render", "-"], "svg", &file).1,
        written(&["render", "-"], "svg", &boards).1
    );
    let (from_text, from_file) = (
        written(&["sheet"], "pdf", POSITIONS[1]).1,
        written(&["sheet"], "pdf", pack(POSITIONS[1], &[])).1,
    );
    assert!(!from_text.is_empty() && from_text == from_file);
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let stored =
        fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/packed-1.parquet"))
            .unwrap();
    let source = include_str!("../data/packed-1.txt");
    for to in ["epd-counters", "variant", "pgn"] {
        assert_same_as_convert(source, &stored, &["--to", to]);
    }
}

#[test]
fn a_code_that_looks_like_a_move_is_no_solution_of_the_one_above() {
    let fens = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\nrnbqk2r/ppp1bppp/4pn2/3p4/2PP4/P1N5/1P2PPPP/R1BQKBNR w KQkq - 0 1\n".repeat(3);
    let codes = run(&["convert", "--to", "predicted"], &fens).out;
    assert!(codes.contains("\n6bb2a8\n"));
    assert_eq!(run(&["convert", "--from", "predicted", "--to", "fen"], codes).out, fens);
}
