//! Makes PNG and GIF files of pixels. The program in `bin/` paints those on a canvas of the
//! browser's, which has fonts for every script.

mod animation;

pub use animation::Animation;

/// Rows of red, green, blue and alpha.
pub struct Pixels {
    /// The pixels in a row.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
    /// Four bytes for each pixel.
    pub rgba: Vec<u8>,
}

/// A PNG file.
///
/// # Errors
/// If the bytes are not as many as the size says.
pub fn png(pixels: &Pixels) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width.into(), pixels.height.into());
    encoder.set_color(png::ColorType::Rgba);
    // Flat colours pack smallest, and soonest, as they are.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.rgba)?;
    writer.finish()?;
    Ok(file)
}
