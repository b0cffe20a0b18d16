//! The worker that makes pictures. `web/js/painter.js` runs it.

mod canvas;

use merels_painter::{Animation, png};
use merels_worker::host::{answer, receive};
use merels_worker::{Paint, PictureJob};
use wasm_bindgen::prelude::*;

use canvas::Canvas;

/// Pixels to a unit of the drawing. The standard board is then 1,520 pixels wide in a PNG and 570 in a GIF.
const PNG_SCALE: f64 = 2.0;
const GIF_SCALE: f64 = 0.75;

/// Answers one request.
#[wasm_bindgen]
pub fn handle(message: &[u8]) -> Vec<u8> {
    answer::<PictureJob>(&receive(message), &mut (paint as Paint))
}

fn paint(job: PictureJob, report_progress: &mut dyn FnMut(u32)) -> Option<Vec<u8>> {
    match job {
        PictureJob::Png(drawing) => png(&Canvas::new(&drawing, PNG_SCALE)?.paint(&drawing)?).ok(),
        PictureJob::Gif(frames) => {
            let canvas = Canvas::new(&frames.first()?.0, GIF_SCALE)?;
            let mut animation = Animation::new(canvas.width, canvas.height).ok()?;
            for (done, (drawing, shown_ms)) in frames.iter().enumerate() {
                report_progress((100 * done / frames.len()) as u32);
                canvas.cover(drawing.backdrop);
                animation.add(canvas.paint(drawing)?, *shown_ms).ok()?;
            }
            animation.finish().ok()
        }
    }
}

fn main() {}
