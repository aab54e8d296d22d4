//! The messages in boards and games.

use super::{Content, Moment, Remarks, Supply, moment};
use crate::{
    board::Document,
    game::Game,
    import::{self, Entry},
    message::{self, DecodeError, Findings, GameMessage, Key, Medium, RepairSearch, Scheme},
    model::Models,
    notation::Notation,
    wording::{list, printable},
};

/// What a message holds.
pub enum Payload {
    Text(String),
    File(Vec<u8>),
}

/// The boards and games that were given.
#[derive(Default)]
pub struct Pile {
    pub boards: Vec<Document>,
    pub games: Vec<Game>,
    pub has_failed: bool,
}

pub struct Decoder {
    pub at: Option<Moment>,
    pub scheme: Option<Scheme>,
    pub key: Option<Key>,
    pub supply: Supply,
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text))
}

/// Several FENs joined by spaces give their board fields. Anything else stays whole.
fn split_boards(item: &str) -> Vec<&str> {
    let boards: Vec<&str> =
        item.split_whitespace().filter(|word| word.matches('/').count() >= 7).collect();
    if boards.len() > 1 && !item.contains(['\n', '[']) { boards } else { vec![item] }
}

impl Decoder {
    pub fn add(
        &self,
        pile: &mut Pile,
        content: Content,
        line: Option<u64>,
        remarks: &mut dyn Remarks,
    ) {
        let takes_moves =
            self.at.is_none() && self.scheme.is_none_or(|scheme| scheme.medium() == Medium::Games);
        match content {
            Content::Game(game) if takes_moves && !game.is_set_up() => pile.games.push(game),
            content => match content.positions(self.at, line, remarks) {
                Some(boards) => pile.boards.extend(boards),
                None => pile.has_failed = true,
            },
        }
    }

    /// Only the pieces count, so a FEN's other fields may be wrong, or stand apart because the shell split them.
    pub fn gather(&self, items: &[&str], line: Option<u64>, remarks: &mut dyn Remarks) -> Pile {
        let whole = items.join(" ");
        let is_split_game = items.len() > 1
            && items.iter().all(|item| !item.trim().contains(' ') && item.len() < 12)
            && import::is_list(&whole);
        let items = if is_split_game {
            vec![&whole[..]]
        } else {
            items.iter().flat_map(|item| split_boards(item.trim())).collect()
        };
        let is_field = |item: &str| item.len() <= 5 && !item.contains('/');
        let mut pile = Pile::default();
        for (_, item) in
            items.into_iter().enumerate().filter(|&(place, item)| place == 0 || !is_field(item))
        {
            let records = import::all(item);
            let is_lone = records.len() == 1;
            for record in records {
                let board_alone = || {
                    Notation::FEN
                        .read_with(item.split_whitespace().next()?, Models::NONE)
                        .ok()
                        .filter(|_| is_lone)
                };
                match record.entry {
                    Entry::Position(reading) => pile.boards.push(reading.document),
                    Entry::Failed(_) if let Some(reading) = board_alone() => {
                        pile.boards.push(reading.document)
                    }
                    Entry::Failed(error) if !error.to_string().starts_with("game ") => {
                        remarks.failure(line, &format!("board {}: {error}", pile.boards.len() + 1));
                        return Pile { has_failed: true, ..pile };
                    }
                    entry => Content::of(entry, line, remarks)
                        .into_iter()
                        .for_each(|content| self.add(&mut pile, content, line, remarks)),
                }
            }
        }
        pile
    }

    fn offer_repairs(&self, boards: &[Document], line: Option<u64>, remarks: &mut dyn Remarks) {
        for repair in
            RepairSearch::new(boards, self.scheme, self.key.as_ref()).finish(self.key.as_ref())
        {
            let result = match repair.is_partial {
                true => format!(
                    "is part of a {} message, whose other boards are missing",
                    repair.scheme
                ),
                false => format!("reads as {}: {}", repair.scheme, quoted(&repair.text)),
            };
            remarks.say("offer", line, &format!("{}, and it {result}", repair.advice));
        }
    }

