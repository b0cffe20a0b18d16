//! Turns a file's bytes into text, whichever editor saved it.

use std::borrow::Cow;

use crate::{Fault, MAX_BYTES, RecordError};

/// What Windows-1252 has at 0x80 to 0x9F. Elsewhere it agrees with Unicode. A library would bring
/// the tables of every other encoding into the worker with it.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// How many bytes are looked at to recognise UTF-16 that has no byte-order mark.
const SAMPLE_BYTES: usize = 512;

/// Decodes UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
///
/// ```
/// assert_eq!(merels_record::decode_file(b"M\xfchle \x96")?, "Mühle –");
/// assert_eq!(merels_record::decode_file(b"\xff\xfed\x006\x00")?, "d6");
/// # Ok::<(), merels_record::RecordError>(())
/// ```
///
/// # Errors
///
/// If there are more than [`MAX_BYTES`].
pub fn decode_file(bytes: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.into());
    }
    Ok(decode(bytes))
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if mostly_zero(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if mostly_zero(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => bytes.iter().copied().map(windows_1252).collect(),
        },
    }
}

/// Whether most of the first or second halves of the pairs of bytes are zero, as in UTF-16 moves.
fn mostly_zero(bytes: &[u8], half: usize) -> bool {
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks::<2>();
    2 * pairs.iter().filter(|pair| pair[half] == 0).count() > pairs.len()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let (pairs, _) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn windows_1252(byte: u8) -> char {
    match byte {
        0x80..=0x9F => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    }
}
