//! The `merels` command. Each subcommand is a module with its `Args` and their `run`.

mod bench;
mod perft;
mod start;
mod stopwatch;
mod uci;

use std::{io, process::ExitCode};

use clap::Parser;

/// Nine Men's Morris and five variants: engine, records, solver and yardsticks.
#[derive(Parser)]
#[command(name = "merels", version)]
enum Command {
    /// Count the sequences of whole moves from a position
    Perft(perft::Args),
    /// Run the engine over standard input and output
    Uci(uci::Args),
    /// Time the search on fixed positions
    Bench(bench::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Perft(args) => args.run(),
        Command::Uci(args) => args.run(),
        Command::Bench(args) => args.run(),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("merels: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` may stop early; that is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