    fn in_boards(
        &self,
        boards: &[Document],
        line: Option<u64>,
        remarks: &mut dyn Remarks,
    ) -> Result<Vec<(Payload, Scheme)>, DecodeError> {
        let Findings { messages, incomplete } =
            message::find_all(boards, self.scheme, self.key.as_ref())?;
        incomplete.iter().for_each(|error| {
            remarks.say("warning", line, &format!("in a further message, {error}"))
        });
        let mut texts = Vec::new();
        for found in messages {
            let [first, others @ ..] = &found.readings[..] else { continue };
            if found.boards.len() < boards.len() {
                let noun = if found.boards.len() == 1 { "board" } else { "boards" };
                remarks.say(
                    "note",
                    line,
                    &format!(
                        "a {} message is on {noun} {} of {}",
                        first.scheme,
                        list(found.boards.iter().map(|place| place + 1)),
                        boards.len()
                    ),
                );
            }
            if !first.ignored.is_empty() {
                remarks.say(
                    "warning",
                    line,
                    &format!(
                        "ignored the pieces on {}, as the original does",
                        list(&first.ignored)
                    ),
                );
            }
            if first.scheme == Scheme::Classic && self.scheme.is_none() {
                remarks.say_once("read as classic, which has no check: a misplaced piece, or a board with no message, can give text too");
            }
            for other in others {
                remarks.say(
                    "note",
                    line,
                    &format!(
                        "read as {}; it also reads as {}: {}",
                        first.scheme,
                        other.scheme,
                        quoted(&other.text)
                    ),
                );
            }
            texts.push((Payload::Text(first.text.clone()), first.scheme));
        }
        Ok(texts)
    }

    fn in_games(
        &self,
        games: &[Game],
        line: Option<u64>,
        remarks: &mut dyn Remarks,
    ) -> Result<Vec<(Payload, Scheme)>, DecodeError> {
        let models = if self.scheme.is_none_or(|scheme| scheme == Scheme::Game) {
            (self.supply)()
        } else {
            Models::NONE
        };
        let found = message::decode_games(games, self.scheme, self.key.as_ref(), models)?;
        let has_sure = found.iter().any(|message| message.is_sure);
        let (taken, guesses): (Vec<_>, Vec<_>) = found
            .into_iter()
            .partition(|message| message.is_sure || self.scheme.is_some() && !has_sure);
        for guess in guesses.iter().filter(|guess| taken.is_empty() && guess.is_worth_offering()) {
            let content = guess
                .text()
                .map_or_else(|| format!("a file of {} bytes", guess.bytes.len()), quoted);
            remarks.say(
                "offer",
                line,
                &format!("with --scheme {}, it reads as {content}", guess.scheme),
            );
        }
        let mut payload = |message: GameMessage| {
            if message.has_open_end {
                remarks.say("warning", line, &"the game goes on after the message, and this scheme marks no end, so the last characters may be wrong");
            }
            (
                message.text().map_or_else(
                    || Payload::File(message.bytes.clone()),
                    |text| Payload::Text(text.to_owned()),
                ),
                message.scheme,
            )
        };
        if taken.is_empty() {
            Err(DecodeError::NoMessageInGames)
        } else {
            Ok(taken.into_iter().map(&mut payload).collect())
        }
    }

    pub fn read(
        &self,
        pile: &Pile,
        line: Option<u64>,
        remarks: &mut dyn Remarks,
    ) -> Vec<(Payload, Scheme)> {
        let (mut found, mut cause) = (Vec::new(), None);
        if !pile.games.is_empty() {
            found = self
                .in_games(&pile.games, line, remarks)
                .map_err(|error| cause = Some(error))
                .unwrap_or_default();
        }
        let mut boards = pile.boards.clone();
        // Someone may have played their way to a message's board. Classic would find text in real endings.
        if found.is_empty() && self.scheme.is_none() {
            let ends = pile.games.iter().flat_map(|game| moment::positions(game, None)).flatten();
            boards.extend(ends.filter(|end| {
                message::decode(std::slice::from_ref(end), Scheme::Natural, self.key.as_ref())
                    .is_ok()
            }));
        }
        if !boards.is_empty() || pile.games.is_empty() {
            found.extend(
                self.in_boards(&boards, line, remarks)
                    .map_err(|error| cause = cause.take().or(Some(error)))
                    .unwrap_or_default(),
            );
        }
        if let Some(cause) = cause.filter(|_| found.is_empty()) {
            remarks.failure(line, &cause);
            self.offer_repairs(&boards, line, remarks);
        }
        found
    }
}
