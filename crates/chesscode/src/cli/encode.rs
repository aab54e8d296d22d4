//! `encode`.

use super::{Failure, Report, arguments::Encode, lines};
use crate::{
    board::Document,
    message::{self, EncodeError, Key, Medium, Scheme},
    model::Models,
    notation::Notation,
    wording::printable,
};

/// Says so if a reader who names no scheme would be shown something else first.
fn warn_of_rival(
    boards: &[Document],
    scheme: Scheme,
    key: Option<&Key>,
    line: Option<u64>,
    report: &mut Report,
) {
    let likeliest =
        message::detect(boards, key).ok().and_then(|readings| readings.into_iter().next());
    if let Some(rival) = likeliest.filter(|reading| reading.scheme != scheme) {
        let text = printable(&rival.text);
        report.say("warning", line, &format!("a reader who does not name the scheme gets the {} reading \"{text}\" first; change a character, or tell them it is {scheme}", rival.scheme));
    }
}

/// The boards or games of a text, each as it is printed.
fn written(
    text: &str,
    arguments: &Encode,
    key: Option<&Key>,
    line: Option<u64>,
    report: &mut Report,
) -> Result<Vec<String>, EncodeError> {
    let scheme = arguments.scheme;
    if scheme.medium() == Medium::Games {
        let games =
            message::encode_games(text, scheme, key, arguments.variant, Models::embedded())?;
        let gap = |place: usize| if place > 0 { "\n" } else { "" };
        return Ok(games
            .iter()
            .enumerate()
            .map(
                |(place, game)| {
                    if arguments.lines { game.movetext() } else { format!("{}{game}", gap(place)) }
                },
            )
            .collect());
    }
    let boards = message::encode_alternative(text, scheme, key, arguments.variant)?;
    warn_of_rival(&boards, scheme, key, line, report);
    let notation = if scheme == Scheme::Natural { Notation::FEN } else { Notation::FAIRY };
    Ok(boards.iter().filter_map(|board| notation.write(board).ok()).collect())
}

pub(super) fn encode(arguments: &Encode, report: &mut Report) -> Result<(), Failure> {
    if arguments.variant > 0 && !matches!(arguments.scheme, Scheme::Natural | Scheme::Game) {
        return Err(Failure::Usage(format!(
            "--variant is for natural and game; {} has one way to write a text",
            arguments.scheme
        )));
    }
    let key =
        lines::read_key(arguments.passphrase_file.as_deref(), Some(arguments.scheme), report)?;
    let Some(text) = &arguments.text else {
        return lines::line_by_line(report, |text, line, report| {
            Some(
                written(text, arguments, key.as_ref(), line, report)
                    .map_err(|error| report.failure(line, &error))
                    .ok()?
                    .join("\t"),
            )
        });
    };
    match written(text, arguments, key.as_ref(), None, report) {
        Ok(items) => return report.result(&items.join("\n")),
        Err(error @ (EncodeError::Character { .. } | EncodeError::TooLongForClassic(_))) => {
            report.failure(None, &error);
            report.say("note", None, &"--scheme dense takes any text");
        }
        Err(error) => report.failure(None, &error),
    }
    Ok(())
}
