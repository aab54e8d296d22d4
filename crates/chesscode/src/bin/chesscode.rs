//! The `chesscode` command.

fn main() -> std::process::ExitCode {
    chesscode::cli::main()
}
