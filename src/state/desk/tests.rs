//! Plays random actions, and holds the four rules after each.

use chesscode::{
    Models,
    board::{Document, Letters, Mark, MarkColor, Size, Square, Transform},
    message::{DecodeError, Writer},
    notation::Notation,
    sheet::Task,
    verdict::{Carriers, Query, Verdict},
};
use fastrand::Rng;

use super::*;
use crate::state::{
    Edit, Extent, News, Settings,
    message_box::Question,
    stored_v1::{Record, Stored},
};

const TEXTS: [&str; 4] = ["Under the stairs", "Behind the clock, at ten", "KEY 4711", "Tür"];
const PASSPHRASES: [&str; 3] = ["", "plum", "pear"];
const GAMES: [&str; 2] = ["1. e4 { [%cal Ge7e5] best } e5 (1... c5) 2. Nf3 *", "1. d4 d5 2. c4 *"];

fn read(carriers: &Carriers) -> Verdict {
    Query { scheme: None, key: None, models: Models::embedded() }.read(carriers)
}

/// The passphrase and the text. Deriving real keys would leave time for few actions, so the worker
/// of this test writes the passphrase before the text.
fn opened(work: &Work) -> Option<(String, String)> {
    let text =
        read(&work.carriers()).messages.into_iter().find(|found| !found.text.is_empty())?.text;
    let (passphrase, text) = text.split_once('|').unwrap_or(("", &text));
    Some((passphrase.to_owned(), text.to_owned()))
}

fn answer(desk: &mut Desk) {
    let passphrase = desk.message.passphrase.clone();
    let event = match desk.message.question.clone() {
        None => return,
        Some(Question::Encode(writing)) => {
            let text = if passphrase.is_empty() {
                writing.text
            } else {
                format!("{passphrase}|{}", writing.text)
            };
            let writer =
                Writer { scheme: Some(Scheme::Dense), ..Writer::with_models(Models::embedded()) };
            Event::Encoded(writer.write(&text).map_err(|why| why.to_string()))
        }
        Some(Question::Search) => Event::Searched(Ok(Vec::new())),
        Some(_) => {
            let mut verdict = read(&desk.message.seen.carriers);
            match opened(&desk.now().work) {
                Some((own, text)) if own == passphrase => verdict.messages[0].text = text,
                Some((own, _)) if own.is_empty() => verdict.is_plain = true,
                // As a natural board does, it shows nothing to a wrong passphrase.
                Some(_) => {
                    verdict = DecodeError::NoMessage {
                        medium: chesscode::message::Medium::Boards,
                        classic_cause: None,
                    }
                    .into()
                }
                None => {}
            }
            Event::Read(Ok(verdict))
        }
    };
    desk.send(event);
}

fn settle(desk: &mut Desk) {
    while desk.message.question.is_some() {
        answer(desk);
    }
}

fn reloaded(desk: &Desk) -> Desk {
    let work = Stored::default().with(&desk.now().work, &Settings::default()).to_string();
    let work = Stored::parse(&work).unwrap().work().unwrap().unwrap();
    let notes = Parameters::parse(&desk.notes().to_string());
    let stored = desk.history().stored(1_000_000);
    let mut new =
        Desk::new(Step::new(work, desk.now().pairing), None, Purpose::Making, &notes, &stored);
    new.take_sheet(Worksheet::clone(desk.history().sheet()));
    new
}

fn fresh() -> Desk {
    Desk::new(Step::default(), None, Purpose::Making, &Parameters::default(), "")
}

fn change(desk: &mut Desk, change: impl FnOnce(&mut Step)) {
    desk.change(None, Box::new(change));
}

fn write(desk: &mut Desk, text: &str) {
    for (end, last) in text.char_indices() {
        desk.send(Event::Typed(text[..end + last.len_utf8()].to_owned()));
        settle(desk);
    }
}

fn enter(desk: &mut Desk, passphrase: &str) {
    desk.send(Event::PassphraseTyped(passphrase.to_owned()));
    assert_eq!(
        desk.outgoing().is_err(),
        passphrase != desk.message.passphrase || desk.message.withheld().is_some()
    );
    desk.send(Event::PassphraseEntered);
}

