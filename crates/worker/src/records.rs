//! Reading a file of records.

use merels_engine::Variant;
use merels_game::Import;
use merels_record::Fault;
use merels_study::{StudiesInFile, StudyInFile};
use serde::{Deserialize, Serialize};

use crate::{Job, JobKind, Workplace};

const GAMES_BETWEEN_REPORTS: u32 = 100;

/// Reads a file of records. Its progress is the number of games read.
#[derive(Serialize, Deserialize)]
pub struct RecordsJob {
    /// The file.
    pub bytes: Vec<u8>,
    /// The variant for games that name none and are illegal in the standard one.
    pub other_variant: Option<Variant>,
    /// The time, in milliseconds since 1970.
    pub now: u64,
}

/// What a file held.
#[derive(Serialize, Deserialize)]
pub struct RecordsRead {
    /// Its games, and the faults of its records.
    pub import: Import,
    /// Its studies, whose chapters are not among the games.
    pub studies: Vec<StudyInFile>,
}

impl Job for RecordsJob {
    const KIND: JobKind = JobKind::Records;
    type Tool = ();
    type Answer = RecordsRead;

    fn run(self, (): &mut (), workplace: Workplace) -> RecordsRead {
        let mut games = 0;
        let mut studies = StudiesInFile::default();
        let on_game = &mut || {
            games += 1;
            if games % GAMES_BETWEEN_REPORTS == 0 {
                (workplace.report_progress)(games);
            }
        };
        let takes = &mut |record: &_| studies.take(record);
        let import = Import::read(&self.bytes, self.other_variant, self.now, on_game, takes);
        let mut studies = studies.finish();
        // A file of too many games is refused whole.
        if import
            .errors
            .iter()
            .any(|error| error.fault == Fault::TooManyGames)
        {
            studies.clear();
        }
        RecordsRead { import, studies }
    }
}
