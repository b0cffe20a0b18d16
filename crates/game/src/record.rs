//! A game as a record, and back.

use merels_engine::{IllegalMove, Level, Side};
use merels_record::{Date, Ending, Header, MAX_BYTES, MAX_GAMES, Record};

use crate::identity::Serial;
use crate::storage::checksum;
use crate::{Fields, GameId, GameSetup, LinkError, Origin, SavedGame, parse_game_link};

const ID_TAG: &str = "MerelsId";
const TERMS_TAG: &str = "MerelsTerms";

impl SavedGame {
    /// The whole game as a record that finds it again. `played` is its date, unless it was imported.
    ///
    /// # Errors
    /// If a move is illegal, which no game made by this crate holds.
    pub fn to_record(&self, played: Option<Date>) -> Result<Record, IllegalMove> {
        let header = &self.notes.header;
        let mut record = Record {
            header: Header {
                date: header.date.or(played.filter(|_| !self.notes.is_undated)),
                time_control: self.setup.time_control.or(header.time_control),
                ..header.clone()
            },
            names: self.player_names(),
            pending: self.pending,
            ending: self.ending(),
            tags: self.notes.tags(),
            annotations: self.notes.annotations(self.start.board()),
            ..self.replay()?.into()
        };
        record.set_tag(ID_TAG, &self.serial().text());
        record.set_tag(TERMS_TAG, &self.terms_tag());

        Ok(record)
    }

    fn terms_tag(&self) -> String {
        let mut terms = Fields::default();
        self.write_shared_terms(&mut terms);
        self.help.write_shared(&mut terms);
        terms.to_string()
    }

    /// A record as an untimed game. Our own tags are passed over if they make no sense.
    pub fn from_record(record: &Record, now: u64) -> Self {
        let serial = record.tag(ID_TAG).and_then(Serial::parse);
        // Two rounds may see the same moves between the same players.
        let by_content =
            || checksum(&(record.to_string() + record.tag("Round").unwrap_or_default()));
        let id = serial.map_or_else(by_content, |serial| serial.number);
        let mut game = Self::with_play_of(record, id, now);
        if serial.is_none() {
            game.seat_computer_by_name();
        }
        let terms = Fields::decode(record.tag(TERMS_TAG).unwrap_or_default());
        let mut game = game.clone().with_shared_terms(&terms).unwrap_or(game);
        game.identity.serial = serial;
        game.identity.origin = Some(Origin::Record);
        game.set_ending(record.ending);
        game.notes.header = record.header.clone();
        game.notes.is_undated = record.header.date.is_none();
        let mut tags = record.tags.clone();
        tags.set(ID_TAG, "");
        tags.set(TERMS_TAG, "");
        game.notes.set_tags(&tags);
        game.notes
            .set_annotations(game.start.board(), &record.annotations);
        game
    }

    /// How the game ended. It has no reason if the record or link that told of it had none.
    pub fn ending(&self) -> Option<Ending> {
        let outcome = self.outcome?;
        Some(Ending {
            winner: outcome.winner,
            reason: Some(outcome.reason).filter(|_| self.notes.unexplained != self.outcome),
        })
    }

    /// Sets [`SavedGame::outcome`], and remembers whether its reason is known.
    pub fn set_ending(&mut self, ending: Option<Ending>) {
        self.outcome = ending.map(Ending::outcome);
        let unexplained = ending.filter(|ending| ending.reason.is_none());
        self.notes.unexplained = unexplained.map(Ending::outcome);
    }

    pub(crate) fn write_ending(&self, fields: &mut Fields) {
        if let Some(ending) = self.ending() {
            fields.put("result", ending.outcome().result());
            if let Some(reason) = ending.reason {
                fields.put("reason", reason.id());
            }
        }
    }

    /// A game for two people with the record's names, moves and result.
    pub(crate) fn with_play_of(record: &Record, id: GameId, now: u64) -> Self {
        let mut setup = GameSetup::default();
        setup.set_names(record.names.clone());
        Self {
            moves: record.game.moves().to_vec(),
            pending: record.pending,
            outcome: record.ending.map(Ending::outcome),
            ..Self::new(id, setup, *record.game.start(), now)
        }
    }

    /// A record without our tags tells of the computer only by its name.
    fn seat_computer_by_name(&mut self) {
        let level_in_name = |side| -> Option<Level> {
            let name = &self.setup.player(side).name;
            name.strip_prefix("Computer (")?
                .strip_suffix(')')?
                .parse()
                .ok()
        };
        match Side::BOTH.map(level_in_name) {
            [Some(level), None] => self.seat_computer(Side::White, level),
            [None, Some(level)] => self.seat_computer(Side::Black, level),
            _ => {}
        }
    }
}

/// As [`parse_game_link`], with the link's identity and terms as tags, so that it finds its game again.
///
/// # Errors
/// The first thing that is wrong.
pub fn record_of_link(query: &str) -> Result<Record, LinkError> {
    let (mut record, game) = (parse_game_link(query)?, SavedGame::from_link(query, 0)?);
    if let Some(serial) = game.identity.serial {
        record.set_tag(ID_TAG, &serial.text());
    }
    record.set_tag(TERMS_TAG, &game.terms_tag());
    Ok(record)
}

/// Joins records into as few files as the limits on reading a file allow.
pub fn record_files(records: &mut dyn Iterator<Item = String>) -> Vec<String> {
    let (mut files, mut games) = (Vec::<String>::new(), 0);
    for record in records {
        let has_room =
            |file: &&mut String| games < MAX_GAMES && file.len() + record.len() < MAX_BYTES;
        if let Some(file) = files.last_mut().filter(has_room) {
            file.extend(["\n", &record]);
            games += 1;
        } else {
            files.push(record);
            games = 1;
        }
    }
    files
}
