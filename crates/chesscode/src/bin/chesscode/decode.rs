//! `decode`.

use std::path::PathBuf;

use chesscode::{
    Models,
    board::Letters,
    game::Moment,
    import::{self, Fault, Item, Record, Source},
    message::Message,
    notation::ReadError,
    picture,
    verdict::{Carriers, Query},
};

use crate::{
    arguments::Decode,
    input::{self, Opened, Results},
    lines,
    read::{self, Pictures, Seen},
    remarks::{Listener, Remark},
    report::{Failure, Report},
};

struct Decoder<'a> {
    query: Query<'a>,
    at: Option<Moment>,
}

impl Decoder<'_> {
    fn add(&self, carriers: &mut Carriers, record: Record, listener: &mut impl Listener) {
        listener.with_item(record, |item| carriers.add(item, self.at, self.query.scheme));
    }

    /// The boards and games among some arguments, unless a board cannot be read.
    fn gather(
        &self,
        arguments: &[&str],
        line: Option<u64>,
        listener: &mut impl Listener,
    ) -> Option<Carriers> {
        let mut carriers = Carriers::default();
        for Record { item, notes, fault, .. } in import::arguments(arguments) {
            let (has_item, board) = (item.is_some(), carriers.boards.len() + 1);
            let has_failed = !has_item && fault.is_some();
            let outcome = item.map(|item| carriers.add(item, self.at, self.query.scheme));
            listener.notes(line, notes);
            match fault {
                Some(fault) if has_item => listener.failure(line.or(Some(fault.line)), fault.cause),
                Some(Fault { cause: cause @ ReadError::Game { .. }, .. }) => {
                    listener.failure(line, cause)
                }
                Some(fault) => listener.failure(line, format!("board {board}: {}", fault.cause)),
                None => {}
            }
            outcome.transpose().map_err(|cause| listener.failure(line, cause)).ok()?;
            if has_failed {
                return None;
            }
        }
        Some(carriers)
    }

    /// The messages, after reporting all else that the verdict has.
    fn read(
        &self,
        carriers: &Carriers,
        line: Option<u64>,
        listener: &mut impl Listener,
    ) -> Vec<Message> {
        let mut verdict = self.query.read(carriers);
        self.query.search(carriers, &mut verdict);
        let answers: Vec<_> = verdict.answers().cloned().collect();
        verdict
            .problem
            .iter()
            .filter(|_| answers.is_empty())
            .for_each(|problem| listener.failure(line, problem));
        listener.notes(line, self.query.notes(carriers, &verdict));
        answers
    }
}

fn add_files(
    decoder: &Decoder,
    paths: &[PathBuf],
    carriers: &mut Carriers,
    report: &mut Report,
) -> Result<(), Failure> {
    let mut pictures = None;
    let (mut names, mut boards, mut games) = (Vec::new(), Vec::new(), Vec::new());
    for (done, path) in paths.iter().enumerate() {
        let bytes = match input::open_any(Some(path), Results::AtTheEnd, report)? {
            Opened::Picture(bytes) => bytes,
            Opened::Chess(data) => {
                data.reader(Source::Auto, &Letters::default())?.for_each(|record| {
                    decoder.add(carriers, record, report);
                    true
                })?;
                continue;
            }
        };
        let pictures = pictures.get_or_insert_with(|| Pictures::new(paths.len() - done, report));
        let Ok(seen) =
            pictures.look(path, bytes, report).map_err(|failure| report.failure(None, &failure))
        else {
            continue;
        };
        match seen {
            Seen::Frames(frames) if picture::replay(&frames, None).is_ok() => {
                let game = read::game(&path.display().to_string(), &frames, None, report)?;
                games.push(game);
            }
            Seen::Still(seen) | Seen::Frames(seen) => {
                names
                    .extend((0..seen.len()).map(|place| read::board_name(path, place, seen.len())));
                boards.extend(seen);
            }
        }
    }
    report.progress.finish_and_clear();
    // The pictures of a game, in order, may hold a message in its moves.
    let replay = (boards.len() > 2).then(|| picture::replay(&boards, None).ok()).flatten();
    match replay.filter(picture::Replay::accounts_for_stills) {
        Some(replay) => games.push(replay.game),
        None => {
            for (name, scan) in
                names.iter().zip(picture::scan(&boards, None, decoder.query.reader()))
            {
                read::remark(name, &scan, report);
                carriers.boards.push(scan.diagram);
            }
        }
    }
    let add = |game| carriers.add(Item::Game(game), decoder.at, decoder.query.scheme);
    games.into_iter().try_for_each(add).map_err(Failure::input)
}

fn read_line(
    decoder: &Decoder,
    text: &str,
    line: Option<u64>,
    remarks: &mut Vec<Remark>,
) -> Option<String> {
    let items: Vec<&str> = text.split('\t').filter(|item| !item.trim().is_empty()).collect();
    let carriers = decoder.gather(&items, line, remarks).filter(|_| !items.is_empty())?;
    let messages = decoder.read(&carriers, line, remarks);
    if messages.iter().any(|message| message.file.is_some()) {
        remarks.failure(line, "the message is a file and no text; read it without --lines");
        return None;
    }
    let text = messages.into_iter().map(|message| message.text).collect::<Vec<_>>().join("\t");
    if text.contains(['\n', '\r']) {
        remarks.warn(line, "the message has line breaks, shown as ␤");
    }
    Some(text.replace("\r\n", "␤").replace(['\n', '\r'], "␤"))
}

pub fn decode(arguments: &Decode, jobs: usize, report: &mut Report) -> Result<(), Failure> {
    let scheme = arguments.scheme.0;
    let reads_standard_input =
        arguments.lines || arguments.file.iter().any(|path| input::is_standard(path));
    let key = lines::read_key(
        arguments.passphrase_file.as_deref(),
        scheme,
        reads_standard_input,
        report,
    )?;
    let query = Query { scheme, key: key.as_ref(), models: Models::embedded() };
    let decoder = Decoder { query, at: arguments.at };
    if arguments.lines {
        return lines::line_by_line(jobs, report, |text, line, remarks| {
            read_line(&decoder, text, line, remarks)
        });
    }
    let given: Vec<_> = arguments.boards.iter().map(String::as_str).collect();
    let Some(mut carriers) = decoder.gather(&given, None, report) else { return Ok(()) };
    add_files(&decoder, &arguments.file, &mut carriers, report)?;
    if report.has_failed() && carriers == Carriers::default() {
        return Ok(());
    }
    decoder.read(&carriers, None, report).iter().try_for_each(|message| match &message.file {
        Some(bytes) => report.bytes(bytes),
        None => report.result(&message.text),
    })
}
