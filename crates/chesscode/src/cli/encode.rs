//! `encode`.

use super::{Failure, Report, arguments::Encode, lines};
use crate::{
    commands::{Encoding, Remarks},
    game::Game,
    message::{EncodeError, Medium, Scheme},
    model::Models,
};

pub(super) fn encode(arguments: &Encode, jobs: usize, report: &mut Report) -> Result<(), Failure> {
    if arguments.variant > 0 && !matches!(arguments.scheme, Scheme::Natural | Scheme::Game) {
        return Err(Failure::Usage(format!(
            "--variant is for natural and game; {} has one way to write a text",
            arguments.scheme
        )));
    }
    let key =
        lines::read_key(arguments.passphrase_file.as_deref(), Some(arguments.scheme), report)?;
    let game_text = if arguments.lines { Game::movetext } else { Game::to_string };
    let encoding = Encoding {
        scheme: arguments.scheme,
        key,
        skip: arguments.variant,
        game_text,
        supply: Models::embedded,
    };
    let Some(text) = &arguments.text else {
        return lines::line_by_line(jobs, report, |text, line, report| {
            Some(
                encoding
                    .written(text, line, report)
                    .map_err(|error| report.failure(line, &error))
                    .ok()?
                    .join("\t"),
            )
        });
    };
    match encoding.written(text, None, report) {
        Ok(items) => {
            return report.result(&items.join(if arguments.scheme.medium() == Medium::Games {
                "\n\n"
            } else {
                "\n"
            }));
        }
        Err(error @ (EncodeError::Character { .. } | EncodeError::TooLongForClassic(_))) => {
            report.failure(None, &error);
            report.say("note", None, &"--scheme dense takes any text");
        }
        Err(error) => report.failure(None, &error),
    }
    Ok(())
}
