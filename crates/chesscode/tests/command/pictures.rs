//! `read` and `decode --file`, on pictures that the tests draw.

use std::{fs, path::Path};

use chesscode::{link::ImageQuery, render::Themes};
use image::{ImageEncoder, Rgb, RgbImage, codecs::jpeg::JpegEncoder, imageops};

use crate::{Outcome, run};

const GAME_BOARD: &str = "r1b2r2/1p1nq1b1/1np1p1kp/p7/3PN3/1P2B3/2Q1BPPP/2RR2K1";
const CROWDED: &str = "rpKKbqKB/rbbprQKr/nbBBkrnp/nKkp1pPN/QqkRbpqK/BPpBqKQb/kPQqnpRR/bnRkKPqR";
const BLACK_ON_LIGHT: &str =
    "q1r1k1n1/1r1q1k1r/n1q1r1k1/1k1r1q1n/r1n1q1r1/1q1k1n1q/k1r1q1n1/1n1q1r1k";
const PRINT: &str = "l=FFFFFF&d=C8C8C8&w=FFFFFF&b=202020";

fn drawn(query: &str) -> RgbImage {
    let image = query.parse::<ImageQuery>().unwrap().render(&Themes::default()).unwrap();
    image::load_from_memory(&image.png().unwrap()).unwrap().into_rgb8()
}

/// On grey paper: turned, in perspective, darker towards one side, and blurred.
fn photographed(board: &RgbImage, angle: f32) -> RgbImage {
    let (sin, cos) = angle.sin_cos();
    let photo = RgbImage::from_fn(900, 800, |column, row| {
        let (x, y) = ((column as f32 - 450.0) / 540.0, (row as f32 - 400.0) / 540.0);
        let depth = 1.0 + 0.25 * y + 0.1 * x;
        let (u, v) = ((x * cos + y * sin) / depth + 0.5, (y * cos - x * sin) / depth + 0.5);
        let color = imageops::sample_bilinear(board, u, v).unwrap_or(Rgb([225, 222, 215]));
        Rgb(color.0.map(|value| (f32::from(value) * (0.78 + 0.22 * x) + 12.0) as u8))
    });
    imageops::blur(&photo, 1.1)
}

fn jpeg(picture: &RgbImage, exif_orientation: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 70);
    let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[exif_orientation][..], &[0; 7]];
    encoder.set_exif_metadata(exif.concat()).unwrap();
    encoder.encode_image(picture).unwrap();
    bytes
}

/// Runs the command with these pictures as its last arguments.
fn with_pictures(arguments: &[&str], pictures: &[RgbImage]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let save = |(place, picture): (usize, &RgbImage)| {
        let path = folder.path().join(format!("picture{place}.png"));
        picture.save(&path).unwrap();
        path.display().to_string()
    };
    let paths: Vec<String> = pictures.iter().enumerate().map(save).collect();
    run(&[arguments, &paths.iter().map(String::as_str).collect::<Vec<_>>()].concat(), "")
}

fn page(boards: &[RgbImage]) -> RgbImage {
    let mut page = RgbImage::from_pixel(1000, 1100, Rgb([255; 3]));
    for (board, place) in boards.iter().zip(0..) {
        imageops::overlay(
            &mut page,
            board,
            40 + place % 2 * 480,
            50 + place / 2 * 520 - place % 2 * 15,
        );
    }
    page
}

#[test]
fn our_own_diagrams_are_read_whatever_is_on_them() {
    let marked =
        "s=37&coords=1&arrows=e4g5&marks=Rd4&fills=Yb6&lastMove=c3e4&caption=Black to move";
    let queries = [
        (GAME_BOARD, marked),
        (CROWDED, "s=64"),
        (CROWDED, PRINT),
        (BLACK_ON_LIGHT, PRINT),
        ("8/8/8/8/8/8/8/8", ""),
    ];
    let outcome = with_pictures(
        &["read"],
        &queries.map(|(board, style)| drawn(&format!("f={board}&{style}"))),
    );
    assert_eq!(
        outcome.out.lines().collect::<Vec<_>>(),
        queries.map(|(board, _)| board),
        "{}",
        outcome.err
    );
}

#[test]
fn a_photo_is_read_however_it_lies() {
    let board = drawn(&format!("f={GAME_BOARD}&s=70&coords=1&{PRINT}"));
    let on_its_side = imageops::rotate270(&photographed(&board, 0.2));
    for bytes in [jpeg(&on_its_side, 6), jpeg(&on_its_side, 1), jpeg(&photographed(&board, 2.4), 1)]
    {
        assert_eq!(run(&["read", "-"], bytes).out.trim(), GAME_BOARD);
    }
}

#[test]
fn coordinates_show_the_view_of_a_random_board_and_a_flag_overrides_them() {
    let picture = [drawn(&format!("f={CROWDED}&view=black&coords=1"))];
    let outcome = with_pictures(&["read"], &picture);
    assert_eq!(outcome.out.trim(), CROWDED);
    assert!(outcome.err.contains("Black is at the bottom, by the coordinates"), "{}", outcome.err);
    let as_it_is = with_pictures(&["read", "--view", "white"], &picture).out;
    assert_eq!(as_it_is.trim(), CROWDED.chars().rev().collect::<String>());
}

