//! The `chesscode` command.

mod arguments;
mod batches;
mod connections;
mod convert;
mod decode;
mod encode;
mod input;
mod lines;
mod output;
mod pack;
mod read;
mod records;
mod remarks;
mod render;
mod report;
mod request_line;
mod serve;
mod sheet;
mod themes;

use std::{io, process::ExitCode};

use arguments::{Arguments, Command};
use clap::{CommandFactory, Parser};
use remarks::Listener;
use report::{Failure, Report};

fn main() -> ExitCode {
    let mut report = Report::new();
    let Arguments { command, jobs } = Arguments::parse();
    let jobs = jobs
        .map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
    let outcome = match command {
        Command::Encode(arguments) => encode::encode(&arguments, jobs, &mut report),
        Command::Decode(arguments) => decode::decode(&arguments, jobs, &mut report),
        Command::Convert { to, input } => convert::convert(&input, to, jobs, &mut report),
        Command::Sizes(input) => convert::sizes(&input, jobs, &mut report),
        Command::Pack(arguments) => pack::pack(&arguments, jobs, &mut report),
        Command::Unpack(arguments) => pack::unpack(&arguments, jobs, &mut report),
        Command::Read(arguments) => read::read(&arguments, &mut report),
        Command::Render(arguments) => render::render(&arguments, &mut report),
        Command::Url { query, service, letters } => {
            render::url(&query, &service, &letters.letters, &mut report)
        }
        Command::Sheet(arguments) => sheet::sheet(&arguments, &mut report),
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
    report.finish()
}
