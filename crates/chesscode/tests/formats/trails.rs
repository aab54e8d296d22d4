//! Sealed puzzles: what their links hold, and how they are played.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use chesscode::{
    link::Link,
    message::{self, Hidden, Key, Reader, Scheme, Writer},
    puzzle::{Card, Method},
    render::Themes,
    sheet::{Kit, KitPart},
    trail::{self, Flaw, Obstacle, Player},
};

use crate::{check, encode, slipped};

fn stage(text: &str, change: impl FnOnce(&mut Link)) -> Link {
    let mut link = Link::new(encode(text, Scheme::Dense), Default::default());
    link.brief.forbids_reveal = true;
    change(&mut link);
    link
}

/// A message with answers of its own, an exercise, and a letter card.
fn three_stages() -> Link {
    let exercise = stage("", |link| {
        let game = "[FEN \"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\"]\n\n1. Ra8# *";
        (link.games, link.brief.method) = (vec![game.parse().unwrap()], Method::Moves);
        link.brief.story = "Second story".to_owned();
    });
    let card = stage("Swordfish", |link| link.brief.method = Method::Card(Card::new("tuna")));
    stage("Under the third stone", |link| {
        (link.brief.answers, link.brief.success) =
            ("4711\nForty-seven".to_owned(), "The door opens".to_owned());
        (link.brief.story, link.others) = ("First story".to_owned(), vec![exercise, card]);
    })
}

fn sealed(link: &Link) -> String {
    trail::seal(&trail::prove(link, Reader::new(None)).unwrap(), "").unwrap()
}

fn play_through(fragment: &str) {
    let open = |progress: &[String]| Player::new(fragment, progress, Reader::new(None)).unwrap();
    let mut player = open(&[]);
    assert_eq!(
        (player.stages.len(), player.stages[0].total, player.reveal()),
        (1, 3, Ok(String::new()))
    );
    assert_eq!((player.answer("4712"), player.answer("FORTY-seven.")), (Ok(false), Ok(true)));
    let mut player = open(&player.progress);
    assert_eq!(
        (&player.stages[0].success[..], &player.stages[1].story[..]),
        ("The door opens", "Second story")
    );
    assert_eq!((player.answer("1. Ra8#"), player.answer("T·U·N·A")), (Ok(true), Ok(true)));
    assert_eq!(
        open(&["1".to_owned(), "1".to_owned()]).stages.len(),
        1,
        "progress cannot be made up"
    );
}

#[check]
fn a_trail_is_played_in_order_and_its_format_is_frozen() {
    play_through(&sealed(&three_stages()));
    play_through(include_str!("../data/trail-1.txt"));
}

#[check]
fn a_link_holds_no_answer_and_no_later_stage() {
    let fragment = sealed(&three_stages());
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(&fragment[7..fragment.len() - 2]).unwrap();
    let length = u32::from_be_bytes(bytes[..4].try_into().unwrap()) as usize;
    let open = miniz_oxide::inflate::decompress_to_vec(&bytes[4..4 + length]).unwrap();
    let all = String::from_utf8_lossy(&[open, bytes].concat()).to_lowercase();
    assert!(all.contains("first+story"));
    for secret in ["4711", "forty", "door", "second", "ra8", "tuna"] {
        assert!(!all.contains(secret), "{secret}");
    }
    for cut in 5..fragment.len() {
        let opened = Player::new(&fragment[..cut], &[], Reader::new(None));
        assert_eq!(opened.err(), Some(Obstacle::Damaged), "{cut}");
    }
    let newer = fragment.replacen("play=1", "play=2", 1);
    assert_eq!(Player::new(&newer, &[], Reader::new(None)).err(), Some(Obstacle::Newer));
}

#[check]
fn a_text_under_a_passphrase_is_neither_checked_nor_revealed_without_it() {
    let (key, other) = (Key::derive("plum anvil"), Key::derive("pear"));
    let link =
        Link::new(message::encode("4711", Scheme::Dense, Some(&key)).unwrap(), Default::default());
    let fragment =
        trail::seal(&trail::prove(&link, Reader::new(Some(&key))).unwrap(), "plum anvil").unwrap();
    let tried = |key| {
        let mut player = Player::new(&fragment, &[], Reader::new(key)).unwrap();
        (player.reveal(), player.answer("4711"))
    };
    assert_eq!(tried(None), (Err(Obstacle::Locked), Err(Obstacle::Locked)));
    assert_eq!(tried(Some(&other)), (Err(Obstacle::WrongPassphrase), Ok(false)));
    assert_eq!(tried(Some(&key)), (Ok("4711".to_owned()), Ok(true)));

    let mut with_card = link;
    with_card.brief.method = Method::Card(Card::default());
    assert_eq!(trail::prove(&with_card, Reader::new(Some(&key))), Err(Flaw::CardOfSecret));
}

#[check]
fn what_cannot_be_solved_is_named() {
    let flaw = |link: Link| trail::prove(&link, Reader::new(None)).unwrap_err();
    let moved = stage("Under the third stone", |link| link.boards[0] = slipped(&link.boards[0]));
    assert_eq!(flaw(moved.clone()), Flaw::NoMessage);
    assert_eq!(
        flaw(stage("Fine", |link| link.others = vec![moved])),
        Flaw::InStage(2, Flaw::NoMessage.into())
    );
    assert_eq!(flaw(stage("", |link| link.brief.method = Method::Story)), Flaw::NoAnswer);
    assert_eq!(flaw(stage("", |link| link.brief.method = Method::Moves)), Flaw::NoMoves);

    let writer = Writer { scheme: Some(Scheme::ChessSteg), ..Writer::default() };
    let Hidden::Games(games) = writer.write("Hello").unwrap().hidden else { panic!("no games") };
    let short = stage("", |link| (link.games, link.brief.scheme) = (games, writer.scheme));
    assert_eq!(flaw(short), Flaw::TooShort);
}

#[check]
fn a_makers_link_keeps_every_stage_and_the_kit_has_a_page_for_each() {
    let mut link = three_stages();
    link.stage = 1;
    assert_eq!(link.to_string().parse::<Link>().unwrap().stages(), link.stages());

    let mut kit = Kit::new(trail::prove(&three_stages(), Reader::new(None)).unwrap());
    kit.parts = vec![KitPart::Handout, KitPart::Answer];
    let pages: Vec<String> =
        kit.pages(&Themes::default()).into_iter().map(|page| page.svg).collect();
    let has = |text: &str| pages.iter().map(|page| page.contains(text)).collect::<Vec<_>>();
    assert_eq!(has("Second story"), [false, true, false, false]);
    for answer in ["Forty-seven", "1. Ra8#", "tuna"] {
        assert_eq!(has(answer), [false, false, false, true], "{answer}");
    }
}
