//! `decode`.

use super::{
    Failure, Report,
    arguments::Decode,
    input::{self, Opened, Results},
    lines, moment,
    read::{self, Pictures, Seen},
    records::{self, Content},
};
use crate::{
    board::Document,
    game::Game,
    import::{self, Entry, Records, Source},
    message::{self, DecodeError, Findings, GameMessage, Key, Medium, RepairSearch, Scheme},
    model::Models,
    notation::Notation,
    picture,
    wording::{list, printable},
};

/// What a message holds.
enum Payload {
    Text(String),
    File(Vec<u8>),
}

/// The boards and games that were given.
#[derive(Default)]
struct Pile {
    boards: Vec<Document>,
    games: Vec<Game>,
    has_failed: bool,
}

struct Decoder<'a> {
    arguments: &'a Decode,
    scheme: Option<Scheme>,
    key: Option<Key>,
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

impl Decoder<'_> {
    fn add(&self, pile: &mut Pile, content: Content, line: Option<u64>, report: &mut Report) {
        let takes_moves = self.arguments.at.is_none()
            && self.scheme.is_none_or(|scheme| scheme.medium() == Medium::Games);
        match content {
            Content::Game(game) if takes_moves && !game.is_set_up() => pile.games.push(game),
            content => match content.positions(self.arguments.at, line, report) {
                Some(boards) => pile.boards.extend(boards),
                None => pile.has_failed = true,
            },
        }
    }

    /// Only the pieces count, so a FEN's other fields may be wrong, or stand apart because the shell split them.
    fn gather(&self, items: &[&str], line: Option<u64>, report: &mut Report) -> Pile {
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
                let board_alone =
                    || Notation::FEN.read(item.split_whitespace().next()?).ok().filter(|_| is_lone);
                match record.entry {
                    Entry::Position(reading) => pile.boards.push(reading.document),
                    Entry::Failed(_) if let Some(reading) = board_alone() => {
                        pile.boards.push(reading.document)
                    }
                    Entry::Failed(error) if !error.to_string().starts_with("game ") => {
                        report.failure(line, &format!("board {}: {error}", pile.boards.len() + 1));
                        return Pile { has_failed: true, ..pile };
                    }
                    entry => Content::of(entry, line, report)
                        .into_iter()
                        .for_each(|content| self.add(&mut pile, content, line, report)),
                }
            }
        }
        pile
    }

    fn add_files(&self, pile: &mut Pile, report: &mut Report) -> Result<(), Failure> {
        let (paths, mut pictures) = (&self.arguments.file, None);
        let (mut names, mut boards) = (Vec::new(), Vec::new());
        for (done, path) in paths.iter().enumerate() {
            let bytes = match input::open_any(Some(path), Results::AtTheEnd, report)? {
                Opened::Picture(bytes) => bytes,
                Opened::Text(text) => {
                    records::for_each(
                        Records::new(text, Source::Auto),
                        report,
                        |line, content, report| {
                            self.add(pile, content, line, report);
                            Ok(())
                        },
                    )?;
                    continue;
                }
            };
            let pictures =
                pictures.get_or_insert_with(|| Pictures::new(paths.len() - done, report));
            let Ok(seen) = pictures
                .look(path, bytes, report)
                .map_err(|failure| report.failure(None, &failure))
            else {
                continue;
            };
            match seen {
                Seen::Frames(frames) if picture::replay(&frames, None).is_ok() => {
                    let game = read::game(&path.display().to_string(), &frames, None, report)?;
                    self.add(pile, Content::Game(game), None, report);
                }
                Seen::Still(seen) | Seen::Frames(seen) => {
                    names.extend(
                        (0..seen.len()).map(|place| read::board_name(path, place, seen.len())),
                    );
                    boards.extend(seen);
                }
            }
        }
        report.progress.finish_and_clear();
        let scans = picture::scan(&boards, None, self.key.as_ref());
        // The pictures of a game, in order, may hold a message in its moves.
        let replay = (boards.len() > 2).then(|| picture::replay(&boards, None).ok()).flatten();
        if let Some(replay) =
            replay.filter(|replay| replay.fault.is_none() && !replay.game.plies().is_empty())
        {
            self.add(pile, Content::Game(replay.game), None, report);
            return Ok(());
        }
        for (name, scan) in names.iter().zip(scans) {
            read::remark(name, &scan, report);
            pile.boards.push(scan.diagram.into());
        }
        Ok(())
    }

    fn offer_repairs(&self, boards: &[Document], line: Option<u64>, report: &mut Report) {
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
            report.say("offer", line, &format!("{}, and it {result}", repair.advice));
        }
    }

    fn in_boards(
        &self,
        boards: &[Document],
        line: Option<u64>,
        report: &mut Report,
    ) -> Result<Vec<Payload>, DecodeError> {
        let Findings { messages, incomplete } =
            message::find_all(boards, self.scheme, self.key.as_ref())?;
        incomplete.iter().for_each(|error| {
            report.say("warning", line, &format!("in a further message, {error}"))
        });
        let mut texts = Vec::new();
        for found in messages {
            let [first, others @ ..] = &found.readings[..] else { continue };
            if found.boards.len() < boards.len() {
                let noun = if found.boards.len() == 1 { "board" } else { "boards" };
                report.say(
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
                report.say(
                    "warning",
                    line,
                    &format!(
                        "ignored the pieces on {}, as the original does",
                        list(&first.ignored)
                    ),
                );
            }
            if first.scheme == Scheme::Classic && self.scheme.is_none() {
                report.say_once("read as classic, which has no check: a misplaced piece, or a board with no message, can give text too");
            }
            for other in others {
                report.say(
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
            texts.push(Payload::Text(first.text.clone()));
        }
        Ok(texts)
    }

    fn in_games(
        &self,
        games: &[Game],
        line: Option<u64>,
        report: &mut Report,
    ) -> Result<Vec<Payload>, DecodeError> {
        let found =
            message::decode_games(games, self.scheme, self.key.as_ref(), Models::embedded())?;
        let has_sure = found.iter().any(|message| message.is_sure);
        let (taken, guesses): (Vec<_>, Vec<_>) = found
            .into_iter()
            .partition(|message| message.is_sure || self.scheme.is_some() && !has_sure);
        for guess in guesses.iter().filter(|guess| taken.is_empty() && guess.is_worth_offering()) {
            let content = guess
                .text()
                .map_or_else(|| format!("a file of {} bytes", guess.bytes.len()), quoted);
            report.say(
                "offer",
                line,
                &format!("with --scheme {}, it reads as {content}", guess.scheme),
            );
        }
        let mut payload = |message: GameMessage| {
            if message.has_open_end {
                report.say("warning", line, &"the game goes on after the message, and this scheme marks no end, so the last characters may be wrong");
            }
            message.text().map_or_else(
                || Payload::File(message.bytes.clone()),
                |text| Payload::Text(text.to_owned()),
            )
        };
        if taken.is_empty() {
            Err(DecodeError::NoMessageInGames)
        } else {
            Ok(taken.into_iter().map(&mut payload).collect())
        }
    }

    fn read(&self, pile: &Pile, line: Option<u64>, report: &mut Report) -> Vec<Payload> {
        let (mut found, mut cause) = (Vec::new(), None);
        if !pile.games.is_empty() {
            found = self
                .in_games(&pile.games, line, report)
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
                self.in_boards(&boards, line, report)
                    .map_err(|error| cause = cause.take().or(Some(error)))
                    .unwrap_or_default(),
            );
        }
        if let Some(cause) = cause.filter(|_| found.is_empty()) {
            report.failure(line, &cause);
            self.offer_repairs(&boards, line, report);
        }
        found
    }

    fn read_line(&self, text: &str, line: Option<u64>, report: &mut Report) -> Option<String> {
        let items: Vec<&str> = text.split('\t').filter(|item| !item.trim().is_empty()).collect();
        let pile = Some(self.gather(&items, line, report))
            .filter(|pile| !pile.has_failed && !items.is_empty())?;
        let text = |payload| match payload {
            Payload::Text(text) => Some(text),
            Payload::File(_) => None,
        };
        let Some(texts) =
            self.read(&pile, line, report).into_iter().map(text).collect::<Option<Vec<_>>>()
        else {
            report.failure(line, &"the message is a file and no text; read it without --lines");
            return None;
        };
        let text = texts.join("\t");
        if text.contains(['\n', '\r']) {
            report.say("warning", line, &"the message has line breaks, shown as ␤");
        }
        Some(text.replace("\r\n", "␤").replace(['\n', '\r'], "␤"))
    }
}

pub(super) fn decode(arguments: &Decode, report: &mut Report) -> Result<(), Failure> {
    let scheme = arguments.scheme.0;
    let decoder = Decoder {
        arguments,
        scheme,
        key: lines::read_key(arguments.passphrase_file.as_deref(), scheme, report)?,
    };
    if arguments.lines {
        return lines::line_by_line(report, |text, line, report| {
            decoder.read_line(text, line, report)
        });
    }
    let mut pile = decoder.gather(
        &arguments.boards.iter().map(String::as_str).collect::<Vec<_>>(),
        None,
        report,
    );
    if pile.has_failed {
        return Ok(());
    }
    decoder.add_files(&mut pile, report)?;
    if report.has_failed() && pile.boards.is_empty() && pile.games.is_empty() {
        return Ok(());
    }
    decoder.read(&pile, None, report).iter().try_for_each(|payload| match payload {
        Payload::Text(text) => report.result(text),
        Payload::File(bytes) => report.bytes(bytes),
    })
}
