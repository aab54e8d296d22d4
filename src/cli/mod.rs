//! The `chesscode` command.

mod arguments;
mod convert;
mod images;
mod input;

mod messages;
mod report;
mod request_line;
mod serve;

use std::{io, process::ExitCode};

use arguments::{Arguments, Command};
use clap::{CommandFactory, Parser};
use report::{Failure, Report};

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    let mut report = Report::new();
    let outcome = match Arguments::parse().command {
        Command::Encode(arguments) => messages::encode(&arguments, &mut report),
        Command::Decode(arguments) => messages::decode(&arguments, &mut report),
        Command::Convert { from, to, file } => {
            convert::convert(from.0, to, file.as_deref(), &mut report)
        }
        Command::Sizes { from, file } => convert::sizes(from.0, file.as_deref(), &mut report),
        Command::Render { query, output, themes } => {
            images::render(&query, &output, themes.as_deref(), &mut report)
        }
        Command::Serve { host, port, themes } => {
            serve::serve(&host, port, themes.as_deref(), &mut report)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "chesscode", &mut script);
            report.result(String::from_utf8_lossy(&script).trim_end())
        }
    };
    match outcome.and_then(|()| report.flush()) {
        Ok(()) => {}
        // Whoever closed the pipe has all that they want.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(failure) => {
            report.failure(None, &failure);
            if matches!(failure, Failure::Usage(_)) {
                return ExitCode::from(2);
            }
        }
    }
    report.exit_code()
}
