//! The files, read back.

use std::io::Cursor;

use merels_painter::{Animation, Pixels, png};

const SIZE: u16 = 100;
const WOOD: [u8; 4] = [0xdf, 0xb8, 0x77, 0xff];

/// Wood, and in ten rows from `top` on more colours than a GIF can hold.
fn board(top: usize) -> Pixels {
    let pixel = |at: usize| match (at / 100).checked_sub(top) {
        Some(row @ 0..10) => [(at % 100) as u8, row as u8, 9, 0xff],
        _ => WOOD,
    };
    Pixels {
        width: SIZE,
        height: SIZE,
        rgba: (0..100 * 100).flat_map(pixel).collect(),
    }
}

#[test]
fn a_png_has_every_pixel() {
    let file = png(&board(5)).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut rgba).unwrap();
    assert_eq!(rgba, board(5).rgba);
}

#[test]
fn a_gif_shows_each_frame_for_its_time_and_leaves_no_ghosts() {
    let frames = [(0, 900), (50, 2000), (50, 4000)];
    let mut animation = Animation::new(SIZE, SIZE).unwrap();
    for (top, shown_ms) in frames {
        animation.add(board(top), shown_ms).unwrap();
    }
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options
        .read_info(Cursor::new(animation.finish().unwrap()))
        .unwrap();
    let mut screen = vec![[0; 4]; 100 * 100];
    for ((top, shown_ms), changes) in frames.into_iter().zip([10_000, 2000, 0]) {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        assert_eq!(u32::from(frame.delay) * 10, shown_ms);
        let painted = screen.iter_mut().zip(frame.buffer.as_chunks::<4>().0);
        let painted = painted
            .filter(|(_, new)| new[3] > 0)
            .map(|(old, new)| *old = *new);
        assert_eq!(painted.count(), changes);
        for (shown, meant) in screen.iter().zip(board(top).rgba.as_chunks::<4>().0) {
            let gap = shown.iter().zip(meant).map(|(a, b)| a.abs_diff(*b)).max();
            assert!(
                gap <= Some(if *meant == WOOD { 0 } else { 80 }),
                "{shown:?} {meant:?}"
            );
        }
    }
    assert!(decoder.read_next_frame().unwrap().is_none());
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
}
