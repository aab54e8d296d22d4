//! `decode`.

use std::path::PathBuf;

use super::{
    Failure, Report,
    arguments::Decode,
    input::{self, Opened, Results},
    lines,
    read::{self, Pictures, Seen},
    records,
};
use crate::{
    commands::{Content, Decoder, Payload, Pile, Remarks},
    import::{Records, Source},
    model::Models,
    picture,
};

fn add_files(
    decoder: &Decoder,
    paths: &[PathBuf],
    pile: &mut Pile,
    report: &mut Report,
) -> Result<(), Failure> {
    let mut pictures = None;
    let (mut names, mut boards) = (Vec::new(), Vec::new());
    for (done, path) in paths.iter().enumerate() {
        let bytes = match input::open_any(Some(path), Results::AtTheEnd, report)? {
            Opened::Picture(bytes) => bytes,
            Opened::Text(text) => {
                records::for_each(
                    Records::new(text, Source::Auto),
                    report,
                    |line, content, report| {
                        decoder.add(pile, content, line, report);
                        Ok(())
                    },
                )?;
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
                decoder.add(pile, Content::Game(game), None, report);
            }
            Seen::Still(seen) | Seen::Frames(seen) => {
                names
                    .extend((0..seen.len()).map(|place| read::board_name(path, place, seen.len())));
                boards.extend(seen);
            }
        }
    }
    report.progress.finish_and_clear();
    let scans = picture::scan(&boards, None, decoder.key.as_ref());
    // The pictures of a game, in order, may hold a message in its moves.
    let replay = (boards.len() > 2).then(|| picture::replay(&boards, None).ok()).flatten();
    if let Some(replay) =
        replay.filter(|replay| replay.fault.is_none() && !replay.game.plies().is_empty())
    {
        decoder.add(pile, Content::Game(replay.game), None, report);
        return Ok(());
    }
    for (name, scan) in names.iter().zip(scans) {
        read::remark(name, &scan, report);
        pile.boards.push(scan.diagram.into());
    }
    Ok(())
}

fn read_line(
    decoder: &Decoder,
    text: &str,
    line: Option<u64>,
    report: &mut dyn Remarks,
) -> Option<String> {
    let items: Vec<&str> = text.split('\t').filter(|item| !item.trim().is_empty()).collect();
    let pile = Some(decoder.gather(&items, line, report))
        .filter(|pile| !pile.has_failed && !items.is_empty())?;
    let text = |(payload, _)| match payload {
        Payload::Text(text) => Some(text),
        Payload::File(_) => None,
    };
    let Some(texts) =
        decoder.read(&pile, line, report).into_iter().map(text).collect::<Option<Vec<_>>>()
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

pub(super) fn decode(arguments: &Decode, jobs: usize, report: &mut Report) -> Result<(), Failure> {
    let scheme = arguments.scheme.0;
    let decoder = Decoder {
        at: arguments.at,
        scheme,
        supply: Models::embedded,
        key: lines::read_key(arguments.passphrase_file.as_deref(), scheme, report)?,
    };
    if arguments.lines {
        return lines::line_by_line(jobs, report, |text, line, report| {
            read_line(&decoder, text, line, report)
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
    add_files(&decoder, &arguments.file, &mut pile, report)?;
    if report.has_failed() && pile.boards.is_empty() && pile.games.is_empty() {
        return Ok(());
    }
    decoder.read(&pile, None, report).iter().try_for_each(|(payload, _)| match payload {
        Payload::Text(text) => report.result(text),
        Payload::File(bytes) => report.bytes(bytes),
    })
}
