//! A result in words, such as `resign`, `White wins on time` or `draw`.

use merels_engine::{Reason, Side};

use crate::scan::Scanner;
use crate::{Ending, word};

/// What the words say.
#[derive(Clone, Copy)]
pub(crate) enum Closing {
    /// A resignation that names nobody.
    Resigns,
    Result(Ending),
}

#[derive(Clone, Copy)]
enum Term {
    Player(Side),
    Resigns,
    Wins,
    Loses,
    Draw,
    By,
    Label,
    Why(Reason),
}

fn term(word: &str) -> Option<Term> {
    Some(
        match &*word.trim_end_matches(['.', '!']).to_ascii_lowercase() {
            "white" => Term::Player(Side::White),
            "black" => Term::Player(Side::Black),
            "resign" | "resigns" | "resigned" => Term::Resigns,
            "win" | "wins" | "won" => Term::Wins,
            "lose" | "loses" | "lost" => Term::Loses,
            "draw" | "drawn" | "remis" => Term::Draw,
            "result:" => Term::Label,
            "by" | "on" => Term::By,
            "time" => Term::Why(Reason::Time),
            "resignation" => Term::Why(Reason::Resignation),
            "agreed" | "agreement" => Term::Why(Reason::Agreement),
            "repetition" => Term::Why(Reason::Repetition),
            _ => return None,
        },
    )
}

/// Whether a word can be part of a result.
pub(crate) fn is_term(word: &str) -> bool {
    term(word).is_some()
}

/// Reads a text that is a result in words, and perhaps the same in figures after it.
pub(crate) fn read(text: &str) -> Option<Closing> {
    let mut terms = Vec::new();
    let mut rest = text;
    while let Some((word, after)) = word::first(rest)
        && let Some(term) = term(word)
    {
        if !matches!(term, Term::Label) {
            terms.push(term);
        }
        rest = after;
    }
    let (phrase, reason) = match terms[..] {
        [ref phrase @ .., Term::By, Term::Why(reason)] | [ref phrase @ .., Term::Why(reason)] => {
            (phrase, Some(reason))
        }
        [.., Term::Resigns] => (&terms[..], Some(Reason::Resignation)),
        _ => (&terms[..], None),
    };
    let in_words = match *phrase {
        [] => return Scanner::result_alone(rest).map(Closing::Result),
        [Term::Resigns] => None,
        [Term::Player(side), Term::Wins] => Some(Ending::unexplained(Some(side))),
        [Term::Player(side), Term::Loses | Term::Resigns] => Some(Ending::unexplained(Some(!side))),
        [Term::Draw] => Some(Ending::unexplained(None)),
        _ => return None,
    };
    let ending = match word::first(rest) {
        None | Some(("*", _)) => in_words,
        Some(_) => Some(Scanner::result_alone(rest)?),
    };
    Some(ending.map_or(Closing::Resigns, |ending| {
        Closing::Result(
            reason
                .and_then(|reason| ending.because(reason))
                .unwrap_or(ending),
        )
    }))
}
