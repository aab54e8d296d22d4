//! `sheet`, and the other ways into documents.

use crate::{images::Pixels, run, written};

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - -";
const PUZZLES: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes
aaaaa,6k1/r4ppp/8/8/8/8/5PPP/1R4K1 b - - 0 30,a7a2 b1b8,600,80,90,100,mateIn1 backRankMate
bbbbb,r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 9,h7h6 d5c7 e8d7 c7a8,1100,80,90,100,fork short
ccccc,r3k3/6p1/8/3N4/8/8/8/4K3 b - - 0 9,g7g6 d5c7 e8d7 c7a8,1500,80,90,100,fork short
";

/// The text of each page without its spaces, which the extractor only guesses.
pub fn pages(pdf: &[u8]) -> Vec<String> {
    let texts = pdf_extract::extract_text_from_mem_by_pages(pdf).unwrap();
    texts.iter().map(|text| text.split_whitespace().collect()).collect()
}

#[test]
fn the_key_has_its_own_page_and_a_bad_record_is_named_and_left_out() {
    let epd = format!("{BACK_RANK} bm Rb8#; id \"Rb8 mates\";\n").repeat(5)
        + "6k1/9/8/8/8/8/8/K7 w - -\n";
    let (outcome, pdf) =
        written(&["sheet", "--per-page", "4", "--title", "Mate <&> (1)"], "pdf", &epd);
    assert!(outcome.status == 1 && outcome.err.starts_with("line 6: "), "{outcome:?}");
    let [first, second, key] = &pages(&pdf)[..] else { panic!("{:?}", pages(&pdf)) };
    assert!(first.contains("Mate<&>(1)") && first.contains("4.Whitetomove"), "{first}");
    assert!(second.contains("5.Whitetomove") && !second.contains("6."), "{second}");
    assert!(!first.contains("Rb8") && key.matches("1.Rb8#").count() == 5, "{key}");
}

#[test]
fn puzzles_are_picked_by_theme_rating_and_range_and_show_their_task() {
    let key =
        |picks: &[&str]| pages(&written(&[&["sheet"], picks].concat(), "pdf", PUZZLES).1).concat();
    for picks in [&["--theme", "Fork", "--range", "2"][..], &["--rating", "1200-"]] {
        let text = key(picks);
        assert!(text.contains("1.Whitetomove") && text.contains("10.Nc7+Kd711.Nxa8"), "{text}");
        assert!(text.contains("ccccc") && !text.contains("bbbbb"), "{text}");
    }
    let (outcome, pdf) = written(&["sheet", "--theme", "pin"], "pdf", PUZZLES);
    assert_eq!((outcome.status, pdf.len()), (1, 0));
}

#[test]
fn more_than_500_diagrams_are_refused() {
    let (outcome, pdf) = written(&["sheet"], "pdf", format!("{BACK_RANK}\n").repeat(501));
    assert!(outcome.status == 1 && outcome.err.contains("limit of 500") && pdf.is_empty());
}

#[test]
fn a_zip_names_its_images_by_number_and_caption_or_material() {
    let zip = written(&["sheet", "--range", "1-2"], "zip", PUZZLES).1;
    let archive = rawzip::ZipArchive::from_slice(&zip).unwrap();
    let name = |entry: rawzip::ZipFileHeaderRecord| {
        entry.file_path().try_normalize().unwrap().as_ref().to_owned()
    };
    let names: Vec<String> = archive.entries().map(Result::unwrap).map(name).collect();
    assert_eq!(names, ["01-Mate-in-1.png", "02-KN-v-KRP.png"]);
}

#[test]
fn an_image_has_the_printed_width_that_was_asked_for() {
    let png = written(&["render", "f=k7/8/8/8/8/8/8/7K&mm=80&dpi=254"], "png", "").1;
    let reader = png::Decoder::new(std::io::Cursor::new(&png)).read_info().unwrap();
    assert_eq!((reader.info().width, reader.info().pixel_dims.unwrap().xppu), (800, 10_000));
    let pdf = written(&["render", "f=k7/8/8/8/8/8/8/7K&caption=One%0ATwo"], "pdf", "").1;
    assert_eq!(pages(&pdf), ["OneTwo"]);
}

#[test]
fn in_print_every_kind_of_mark_has_its_own_shape() {
    let keys = ["", "marks=a1", "fills=a1", "check=a1", "dots=a1", "crosses=a1", "lastMove=a1a1"];
    let inked = |key: &str| {
        let pixels = Pixels::of(
            &format!("f=1&a1=light&l=FFFFFF&d=C8C8C8&w=FFFFFF&b=202020&{key}"),
            &Default::default(),
        );
        (0..2500).map(|at| pixels.at(at % 50, at / 50) >> 24 < 128).collect::<Vec<_>>()
    };
    let shapes = keys.map(inked);
    for (place, shape) in shapes.iter().enumerate() {
        for (other, key) in shapes[..place].iter().zip(keys) {
            assert!(
                shape.iter().zip(other).filter(|(a, b)| a != b).count() > 80,
                "{} and {key}",
                keys[place]
            );
        }
    }
}

#[test]
fn lichess_keys_and_the_mover_below_draw_what_our_keys_do() {
    let svg = |query: &str| written(&["render", query], "svg", "").1;
    let ours = svg("f=k7/8/8/8/4P3/8/8/7K&view=black&lastMove=e2e4");
    assert!(!ours.is_empty());
    assert_eq!(
        svg(
            "https://lichess.org/export/fen.gif?fen=k7/8/8/8/4P3/8/8/7K_b_-_-_0_1&lastMove=e2e4&color=black"
        ),
        ours
    );
    assert_eq!(svg("fen=k7/8/8/8/4P3/8/8/7K b - - 0 1&lastMove=e2e4&view=turn"), ours);
}

#[test]
fn latex_has_the_marks_of_a_comment() {
    let pgn = "1. e4 { [%csl Rd5] [%cal Gg1f3] } *";
    let expected =
        "\\chessboard[setfen=rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1,";
    let latex = run(&["convert", "--to", "latex"], pgn).out;
    assert!(
        latex.starts_with(expected)
            && latex.contains("markfield=d5")
            && latex.contains("markmove=g1-f3"),
        "{latex}"
    );
}
