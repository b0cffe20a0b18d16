//! Studies in words.

use merels_engine::{Board, Side, Variant};
use merels_game::Fields;
use merels_record::{MAX_DEPTH, Shape};
use merels_study::{Chapter, Study, StudyFault, StudyRefusal};

use super::people::isolated;
use super::{illegal, link_error, refusal, result};
use crate::ui::i18n::t;

/// “Ann – Bo”, if both players have names.
fn players(chapter: &Chapter) -> Option<String> {
    let [white, black] = chapter.names().each_ref().map(|name| name.trim());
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
pub fn title(study: &Study) -> String {
    match study.name() {
        "" => players(&study.chapters()[0]).unwrap_or_else(|| t!("study-unnamed")),
        name => name.to_owned(),
    }
}

/// What stands over a game or a study that is shown elsewhere: its name, its players or its variant.
pub fn heading(study: &Study) -> String {
    let chapter = &study.chapters()[0];
    let player = |side: Side| match chapter.names()[side.index()].trim() {
        "" => t!("side", side = side),
        name => isolated(name),
    };
    if !study.name().is_empty() {
        study.name().to_owned()
    } else if chapter.names().iter().all(|name| name.trim().is_empty()) {
        t!(
            "variant-name",
            variant = chapter.game().start().rules().variant
        )
    } else {
        let [white, black] = Side::BOTH.map(player);
        t!("archive-players", white = white, black = black)
    }
}

/// Whose turn it is in the position shown, or how the game ended there.
pub fn state_of_play(chapter: &Chapter) -> String {
    let turn = || t!("status-turn", side = chapter.game().position().turn());
    chapter.outcome().map_or_else(turn, result)
}

/// “2. The double mill”, or “Chapter 2” for one without a name.
pub fn chapter_title(study: &Study, index: usize) -> String {
    let chapter = &study.chapters()[index];
    let own = Some(chapter.title()).filter(|title| !title.is_empty());
    match own.map(isolated).or_else(|| players(chapter)) {
        Some(title) => t!("chapter-titled", number = index + 1, title = title),
        None => t!("chapter-untitled", number = index + 1),
    }
}

/// “Green arrow from a1 to d1.”
pub fn shape(board: Board, shape: Shape) -> String {
    let colour = t!("pen-colour", colour = shape.colour.id());
    let from = board.name(shape.from);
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
        StudyRefusal::Fault(why) => fault(*why, variant),
    }
}

/// What a study or its file cannot hold.
pub fn fault(fault: StudyFault, variant: Variant) -> String {
    match fault {
        StudyFault::TooManyMoves => t!("study-too-many-moves", limit = Study::MAX_MOVES),
        StudyFault::TooManyChapters => t!("study-too-many-chapters", limit = Study::MAX_CHAPTERS),
        StudyFault::TooLarge => t!("study-too-large", limit = Study::MAX_BYTES >> 20),
        StudyFault::TooDeep => t!("study-too-deep", limit = MAX_DEPTH - 1),
        StudyFault::IllegalLine(rule) => illegal(rule, variant),
    }
}
