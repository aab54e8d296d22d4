use chesscode::{
    link::{ImageQuery, Link, Subject},
    notation::{self, Notation},
};

use crate::check;

fn link(text: &str) -> Link {
    text.parse().unwrap()
}

#[check]
fn a_link_that_was_cut_anywhere_does_not_open() {
    let whole = link("f=k2/3/2K&s=33&caption=Mate");
    let address = format!("https://example.org/#{whole}");
    assert_eq!(link(&address), whole);
    assert!((0..address.len()).all(|length| address[..length].parse::<Link>().is_err()));
}

#[check]
fn a_name_that_starts_like_a_colour_survives_its_link() {
    let mut alone = link("p=<wknh|bwk");
    alone.piece = None;
    assert_eq!(link(&alone.to_string()), alone);
}

#[check]
fn detection_reads_a_link_as_the_editor_does() {
    let address = "https://example.org/#v=1&n=1&f=4k3/8/8/8/8/8/8/4K2R&side=b&castling=h1&ops=bm%20Kd7%3B&end=1";
    let document = notation::detect(address).unwrap().document;
    assert_eq!(Notation::EPD.write(&document).unwrap(), "4k3/8/8/8/8/8/8/4K2R b K - bm Kd7;");
    assert!(
        notation::detect(&address.replace("v=1", "v=2"))
            .unwrap_err()
            .to_string()
            .contains("newer version")
    );
}

#[check]
fn a_caption_keeps_raw_signs_of_check_and_mate() {
    for (raw, caption) in [
        ("Mate #2", "Mate #2"),
        ("1. Qh5+ Kd8 2. Qe8#", "1. Qh5+ Kd8 2. Qe8#"),
        ("Mate+in+2", "Mate in 2"),
        ("Qh5++wins", "Qh5+ wins"),
        ("e4+e5", "e4 e5"),
        ("3+2%20men", "3+2 men"),
    ] {
        let query: ImageQuery =
            format!("https://example.org/fen2.php?f=k1K&caption={raw}&s=33").parse().unwrap();
        let Subject::Board(board) = query.subject else { panic!("a board") };
        assert_eq!((board.caption.as_str(), query.style.square), (caption, 33));
    }
}
