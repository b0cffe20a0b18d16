//! Studies in words.

use merels_coach::{Notebook, Study, StudyRefusal};
use merels_engine::{Board, Side, Variant};
use merels_game::Fields;
use merels_record::{MAX_DEPTH, Shape};

use super::people::isolated;
use super::{link_error, refusal, result};
use crate::ui::i18n::t;

/// “Ann – Bo”, if both players have names.
fn players(study: &Study) -> Option<String> {
    let [white, black] = study.names().each_ref().map(|name| name.trim());
    let are_named = !white.is_empty() && !black.is_empty();
    are_named.then(|| {
        t!(
            "archive-players",
            white = isolated(white),
            black = isolated(black)
        )
    })
}

/// A study's name, or else something to know it by.
pub fn title(notebook: &Notebook) -> String {
    match notebook.name() {
        "" => players(notebook.chapters()[0].study()).unwrap_or_else(|| t!("study-unnamed")),
        name => name.to_owned(),
    }
}

/// What stands over a game or a study that is shown elsewhere: its name, its players or its variant.
pub fn heading(notebook: &Notebook) -> String {
    let study = notebook.chapters()[0].study();
    let player = |side: Side| match study.names()[side.index()].trim() {
        "" => t!("side", side = side),
        name => isolated(name),
    };
    if !notebook.name().is_empty() {
        notebook.name().to_owned()
    } else if study.names().iter().all(|name| name.trim().is_empty()) {
        t!(
            "variant-name",
            variant = study.game().start().rules().variant
        )
    } else {
        let [white, black] = Side::BOTH.map(player);
        t!("archive-players", white = white, black = black)
    }
}

/// Whose turn it is in the position shown, or how the game ended there.
pub fn state_of_play(study: &Study) -> String {
    let turn = || t!("status-turn", side = study.game().position().turn());
    study.outcome().map_or_else(turn, result)
}

/// “2. The double mill”, or “Chapter 2” for one without a name.
pub fn chapter(notebook: &Notebook, index: usize) -> String {
    let chapter = &notebook.chapters()[index];
    let own = Some(chapter.title()).filter(|title| !title.is_empty());
    match own.map(isolated).or_else(|| players(chapter.study())) {
        Some(title) => t!("chapter-titled", number = index + 1, title = title),
        None => t!("chapter-untitled", number = index + 1),
    }
}

/// “Green arrow from a1 to d1.”
pub fn shape(board: Board, shape: Shape) -> String {
    let (colour, from) = (
        t!("pen-colour", colour = shape.colour.id()),
        board.name(shape.from),
    );
    if shape.is_circle() {
        t!("said-circle", colour = colour, point = from)
    } else {
        t!(
            "said-arrow",
            colour = colour,
            from = from,
            to = board.name(shape.to)
        )
    }
}

/// Why the study of a link's query cannot be opened.
pub fn refused_link(why: &StudyRefusal, query: &str) -> String {
    let variant = Fields::decode(query).parse("variant").ok().flatten();
    refused(why, variant.unwrap_or_default())
}

/// Why a study cannot be opened, changed or written.
pub fn refused(why: &StudyRefusal, variant: Variant) -> String {
    match why {
        StudyRefusal::Move(why) => refusal(why, variant),
        StudyRefusal::Link(error) => link_error(error, variant),
        StudyRefusal::TooManyMoves => t!("study-too-many-moves", limit = Notebook::MAX_MOVES),
        StudyRefusal::TooManyChapters => {
            t!("study-too-many-chapters", limit = Notebook::MAX_CHAPTERS)
        }
        StudyRefusal::TooDeep => t!("study-too-deep", limit = MAX_DEPTH - 1),
        _ => t!("study-too-large", limit = Notebook::MAX_BYTES >> 20),
    }
}