fn type_letters(desk: &mut Desk, text: &str) {
    if let Ok(letters) = text.parse::<Letters>() {
        let set = |step: &mut Step| {
            *step.work.boards.current_mut() = step.work.boards.current().with_letters(&letters)
        };
        desk.change(Some("letters"), Box::new(set));
    }
}

/// All that a user could lose.
fn holdings(desk: &Desk) -> (Record, Record, Vec<(usize, Square)>) {
    let sheet = Record::worksheet(desk.history().sheet(), "");
    (Record::diagram(&desk.now().work, ""), sheet, desk.now().review.doubts.clone())
}

/// An action that replaces or removes something in one step.
fn alter(desk: &mut Desk, random: &mut Rng) {
    let size = desk.now().work.boards.current().diagram.size();
    let [from, to] =
        [(); 2].map(|()| size.squares().nth(random.usize(..size.squares().count())).unwrap());
    let is_enciphered = opened(&desk.now().work).is_some_and(|(own, _)| !own.is_empty());
    let mut edit = |edit: Edit| change(desk, |step| drop(step.edit(&edit)));
    match random.u8(..19) {
        0 => edit(Edit::Place(from, "wknight".parse().unwrap(), Pairing::Mirror)),
        1 => edit(Edit::Move(from, to)),
        2 | 3 => edit(Edit::ToggleMark(Mark::between(from, to, MarkColor::Red))),
        4 => edit(Edit::Transform(Transform::Resize(Size::new(random.usize(6..=8), 8).unwrap()))),
        5 => change(desk, |step| step.open_boards(vec![Document::start(); random.usize(1..4)])),
        6 => change(desk, |step| {
            step.open_games(Games::new(GAMES.map(|pgn| pgn.parse().unwrap()).to_vec()).unwrap())
        }),
        7 => change(desk, |step| step.work.brief.story = format!("Story {from}")),
        8 => change(desk, |step| step.review.doubts.push((step.work.boards.place(), from))),
        9 => change(desk, Step::remove_board),
        10 => change(desk, |step| step.work.take_back()),
        11 => {
            let legal = random.choice(desk.now().work.legal_moves());
            let games = legal
                .map(|legal| desk.now().work.after(legal.from, legal.to, legal.promotion).unwrap());
            games.into_iter().for_each(|games| change(desk, |step| step.work.play_on(games)));
        }
        12 => desk.change_sheet(None, Box::new(|sheet| sheet.title = format!("Week {from}"))),
        13 => desk.change_sheet(None, Box::new(|sheet| drop(sheet.tasks.pop()))),
        // A stage that waits is like a saved diagram: nothing knows its passphrase.
        14..=16 if is_enciphered => {}
        14 => change(desk, Step::add_stage),
        15 => change(desk, Step::remove_stage),
        16 => change(desk, |step| step.show_stage(random.usize(..=step.work.others.len()))),
        _ => {
            let task = Task { solution: format!("{from}{to}"), ..Task::at(Document::start()) };
            desk.change_sheet(
                None,
                Box::new(|sheet| sheet.tasks.insert(sheet.tasks.len() / 2, task)),
            );
        }
    }
}

fn can_be_undone(desk: &mut Desk, random: &mut Rng) {
    let (before, old) = (holdings(desk), desk.now().work.clone());
    alter(desk, random);
    let after = holdings(desk);
    // A board that was still waiting for its passphrase is the one thing that must not come back.
    if after == before || !std::mem::take(&mut desk.betrayers).is_empty() {
        return;
    }
    let is_in_a_trail = !old.others.is_empty() || !desk.now().work.others.is_empty();
    if !is_in_a_trail
        && old.brief != desk.now().work.brief
        && desk.now().work.brief.story.is_empty()
    {
        assert!(desk.losses.contains("story"), "{}", desk.losses);
    }
    for mut desk in [desk.clone(), reloaded(desk)] {
        desk.undo();
        assert_eq!(holdings(&desk), before);
        let mut desk = reloaded(&desk);
        desk.redo();
        assert_eq!(holdings(&desk), after);
    }
}

/// The works that Undo and Redo reach after a reload.
fn reachable(desk: &Desk) -> Vec<Work> {
    let mut desk = reloaded(desk);
    while desk.undo().is_some() {}
    let mut works = vec![desk.now().work.clone()];
    while desk.redo().is_some() {
        works.push(desk.now().work.clone());
    }
    works
}

