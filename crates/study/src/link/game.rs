//! The fields for a chapter's game: those of its header, and then those of a game link.

use merels_engine::Game;
use merels_game::{FieldError, Fields, GameSetup, SavedGame, write_header};
use merels_record::{Date, Ending, Header, MAX_NAME, Tags, TimeControl};

use crate::ChapterHeader;
use crate::header::OWN_TAGS;

/// Stands before the name of each of a record's other tags, as in `tag.Round=3`.
pub(super) const TAG: &str = "tag.";

/// `result` is an end that the moves do not show.
pub(super) fn game_fields(header: &ChapterHeader, game: &Game, result: Option<Ending>) -> Fields {
    let mut fields = Fields::default();
    // First, since a link that ended in a name would lose its full stop in a message.
    write_details(header, &mut fields);
    let mut saved = SavedGame {
        moves: game.moves().to_vec(),
        ..SavedGame::new(0, GameSetup::default(), *game.start(), 0)
    };
    saved.set_ending(result);
    fields.overlay(saved.play_fields(header.names.clone()));
    fields
}

fn write_details(header: &ChapterHeader, fields: &mut Fields) {
    write_header(&header.occasion, fields);
    for (name, value) in header.tags.iter() {
        fields.put(&[TAG, name].concat(), value);
    }
}

pub(super) fn read_occasion(fields: &Fields) -> Result<Header, FieldError> {
    let within_limit = |text: &str| (text.chars().count() <= MAX_NAME).then(|| text.to_owned());
    Ok(Header {
        event: fields.read("event", within_limit)?.unwrap_or_default(),
        site: fields.read("site", within_limit)?.unwrap_or_default(),
        date: fields.read("date", Date::parse)?,
        time_control: fields.read("pace", TimeControl::parse)?,
    })
}

/// Refuses a tag that a chapter's record could not hold.
pub(super) fn read_tags(query: &str) -> Result<Tags, FieldError> {
    let mut tags = Tags::default();
    for (field, value) in form_urlencoded::parse(query.as_bytes()) {
        let Some(name) = field.strip_prefix(TAG) else {
            continue;
        };
        let is_taken = OWN_TAGS.map(|own| own.eq_ignore_ascii_case(name));
        if is_taken.contains(&true) || !tags.set(name, &value) {
            return Err(FieldError {
                name: field.into_owned(),
                value: value.into_owned(),
            });
        }
    }
    Ok(tags)
}
