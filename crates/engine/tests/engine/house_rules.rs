use merels_engine::{
    CaptureFromMills, IllegalMove, Move, Outcome, Reason, Rules, Variant, WhenBlocked,
};

use crate::{played, position, refusal};

fn nine() -> Rules {
    Variant::Nine.into()
}

#[test]
fn flying_can_be_switched_off_and_on() {
    let grounded = position(
        Rules {
            flying: false,
            ..nine()
        },
        "WW./B../.../....../W../BB./B.. w 0 0",
    );
    assert_eq!(refusal(&grounded, "a7-g1"), Some(IllegalMove::NotAdjacent));
    let flying = position(
        Rules {
            flying: true,
            ..Variant::Six.into()
        },
        "WW./B../..../BB./W.. w 0 0",
    );
    assert_eq!(refusal(&flying, "a5-e1"), None);
}

#[test]
fn mills_can_protect_always_or_never() {
    let under = |capture_from_mills, text| {
        position(
            Rules {
                capture_from_mills,
                ..nine()
            },
            text,
        )
    };
    let all_in_mills = under(
        CaptureFromMills::Never,
        "WW./BBB/.../....../.../.../... w 5 5",
    );
    assert_eq!(refusal(&all_in_mills, "g7xd6"), Some(IllegalMove::InMill));
    assert_eq!(refusal(&all_in_mills, "g7"), None);
    assert_eq!(
        refusal(
            &under(
                CaptureFromMills::Always,
                "WW./BBB/.../....../.../.../B.. w 5 5"
            ),
            "g7xd6"
        ),
        None
    );
}

#[test]
fn a_blocked_side_can_pass_and_the_pass_counts_as_a_quiet_move() {
    let rules = Rules {
        when_blocked: WhenBlocked::Passes,
        ..nine()
    };
    let game = played(
        position(rules, "BWB/.../.../W...W./.../.../BWB w 0 0"),
        "f4-g4",
    );
    assert_eq!(
        (game.outcome(), &game.position().legal_moves()[..]),
        (None, &[Move::PASS][..])
    );
    assert_eq!(played(game, "pass").position().quiet_plies(), 2);
}

#[test]
fn the_move_limit_has_any_length_or_none() {
    let outcome = |move_limit, quiet: u16| {
        let text = format!("W.W/B.B/.../....../.../B.B/W.W w 0 0 {quiet}");
        played(
            position(
                Rules {
                    move_limit,
                    ..nine()
                },
                &text,
            ),
            "a7-d7",
        )
        .outcome()
    };
    assert_eq!(
        [outcome(5, 8), outcome(5, 9), outcome(0, u16::MAX)],
        [None, Some(Outcome::draw(Reason::MoveLimit)), None]
    );
}