fn keeps_its_secret(desk: &Desk) {
    let (text, passphrase) = (desk.message.text(), &desk.message.passphrase);
    if passphrase.is_empty() || desk.message.draft.is_none() || desk.outgoing().is_err() {
        return;
    }
    let waiting = desk.now().work.others.iter().filter_map(|stage| opened(&stage.clone().into()));
    if waiting.into_iter().any(|(_, other)| other == text) {
        return;
    }
    for (own, other) in reachable(desk).iter().filter_map(opened) {
        assert!(!own.is_empty() || other != text, "“{text}” is stored in the clear");
    }
    assert!(!desk.notes().to_string().contains("text="));
}

fn lets_out_what_is_seen(desk: &Desk) {
    let Ok(outgoing) = desk.outgoing() else { return };
    let (text, passphrase) = (desk.message.text(), &desk.message.passphrase);
    let sent = Work::from(outgoing.link(outgoing.usual_extent()));
    assert_eq!(
        sent.boards.all()[sent.boards.all().len().min(desk.now().work.boards.place() + 1) - 1]
            .diagram,
        desk.now().work.boards.current().diagram
    );
    assert!(sent.games.as_ref().is_none_or(|games| games.all().len() == 1));
    if !text.is_empty() && desk.message.question.is_none() {
        assert_eq!(opened(&sent), Some((passphrase.clone(), text.to_owned())));
    } else if let Some((own, _)) = opened(&sent).filter(|_| !passphrase.is_empty()) {
        assert_eq!(own, *passphrase);
    }
}

fn shows_what_it_knows(desk: &Desk) {
    let (news, verdict) = (News::of(&desk.message), &desk.message.verdict);
    assert_eq!(news.others.len(), verdict.messages.len().saturating_sub(1) + verdict.guesses.len());
    assert_eq!(news.repairs.len(), verdict.offers.len());
    if verdict.problem.is_some() || desk.message.withheld() == Some(Withheld::OtherPassphrase) {
        assert!(!news.remark.is_empty() || !news.others.is_empty(), "{verdict:?}");
    }
}

#[test]
fn the_rules_hold_whatever_is_done() {
    for seed in 0..60 {
        let (mut desk, mut random) = (fresh(), Rng::with_seed(seed));
        for _ in 0..60 {
            match random.u8(..20) {
                0..=7 => can_be_undone(&mut desk, &mut random),
                8 => write(&mut desk, random.choice(TEXTS).unwrap()),
                9 => desk.send(Event::Typed(random.choice(TEXTS).unwrap().to_owned())),
                10 | 11 => enter(&mut desk, random.choice(PASSPHRASES).unwrap()),
                12 | 13 => _ = desk.undo(),
                14 => _ = desk.redo(),
                15 => desk = reloaded(&desk),
                16 => {
                    let games =
                        desk.now().work.games.clone().map(|games| games.at(random.usize(..4)));
                    let before = desk.now().work.games.clone().map(|games| games.all().clone());
                    desk.browse(&|work| {
                        games.clone().into_iter().for_each(|games| work.show(games))
                    });
                    assert_eq!(
                        desk.now().work.games.as_ref().map(|games| games.all().clone()),
                        before
                    );
                }
                17 => {
                    let (text, mut pasted) = ("S=knight,N=camel,C=knight", desk.clone());
                    (1..=text.len()).for_each(|end| type_letters(&mut desk, &text[..end]));
                    type_letters(&mut pasted, text);
                    assert_eq!(desk.now().work, pasted.now().work);
                }
                _ => desk.end_run(),
            }
            if random.u8(..4) > 0 {
                settle(&mut desk);
            }
            keeps_its_secret(&desk);
            lets_out_what_is_seen(&desk);
            shows_what_it_knows(&desk);
            desk.betrayers.clear();
        }
    }
}

#[test]
fn a_passphrase_takes_its_text_out_of_the_history_and_leaves_the_rest() {
    let mut desk = fresh();
    write(&mut desk, "An earlier text");
    write(&mut desk, "Under the");
    desk.end_run();
    desk.send(Event::Typed("Under the stairs".to_owned()));
    settle(&mut desk);
    change(&mut desk, |step| step.work.brief.story = "Once".to_owned());
    let mut desk = reloaded(&desk);
    settle(&mut desk);
    for passphrase in ["p", "plum"] {
        enter(&mut desk, passphrase);
        settle(&mut desk);
    }
    let texts: Vec<_> =
        reachable(&desk).iter().filter_map(opened).map(|(own, text)| own + &text).collect();
    assert_eq!(texts, ["An earlier text", "plumUnder the stairs", "plumUnder the stairs"]);
    desk.undo();
    assert_eq!(desk.now().work.brief.story, "");
}

