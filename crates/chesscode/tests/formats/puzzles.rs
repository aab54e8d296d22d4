//! Puzzle links, printed kits, and the marks of diagrams.

use chesscode::{
    board::Color,
    link::Link,
    message::{Reader, Scheme},
    notation::Notation,
    puzzle::{Card, Method},
    render::Themes,
    sheet::{Kit, KitPart},
    trail,
};

use crate::check;

fn puzzle() -> Link {
    let mut link: Link = "puzzle=1&f=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR".parse().unwrap();
    let mut card = Card::new("swordfish");
    card.pieces = Some(Color::Black);
    (link.brief.title, link.brief.story) =
        ("A <b>locked</b> room".to_owned(), "1 + 1 & ü\nGo!".to_owned());
    (link.brief.hints, link.brief.method) = (vec!["It swims".to_owned()], Method::Card(card));
    link.brief.forbids_reveal = true;
    link
}

fn kit_of(link: &Link) -> Kit {
    Kit::new(trail::prove(link, Reader::new(None)).unwrap())
}

fn printed(kit: &Kit) -> Vec<String> {
    kit.pages(&Themes::default()).into_iter().map(|page| page.svg).collect()
}

#[check]
fn a_brief_is_frozen_and_shows_none_of_its_words() {
    let stored = "v=1&puzzle=1&n=1&f=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR&brief=LhCIv0tAMdxn8mc5s3Zdk0Vq\
        J4aaKPNEPTNRWCP-GmCV9LqAuvJibt%5FQ714EJ5Mu4QzeNbUIIxSXM1euNrRPQL-LDTUG1N5Dszwt7%5F32L1YHOqpNUT9lMTfw\
        2JaXM8suSL3hUWK8MzwEVWHDApiLKGUbSCW3Hsg&end=1";
    assert_eq!(puzzle().to_string(), stored);
    assert_eq!(stored.parse::<Link>().unwrap(), puzzle());
    assert_eq!("f=8&brief=LhCIv0tAOJ4".parse::<Link>().unwrap().brief.title, "Hi");
    assert!(stored.replace("brief=", "brief=AAAA").parse::<Link>().is_err());
}

#[check]
fn every_kind_of_mark_survives_its_link() {
    let stored = "v=1&n=1&f=k7/8/8/8/8/8/8/7K&fills=Ye4,Rd5&check=a8&dots=Gb1&crosses=Kb2&labels=Bc3.1a,Gc4.%26\
        &caption=One%0ATwo&lastMove=h2h1&view=turn&border=1&nobm=1&mm=60&dpi=600&end=1";
    let link: Link = stored.parse().unwrap();
    assert_eq!(
        (link.boards[0].marks.iter().filter(|mark| !mark.is_line()).count(), link.to_string()),
        (7, stored.to_owned())
    );
    assert!("f=8&labels=a1.long".parse::<Link>().unwrap_err().to_string().contains("a1.long"));
}

#[check]
fn only_the_game_masters_page_has_the_answer_and_each_part_can_be_left_out() {
    let mut link = puzzle();
    assert_eq!(trail::prove(&link, Reader::new(None)), Err(trail::Flaw::CardInPlainSight));
    link.boards = vec![crate::document("r1b1k2r/1p1p1p2/2n4p/8/8/8/8/4K3")];
    let mut kit = kit_of(&link);
    let pages = printed(&kit);
    let has = |text: &str| pages.iter().map(|page| page.contains(text)).collect::<Vec<_>>();
    assert_eq!(has("swordfish"), [false, false, false, true]);
    assert_eq!(has("It swims"), [false, false, true, true]);
    assert_eq!(has("&lt;b&gt;locked"), [true, false, false, true]);
    kit.parts = vec![KitPart::Key];
    assert_eq!(printed(&kit), pages[1..2]);
}

#[check]
fn only_a_classic_message_gets_the_key() {
    for (scheme, pages) in [(Scheme::Dense, 2), (Scheme::Classic, 3)] {
        let link = Link::new(crate::encode("HI THERE", scheme), Default::default());
        assert_eq!(printed(&kit_of(&link)).len(), pages, "{scheme}");
    }
}

#[check]
fn a_caption_stays_text_in_latex() {
    let mut board = crate::document("k7/8/8/8/8/8/8/7K w - - 0 1");
    board.caption = "\\input{x} 50% & #1\n^^5c".to_owned();
    let caption =
        r"\textbackslash{}input\{x\} 50\% \& \#1\newline{}\textasciicircum{}\textasciicircum{}5c";
    let expected =
        format!(r"\chessboard[setfen=k7/8/8/8/8/8/8/7K w - - 0 1]\par\noindent {caption}\par");
    assert_eq!(Notation::LATEX.write(&board).unwrap(), expected);
}
