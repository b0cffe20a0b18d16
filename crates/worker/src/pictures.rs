//! Making a picture file.

use merels_diagram::Drawing;
use serde::{Deserialize, Serialize};

use crate::{Job, JobKind, Workplace};

/// Makes a file of drawings. Its progress is in percent, and it gives `None` if the browser will not paint.
#[derive(Serialize, Deserialize)]
pub enum PictureJob {
    /// One drawing.
    Png(Drawing),
    /// Drawings of one size, each shown for so many milliseconds.
    Gif(Vec<(Drawing, u32)>),
}

/// What does a [`PictureJob`] and reports its progress. It is in `merels-painter`,
/// so that nothing else compiles the encoders.
pub type Paint = fn(PictureJob, &mut dyn FnMut(u32)) -> Option<Vec<u8>>;

impl Job for PictureJob {
    const KIND: JobKind = JobKind::Picture;
    type Tool = Paint;
    type Answer = Option<Vec<u8>>;

    fn run(self, paint: &mut Paint, workplace: Workplace) -> Self::Answer {
        paint(self, workplace.report_progress)
    }
}