#[test]
fn after_an_undo_another_passphrase_writes_the_text_again() {
    let mut desk = fresh();
    enter(&mut desk, "plum");
    write(&mut desk, "Under the stairs");
    change(&mut desk, |step| step.open_boards(Vec::new()));
    desk.undo();
    settle(&mut desk);
    enter(&mut desk, "pear");
    settle(&mut desk);
    assert_eq!(
        opened(desk.outgoing().unwrap().work()),
        Some(("pear".to_owned(), "Under the stairs".to_owned()))
    );
}

#[test]
fn swapped_letters_swap_their_pieces_even_with_a_pause_between() {
    let (mut desk, board) = (fresh(), Notation::FAIRY.read("KAC").unwrap().document);
    change(&mut desk, |step| step.open_boards(vec![board]));
    for text in ["A=camel", "A=camel,C=alibaba"] {
        type_letters(&mut desk, text);
        desk.end_run();
    }
    assert_eq!(Notation::FAIRY.write(desk.now().work.boards.current()).unwrap(), "KCA");
}

#[test]
fn undo_keeps_what_another_tab_added_to_the_worksheet() {
    let task = |solution: &str| Task { solution: solution.to_owned(), ..Task::default() };
    let mut desk = fresh();
    desk.take_sheet(Worksheet {
        tasks: ["a", "b", "c"].map(task).to_vec(),
        ..Worksheet::default()
    });
    desk.change_sheet(None, Box::new(|sheet| drop(sheet.tasks.remove(1))));
    desk.take_sheet(Worksheet {
        tasks: ["a", "c", "d"].map(task).to_vec(),
        ..Worksheet::default()
    });
    desk.undo();
    assert_eq!(desk.history().sheet().tasks, ["a", "b", "c", "d"].map(task));
}

#[test]
fn an_arrow_stays_in_its_game_and_a_dot_can_be_had_back() {
    let (mut desk, d4) = (fresh(), "d4".parse().unwrap());
    change(&mut desk, |step| {
        step.open_games(Games::new(GAMES.map(|pgn| pgn.parse().unwrap()).to_vec()).unwrap())
    });
    let ring = Mark::between(d4, d4, MarkColor::Red);
    let dot = Mark { shape: chesscode::board::Shape::Dot, ..ring.clone() };
    [&ring, &dot].into_iter().for_each(|mark| {
        change(&mut desk, |step| drop(step.edit(&Edit::ToggleMark(mark.clone()))))
    });
    desk.browse(&|work| work.select(1));
    assert_eq!(desk.losses, "Undo brings back 1 mark.");
    desk.undo();
    assert_eq!(desk.now().work.boards.current().marks, [ring, dot]);
    let outgoing = desk.outgoing().unwrap();
    let [game, all] =
        [outgoing.usual_extent(), Extent::All].map(|extent| outgoing.link(extent).games);
    assert!(
        game[0].movetext().ends_with("2. Nf3 { [%csl Rd4] } *")
            && (game.len(), all.len()) == (1, 2)
    );
}

#[test]
fn a_passphrase_covers_its_stage_in_the_steps_of_the_others() {
    let mut desk = fresh();
    write(&mut desk, TEXTS[0]);
    change(&mut desk, Step::add_stage);
    settle(&mut desk);
    write(&mut desk, TEXTS[1]);
    change(&mut desk, |step| step.show_stage(0));
    settle(&mut desk);
    desk.send(Event::Rewrite);
    settle(&mut desk);
    enter(&mut desk, "plum");
    settle(&mut desk);
    let stages = reachable(&desk).into_iter().flat_map(|work| work.link().stages());
    let plain: Vec<_> =
        stages.filter_map(|stage| opened(&stage.into())).filter(|one| one.0.is_empty()).collect();
    assert!(plain.iter().any(|one| one.1 == TEXTS[1]) && plain.iter().all(|one| one.1 != TEXTS[0]));
}
