//! However an editor saved a record, it gives the same game and the same names.

use encoding_rs::WINDOWS_1252;
use merels_record::{Record, decode_file, read};

const WESTERN_NAMES: &str = "Ann,Jürgen,Käthe,Weiß,Özil,José,Zoë,François,Éloïse,Muñoz,João,Søren,\
    Åsa,Þór,Guðrún,Niccolò,Šimon,Žiga,Œuvre,O’Brien,Ángel,Ægir,Jérôme,Mª Luz,Räikkönen,Çelik,È,Ÿ";
const MOVES: [&str; 6] = [
    "1. d6 f4",
    "1. a7 b6 2. d7 d6 3. g7×d6",
    "[Variant \"lasker\"] 1. d6 f4 2. d6–d7 f4—f2",
    "1… d6 2. f4 ½–½",
    "1.\u{a0}d6\u{a0}f4",
    "1. d6 {“gut” – 5 €} f4",
];

fn games(bytes: &[u8]) -> Vec<Record> {
    let text = decode_file(bytes).unwrap();
    let games = read(&text).collect::<Result<_, _>>();
    games.unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn text(white: &str, black: &str, moves: &str) -> String {
    format!("[White \"{white}\"]\r\n[Black \"{black}\"]\r\n{moves}")
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn windows_1252_is_recognised_by_a_single_accent() {
    for white in WESTERN_NAMES.split(',') {
        for (black, moves) in WESTERN_NAMES.split(',').zip(MOVES.iter().cycle()) {
            let text = text(white, black, moves);
            assert_eq!(decode_file(&WINDOWS_1252.encode(&text).0).unwrap(), text);
        }
    }
}

#[test]
fn an_accent_far_into_a_file_decides_its_encoding() {
    let text = " ".repeat(300_000) + &text("Zoë", "Ann", MOVES[1]);
    for bytes in [text.as_bytes(), &WINDOWS_1252.encode(&text).0] {
        assert_eq!(games(bytes)[0].names, ["Zoë", "Ann"]);
    }
}

#[test]
fn unicode_is_read_with_and_without_a_byte_order_mark() {
    for name in ["Ann", "Zoë", "Wałęsa", "Владимир", "一王", "نور", "🐄"] {
        for (mark, moves) in ["", "\u{feff}"]
            .into_iter()
            .flat_map(|mark| MOVES.map(|moves| (mark, moves)))
        {
            let text = text(name, name, moves);
            let marked = format!("{mark}{text}");
            for bytes in [
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
                marked.into(),
            ] {
                assert_eq!(decode_file(&bytes).unwrap(), text);
            }
        }
    }
}

#[test]
fn stray_bytes_cost_no_game() {
    let marked = games(b"\xef\xbb\xbf[White \"Zo\xc3\xab\"] [Black \"J\xfcrgen\"] d6 f4");
    assert_eq!(marked[0].names, ["Zoë", "J\u{fffd}rgen"]);
    for bytes in [
        [utf16("\u{feff}d6 f4", u16::to_le_bytes), vec![b'\n']].concat(),
        [utf16("d6 f4", u16::to_be_bytes), vec![0x1a]].concat(),
        b"d6\0f4\0".into(),
        b"d6 {\x81\x8d\x90} f4".into(),
        b"d6 {\x1b$B} f4".into(),
    ] {
        let mut read = games(&bytes);
        read[0].annotations.clear();
        assert_eq!(read, games(b"d6 f4"), "{bytes:?}");
    }
}

#[test]
fn a_long_game_full_of_windows_1252_signs_is_not_taken_for_another_encoding() {
    let plain = include_str!("data/games/nine.pgn");
    let (tags, moves) = plain.split_once("\n\n").unwrap();
    for (from, to) in [("x", "×"), ("x", " × "), ("-", "–"), (" ", "\u{a0}")] {
        let text = format!("{tags}\n{}", moves.replace(from, to));
        assert_eq!(
            games(&WINDOWS_1252.encode(&text).0),
            games(plain.as_bytes())
        );
    }
}