#[test]
fn several_boards_come_in_reading_order_or_the_largest_alone() {
    let boards =
        [("k7/8/8/8/8/8/8/7K", 40), (GAME_BOARD, 44), (CROWDED, 54), ("8/8/2q5/8/8/5N2/8/8", 40)];
    let sheet = [page(&boards.map(|(board, size)| drawn(&format!("f={board}&s={size}"))))];
    let all = with_pictures(&["read", "--all", "--view", "white"], &sheet).out;
    assert_eq!(all.lines().collect::<Vec<_>>(), boards.map(|(board, _)| board));
    assert_eq!(with_pictures(&["read"], &sheet).out.trim(), CROWDED);
}

#[test]
fn a_fairy_board_is_never_sure() {
    let boards = [
        "rnbqkbnrrr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKBNRRR",
        "rnqknr/pppppp/6/6/PPPPPP/RNQKNR",
        "rnbqkbnr/pppppppp/8/3L4/8/8/PPPPPPPP/RNBQKBNR",
    ];
    for board in boards {
        let outcome = with_pictures(&["read"], &[drawn(&format!("f={board}&coords=1"))]);
        let is_refused = outcome.status == 1 && outcome.out == "\n";
        assert!(is_refused || outcome.err.contains("picture0.png: unsure"), "{board}: {outcome:?}");
    }
}

#[test]
fn a_message_is_read_from_photos_taken_from_blacks_side() {
    let text = "The key is under the third flowerpot from the left, next to the shed.";
    for (scheme, text) in
        [("classic", "MEET ME AT THE TOWER"), ("natural", "At noon"), ("dense", text)]
    {
        let boards = run(&["encode", "--scheme", scheme, text], "").out;
        let photo = |line: &str| {
            photographed(
                &drawn(&format!("f={}&view=black&s=70", line.split(' ').next().unwrap())),
                -0.1,
            )
        };
        let outcome = with_pictures(
            &["decode", "--file"],
            &boards.lines().rev().map(photo).collect::<Vec<_>>(),
        );
        assert_eq!(outcome.out.trim(), text, "{}", outcome.err);
    }
}

#[test]
fn a_games_gif_gives_its_moves_and_its_message() {
    let folder = tempfile::tempdir().unwrap();
    let gif = folder.path().join("game.gif").display().to_string();
    let pgn = run(&["encode", "--scheme", "game", "Hi Bo"], "").out;
    assert_eq!(run(&["render", "-", "--style", "s=36&view=black", "-o", &gif], &pgn).status, 0);
    let moves = |pgn: &str| run(&["convert", "--to", "uci"], pgn).out;
    assert_eq!(moves(&run(&["read", "--game", &gif], "").out), moves(&pgn));
    assert_eq!(run(&["decode", "--file", &gif], "").out, "Hi Bo\n");
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_its_cause_and_the_rest_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let board = drawn(&format!("f={GAME_BOARD}"));
    let good = folder.path().join("good.png");
    board.save(&good).unwrap();
    let (png, photo) = (fs::read(&good).unwrap(), jpeg(&board, 1));
    let huge = [&png[..16], &9000u32.to_be_bytes(), &8000u32.to_be_bytes(), &png[24..]].concat();
    let heic = [b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", &[0; 40][..]].concat();
    let cases: [(&[u8], &str); 8] = [
        (&png[..png.len() / 2], "PNG picture is cut short"),
        (&photo[..photo.len() * 3 / 4], "JPEG picture is cut short"),
        (&huge, "limit of 64 megapixels"),
        (&heic, "HEIC"),
        (b"%PDF-1.7\n", "PDF"),
        (b"", "no picture"),
        (&vec![0; (32 << 20) + 1], "limit of 32 MiB"),
        (&jpeg(&page(&[]), 1), "no chessboard"),
    ];
    let name = |path: &Path| path.display().to_string();
    for (bytes, cause) in cases {
        let bad = folder.path().join("bad.png");
        fs::write(&bad, bytes).unwrap();
        let outcome = run(&["read", &name(&bad), &name(&good)], "");
        assert_eq!((outcome.status, outcome.out), (1, format!("\n{GAME_BOARD}\n")), "{cause}");
        assert!(
            outcome.err.contains("bad.png: ") && outcome.err.contains(cause),
            "{}",
            outcome.err
        );
    }
}

#[test]
fn lines_of_text_are_no_board() {
    let outcome = run(&["read", "-"], include_bytes!("../data/no-board.png"));
    assert!(outcome.status == 1 && outcome.err.contains("no chessboard"), "{outcome:?}");
}

#[test]
fn a_real_board_gives_its_message_and_its_colours_but_no_position() {
    let photo = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/tabletop.jpg");
    assert_eq!(run(&["decode", "--file", photo], "").out, "Under the mat\n");
    let colors = run(&["read", "--colors", photo], "").out;
    assert!(colors.trim().chars().all(|one| "Pp/12345678".contains(one)), "{colors}");
    assert_eq!(run(&["decode", colors.trim()], "").out, "Under the mat\n");
    let position = run(&["read", photo], "");
    assert!(position.out == "\n" && position.err.contains("a real board"));
}

#[test]
fn a_tiled_floor_is_no_board() {
    let tile =
        |x: u32, y: u32| Rgb([[200, 190, 180], [70, 60, 60]][((x / 40 + y / 40) % 2) as usize]);
    let outcome =
        with_pictures(&["read"], &[photographed(&RgbImage::from_fn(560, 560, tile), 0.1)]);
    assert!(outcome.err.contains("no chessboard"), "{}", outcome.err);
}
