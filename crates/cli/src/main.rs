//! The `merels` command. Each subcommand is a module with its `Args` and their `run`.

mod perft;
mod start;

use std::{io, process::ExitCode};

use clap::Parser;

/// Nine Men's Morris and five variants: engine, records, solver and yardsticks.
#[derive(Parser)]
#[command(name = "merels", version)]
enum Command {
    /// Count the sequences of whole moves from a position
    Perft(perft::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Perft(args) => args.run(),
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
