//! An animated GIF whose frames hold only what has changed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::Pixels;

/// The index of a pixel that stays as it was. A frame's colours follow it.
const UNCHANGED: u8 = 0;
const MOST_COLOURS: usize = 255;

type Colour = [u8; 3];

/// A GIF that is being written, and repeats without end.
pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    /// The frame before, or nothing.
    shown: Vec<u8>,
}

impl Animation {
    /// Begins one whose frames have this size.
    ///
    /// # Errors
    /// As the encoder has them; writing to memory causes none.
    pub fn new(width: u16, height: u16) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            shown: Vec::new(),
        })
    }

    /// Adds an opaque frame.
    ///
    /// # Errors
    /// If the bytes are fewer than the size says.
    pub fn add(&mut self, pixels: Pixels, shown_ms: u32) -> Result<(), EncodingError> {
        let (now, before) = (
            pixels.rgba.as_chunks::<4>().0,
            self.shown.as_chunks::<4>().0,
        );
        let changes = Vec::from_iter(now.iter().enumerate().map(|(at, pixel)| {
            (before.get(at) != Some(pixel)).then_some([pixel[0], pixel[1], pixel[2]])
        }));
        let (palette, indices) = palette(&changes);
        let index = |change: &Option<Colour>| change.map_or(UNCHANGED, |colour| indices[&colour]);
        self.encoder.write_frame(&Frame {
            width: pixels.width,
            height: pixels.height,
            delay: (shown_ms / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some([&[0; 3], palette.as_flattened()].concat()),
            buffer: changes.iter().map(index).collect(),
            ..Frame::default()
        })?;
        self.shown = pixels.rgba;
        Ok(())
    }

    /// The file.
    ///
    /// # Errors
    /// As [`Animation::new`].
    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// The commonest colours, and the index of the nearest of them for every colour.
///
/// These stay exact, and only blends at the edges are rounded. A quantiser for photographs would
/// shift the wood a little in each frame, and leave the ghost of every man that has moved.
fn palette(changes: &[Option<Colour>]) -> (Vec<Colour>, BTreeMap<Colour, u8>) {
    let mut counts = BTreeMap::new();
    for run in changes.chunk_by(PartialEq::eq) {
        if let Some(colour) = run[0] {
            *counts.entry(colour).or_insert(0) += run.len();
        }
    }
    let mut palette = Vec::from_iter(counts.keys().copied());
    palette.sort_unstable_by_key(|colour| Reverse(counts[colour]));
    palette.truncate(MOST_COLOURS);
    let nearest = |colour: Colour| {
        let distance = |other: &Colour| -> u32 {
            let gaps = colour
                .iter()
                .zip(other)
                .map(|(own, &its)| own.abs_diff(its));
            gaps.map(|gap| u32::from(gap).pow(2)).sum()
        };
        let indexed = palette.iter().zip(UNCHANGED + 1..=u8::MAX);
        let best = indexed.min_by_key(|(other, _)| distance(other));
        (colour, best.map_or(UNCHANGED, |(_, index)| index))
    };
    let indices = counts.into_keys().map(nearest).collect();
    (palette, indices)
}
