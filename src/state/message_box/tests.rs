use chesscode::{Models, message::Key, notation::Notation, verdict::Query};

use super::*;
use crate::state::{Boards, Games, Work};

/// The page and its worker, which answers only when it is told to.
struct Page {
    message: MessageBox,
    work: Work,
    start: usize,
}

impl Page {
    fn new() -> Page {
        let mut page = Page {
            message: MessageBox::new(Some(Scheme::Classic)),
            work: Work::default(),
            start: 0,
        };
        page.look();
        page
    }

    fn look(&mut self) {
        let carriers = self.work.carriers();
        self.send(Event::Seen(Snapshot { carriers, start: self.start, ..Snapshot::default() }));
    }

    fn send(&mut self, event: Event) {
        for command in self.message.handle(event) {
            match command {
                Command::Show(Hidden::Boards(boards)) => {
                    self.work = Work { boards: Boards::new(boards), ..Work::default() }
                }
                Command::Show(Hidden::Games(games)) => self.work.show(Games::new(games).unwrap()),
                Command::Ask => continue,
            }
            self.look();
        }
    }

    fn answer(&mut self) {
        let passphrase = &self.message.passphrase;
        let key = (!passphrase.is_empty()).then(|| Key::derive(passphrase));
        self.send(match self.message.question.clone().expect("a question is open") {
            Question::Encode(writing) => Event::Encoded(writing.encode(Reader::new(key.as_ref()))),
            _ => {
                let query = Query { scheme: None, key: key.as_ref(), models: Models::embedded() };
                Event::Read(Ok(query.read(&self.message.seen.carriers)))
            }
        });
    }

    fn set_up(&mut self, board: &str) {
        self.work = Work {
            boards: Boards::new(vec![Notation::FEN.read(board).unwrap().document]),
            ..Work::default()
        };
        self.look();
    }

    fn is_stale(&self) -> bool {
        self.message.withheld().is_some()
    }

    fn board(&self) -> String {
        self.work.boards.current().diagram.to_string()
    }

    fn types(&mut self, text: &str) {
        self.send(Event::Typed(text.to_owned()));
    }

    fn enters(&mut self, passphrase: &str) {
        self.send(Event::PassphraseTyped(passphrase.to_owned()));
        assert!(self.is_stale());
        self.send(Event::PassphraseEntered);
    }
}

const NOON: &str = "7n/8/Q5r1/2B5/pK3r1k/8/6n1/7p";

#[test]
fn the_board_is_stale_until_it_holds_the_text() {
    let mut page = Page::new();
    page.types("MEET ME AT THE OLD MILL");
    assert!(!page.is_stale());
    page.types("MEET ME AT THE OLD MILL AT 9");
    assert!(page.is_stale(), "refused");
    page.send(Event::Chose(Some(Scheme::Dense)));
    assert!(page.is_stale(), "pending");
    page.send(Event::Encoded(Err("the worker failed".to_owned())));
    assert!(page.is_stale(), "failed");
    page.send(Event::Rewrite);
    page.answer();
    assert!(!page.is_stale());
}

#[test]
fn a_plain_board_is_stale_beside_a_passphrase() {
    let mut page = Page::new();
    page.types("KEY");
    page.enters("plum");
    assert!(page.is_stale() && page.message.error().unwrap().contains("no passphrase"));
}

#[test]
fn a_reader_s_board_is_enciphered_only_on_request() {
    let mut page = Page::new();
    page.set_up(NOON);
    page.answer();
    page.enters("plum");
    page.answer();
    assert_eq!(
        (page.board().as_str(), page.message.text(), page.is_stale()),
        (NOON, "Meet me at noon.", true)
    );
    page.send(Event::Rewrite);
    page.answer();
    assert!(page.board() != NOON && !page.is_stale());
}

#[test]
fn refused_text_outlives_edits_and_new_work() {
    let mut page = Page::new();
    page.types("TÜR");
    page.set_up(NOON);
    assert_eq!((page.message.text(), page.message.unwritten()), ("TÜR", Some("TÜR")));
    page.start += 1;
    page.set_up("8/8/8/8/8/8/2K5/8");
    assert_eq!(
        (page.message.text(), page.message.unwritten(), page.is_stale()),
        ("A", Some("TÜR"), false)
    );
    page.send(Event::TakeBack);
    assert_eq!(page.message.text(), "TÜR");
    page.send(Event::Discard);
    assert_eq!((page.message.text(), page.message.unwritten()), ("A", None));
}

#[test]
fn an_edit_while_text_is_pending_keeps_both() {
    let mut page = Page::new();
    page.send(Event::Chose(Some(Scheme::Natural)));
    page.types("hello");
    page.set_up(NOON);
    assert_eq!((page.message.question.clone(), page.message.unwritten()), (None, Some("hello")));
}

#[test]
fn a_chance_check_hides_no_classic_reading() {
    for text in ["IK9", "043600", "721515", "CVC"] {
        let mut page = Page::new();
        page.set_up(&classic::encode(text).unwrap().diagram.to_string());
        page.answer();
        assert_eq!((page.message.text(), page.message.scheme), (text, Scheme::Classic));
    }
}

#[test]
fn choosing_a_scheme_picks_its_reading_and_leaves_the_board() {
    let mut page = Page::new();
    let board = classic::encode("CVC").unwrap().diagram.to_string();
    page.set_up(&board);
    page.answer();
    page.send(Event::Chose(Some(Scheme::Dense)));
    let gibberish = page.message.text().to_owned();
    assert_eq!((page.board(), page.message.verdict.messages[0].scheme), (board, Scheme::Dense));
    // Whoever writes that very text is told what readers will see.
    page.types(&gibberish);
    page.answer();
    page.answer();
    assert_eq!(page.message.rival, Some((Scheme::Classic, "CVC".to_owned())));
    // Auto finds another board.
    let shared = page.board();
    page.send(Event::Chose(None));
    page.answer();
    page.answer();
    assert!(page.board() != shared && page.message.rival.is_none() && !page.is_stale());
}

#[test]
fn stepping_through_a_game_keeps_its_message() {
    let mut page = Page::new();
    page.send(Event::Chose(Some(Scheme::Game)));
    page.types("Behind the clock");
    page.answer();
    page.work.show(page.work.games.clone().unwrap().at(3));
    page.look();
    assert_eq!((page.message.text(), page.message.question.is_none()), ("Behind the clock", true));
}

#[test]
fn auto_refuses_nothing_and_stays_on_after_reading_classic() {
    let mut page = Page::new();
    page.send(Event::Chose(None));
    page.types("MEET ME");
    assert_eq!((page.message.scheme, page.is_stale()), (Scheme::Classic, false));
    page.types("Meet me at noon.");
    page.answer();
    assert_eq!((page.message.scheme, page.board().as_str()), (Scheme::Dense, NOON));
    page.set_up("8/8/8/8/8/8/2K5/8");
    page.answer();
    assert_eq!((page.message.scheme, page.message.choice), (Scheme::Classic, None));
}

#[test]
fn a_spread_text_stays_spread_when_it_is_read_and_edited() {
    let mut page = Page::new();
    page.send(Event::Chose(None));
    page.types("KEY");
    page.send(Event::Spread(Some(3)));
    page.answer();
    page.message = MessageBox::new(None);
    page.look();
    page.answer();
    assert_eq!(page.message.text(), "KEY");
    page.types("KEYS");
    page.answer();
    assert_eq!(page.work.boards.all().len(), 3);
}
