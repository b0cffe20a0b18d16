//! Checks puzzles as they are read back, apart from how they were found.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use merels_engine::{Position, Value};
use merels_measure::Oracle;
use merels_puzzles::{Puzzle, Theme, Turn};

use crate::{gain::is_gain, themes};

fn for_each(
    puzzles: &[Puzzle],
    mut check: impl FnMut(&Puzzle, &[Turn]) -> Result<()>,
) -> Result<()> {
    puzzles.iter().zip(1..).try_for_each(|(puzzle, number)| {
        let checked = puzzle
            .turns()
            .map_err(Into::into)
            .and_then(|turns| check(puzzle, &turns));
        checked.with_context(|| format!("puzzle {number} ({})", puzzle.position))
    })
}

/// Checks all that needs no tables: one step a turn, the gain, the themes, and that there are no twins.
///
/// # Errors
///
/// The first puzzle at fault, and why.
pub fn check_form(puzzles: &[Puzzle]) -> Result<()> {
    ensure!(
        puzzles.is_sorted_by_key(|puzzle| puzzle.grade),
        "the grades are out of order"
    );
    let mut seen = HashSet::new();
    for_each(puzzles, |puzzle, turns| {
        for Turn {
            position,
            right,
            wrong,
            reply,
        } in turns
        {
            ensure!(
                seen.insert(position.canonical().0),
                "{position} is in another puzzle too"
            );
            ensure!(
                right.iter().all(|mv| mv.step() == right[0].step()),
                "two steps are right in {position}"
            );
            ensure!(
                wrong.iter().all(|wrong| wrong.leaves < puzzle.goal),
                "a wrong move reaches the goal in {position}"
            );
            if reply.is_some() {
                ensure!(right.len() == 1, "the line branches in {position}");
            } else {
                ensure!(
                    right
                        .iter()
                        .all(|&mv| is_gain(&puzzle.position, position, mv)),
                    "it ends in no gain"
                );
            }
        }
        for theme in Theme::ALL {
            let shown = themes::shows(turns, theme, puzzle.goal);
            ensure!(
                shown.is_none_or(|shown| shown == puzzle.themes.contains(theme)),
                "it is wrong about {}",
                theme.id()
            );
        }
        Ok(())
    })
}

/// Checks the value of every move, right or wrong, and of every move that answers one.
/// Returns how many positions were looked up.
///
/// # Errors
///
/// The first puzzle at fault, and why; or a table that cannot be read.
pub fn check_values(oracle: Oracle, puzzles: &[Puzzle]) -> Result<usize> {
    let mut checked = 0;
    for_each(puzzles, |puzzle, turns| {
        let mut expect = |position: &Position, value: Value| {
            let for_mover = if position.turn() == puzzle.position.turn() {
                value
            } else {
                -value
            };
            let found = oracle.value(position)?;
            ensure!(
                found == for_mover,
                "{position} is a {}, not a {}",
                found.id(),
                for_mover.id()
            );
            checked += 1;
            Ok(())
        };
        for turn in turns {
            expect(&turn.position, puzzle.goal)?;
            turn.right
                .iter()
                .try_for_each(|&mv| expect(&turn.position.after(mv), puzzle.goal))?;
            for wrong in &turn.wrong {
                let mut position = turn.position;
                for &mv in [wrong.mv].iter().chain(&wrong.line) {
                    position = position.after(mv);
                    expect(&position, wrong.leaves)?;
                }
            }
        }
        ensure!(
            themes::detect(oracle, turns)? == Some(puzzle.themes),
            "its themes are wrong"
        );
        Ok(())
    })?;
    Ok(checked)
}
