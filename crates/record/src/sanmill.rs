//! Sanmill's position text, which its exports carry in the FEN tag.

use merels_engine::{Point, Setup, Side};

/// Reads `********/O*@*O***/******** b p p 2 7 1 8 …`: the inner, middle and outer square, each
/// clockwise from its top midpoint; the side to move; the phase and action; then White's men on
/// the board and in hand, and Black's.
pub(crate) fn setup(text: &str) -> Option<Setup> {
    let fields: Vec<&str> = text.split_whitespace().take(8).collect();
    // The action `r` is a capture still to be made, with which none of our games can start.
    let [squares, turn, _, "p" | "s", _, white_hand, _, black_hand] = fields[..] else {
        return None;
    };
    let mut setup = Setup {
        turn: if turn == "b" {
            Side::Black
        } else {
            Side::White
        },
        hands: [white_hand.parse().ok()?, black_hand.parse().ok()?],
        ..Setup::default()
    };
    if !squares.split('/').map(str::len).eq([8; 3]) {
        return None;
    }
    for (ring, square) in squares.rsplit('/').enumerate() {
        for (place, letter) in square.bytes().enumerate() {
            let point = Point::new(8 * ring + (place + 1) % 8)?;
            match letter {
                b'O' => setup.men[Side::White.index()] |= point,
                b'@' => setup.men[Side::Black.index()] |= point,
                b'*' => {}
                _ => return None,
            }
        }
    }
    Some(setup)
}
