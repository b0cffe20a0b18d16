//! `merels replay`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use merels_record::{MAX_BYTES, Record};

#[derive(clap::Args)]
pub struct Args {
    /// A file of game records, or - for standard input
    file: PathBuf,
}

/// One line of the output.
#[derive(serde::Serialize)]
struct Replayed {
    variant: &'static str,
    moves: Vec<String>,
    position: String,
    result: &'static str,
    reason: Option<&'static str>,
    pending: Option<String>,
}

impl From<&Record> for Replayed {
    fn from(record: &Record) -> Self {
        let position = record.game.position();
        let board = position.board();
        Self {
            variant: position.rules().variant.id(),
            moves: record
                .game
                .moves()
                .iter()
                .map(|mv| mv.text(board))
                .collect(),
            position: position.short_text(),
            result: record.result(),
            reason: record.ending.and_then(|ending| Some(ending.reason?.id())),
            pending: record.pending.map(|step| step.text(board)),
        }
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let bytes = self
            .bytes()
            .with_context(|| format!("cannot read {}", self.file.display()))?;
        let text = merels_record::decode_file(&bytes)?;
        let mut out = BufWriter::new(io::stdout().lock());
        let (mut games, mut refused, mut last_error) = (0, 0, None);
        for record in merels_record::read(&text) {
            games += 1;
            match record {
                Ok(record) => {
                    writeln!(out, "{}", serde_json::to_string(&Replayed::from(&record))?)?
                }
                Err(error) => {
                    refused += 1;
                    if let Some(earlier) = last_error.replace(error) {
                        writeln!(io::stderr(), "merels: {earlier}")?;
                    }
                }
            }
        }
        out.flush()?;
        match last_error {
            None => Ok(()),
            Some(error) if games == 1 => Err(error.into()),
            Some(error) => bail!("{error}\n{refused} of {games} games refused"),
        }
    }

    /// Reads one byte more than is allowed, so that even an endless input is refused at once.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let input: Box<dyn Read> = if self.file.as_os_str() == "-" {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.file)?)
        };
        let mut bytes = Vec::new();
        input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
