//! The endgame drills.

use merels_engine::{Engine, Variant, knowledge::File};
use merels_learn::drill::{DrillAnswer, DrillQuestion};

use crate::{Job, JobKind, Workplace};

/// There is no answer without the drill's file, so the page fetches that first.
impl Job for DrillQuestion {
    const KIND: JobKind = JobKind::Drill;
    type Tool = Engine;
    type Answer = Option<DrillAnswer>;

    fn files(&self) -> &'static [File] {
        File::needed_for(Variant::Nine)
    }

    fn optional_knowledge(&self) -> Option<File> {
        self.drill.further_file()
    }

    fn run(self, engine: &mut Engine, workplace: Workplace) -> Option<DrillAnswer> {
        self.answer(engine, workplace.clock)
    }
}
