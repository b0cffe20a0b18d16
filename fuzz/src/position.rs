//! Any text is read or refused in every variant, and what is read can be played from.

#![no_main]

use merels_engine::{Position, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in Variant::ALL {
        match Position::parse(variant.into(), text) {
            Err(error) => assert!(!error.to_string().is_empty()),
            Ok(position) => {
                assert_eq!(
                    Position::parse(variant.into(), &position.to_string()),
                    Ok(position)
                );
                let moves = position.legal_moves();
                assert_eq!(moves.is_empty(), position.outcome().is_some());
                for mv in moves {
                    let next = position.play(mv).unwrap();
                    next.setup().position(variant.into()).unwrap();
                }
            }
        }
    }
});
