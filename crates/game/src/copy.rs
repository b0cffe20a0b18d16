//! A game as it leaves the archive and comes back: what links and records carry beside the moves.

use merels_engine::{IllegalMove, Side, Skill};
use merels_record::{Date, MAX_BYTES, MAX_GAMES, Record};

use crate::identity::Identity;
use crate::setup::side_named;
use crate::storage::checksum;
use crate::terms::handicaps_in;
use crate::{
    FieldError, Fields, Origin, SavedGame, Terms, WithTerms, annotations_text, read_annotations,
};

const ID_TAG: &str = "MerelsId";
const TERMS_TAG: &str = "MerelsTerms";

/// A game with ordinary terms.
impl From<SavedGame> for WithTerms<SavedGame> {
    fn from(game: SavedGame) -> Self {
        let mut terms = Terms::default();
        terms.take_handicaps_from(&game.start);
        Self { game, terms }
    }
}

impl Terms {
    /// The comments, marks and side lines of the record that the game came in, as the value of an
    /// analysis link's `annotated`; empty if there were none.
    pub fn annotations(&self) -> &str {
        &self.provenance.annotations
    }
}

impl WithTerms<SavedGame> {
    /// The computer's skill, if it plays.
    pub fn skill(&self) -> Option<Skill> {
        self.terms.skill(&self.setup)
    }

    /// Whether it began from a position other than the empty board, with or without a handicap.
    pub fn has_set_up_start(&self) -> bool {
        handicaps_in(&self.start).is_none()
    }

    /// Whether nothing has been played or set up and nobody invited, so that the archive need not keep it.
    pub fn is_blank(&self) -> bool {
        let is_untouched = self.moves.is_empty() && self.outcome.is_none();
        is_untouched && !self.has_set_up_start() && self.terms.live.is_none()
    }

    /// The same game as it stands on the board: without the moves that are taken back.
    #[must_use]
    pub fn without_undone(self) -> Self {
        Self::new(self.game.without_undone(), self.terms)
    }

    /// What counts as the game: all of a finished one, and the moves that stand in another.
    #[must_use]
    pub fn as_played(&self) -> Self {
        let mut played = self.clone();
        if played.outcome.is_some() {
            played.undone = 0;
        }
        played.without_undone()
    }

    /// The players as links and records name them, the computer as `Computer (hard)`.
    pub(crate) fn player_names(&self) -> [String; 2] {
        Side::BOTH.map(|side| match self.skill() {
            Some(skill) if self.setup.is_computer(side) => format!("Computer ({skill})"),
            _ => self.setup.names[side.index()].clone(),
        })
    }

    /// The whole game as a record that finds it again. `played` is its date, unless it came with one.
    ///
    /// # Errors
    /// If a move is illegal, which no game made by this crate holds.
    pub fn to_record(&self, played: Option<Date>) -> Result<Record, IllegalMove> {
        let mut record = Record {
            names: self.player_names(),
            ..self.game.to_record(played)?
        };
        let mut fields = Fields::default();
        self.write_terms(&mut fields);
        self.write_marks(&mut fields);
        record.set_tag(ID_TAG, &self.identity().text());
        record.set_tag(TERMS_TAG, &fields.to_string());
        let annotations = read_annotations(self.start.board(), self.terms.annotations());
        record.annotations = annotations.unwrap_or_default();
        Ok(record)
    }

    /// A record as an untimed game. Our own tags are passed over if they make no sense.
    pub fn from_record(record: Record, now: u64) -> Self {
        let identity = record.tag(ID_TAG).and_then(Identity::parse);
        let fields = Fields::decode(record.tag(TERMS_TAG).unwrap_or_default());
        let id = identity.map_or_else(|| checksum(&record.to_string()), |it| it.number);
        let board = record.game.start().board();
        let annotations = annotations_text(board, &record.annotations);
        let mut copy = Self::from(SavedGame::from_record(id, record, now));
        if identity.is_none() {
            copy.seat_computer_by_name();
        }
        copy.read_terms(&fields).ok();
        copy.terms.provenance.identity = identity;
        copy.terms.provenance.origin = Some(Origin::Record);
        copy.terms.provenance.annotations = annotations;
        copy
    }

    /// The first release's records tell of the computer only by its name.
    fn seat_computer_by_name(&mut self) {
        let skills = self.setup.names.each_ref().map(|name| {
            let word = name.strip_prefix("Computer (")?.strip_suffix(')')?;
            word.parse().ok()
        });
        match skills {
            [Some(skill), None] => self.seat_computer(Side::White, skill),
            [None, Some(skill)] => self.seat_computer(Side::Black, skill),
            _ => {}
        }
    }

    fn seat_computer(&mut self, side: Side, skill: Skill) {
        self.terms.set_skill(&mut self.game.setup, skill);
        self.setup.side = !side;
        self.setup.names[side.index()].clear();
    }

    pub(crate) fn write_terms(&self, fields: &mut Fields) {
        if let Some(skill) = self.skill() {
            fields.put("computer", (!self.setup.side).id());
            fields.put("level", skill);
        }
        self.terms.write(fields);
        self.terms.provenance.write_renames(fields);
    }

    /// Reads what `write_terms` and `write_marks` wrote. An error leaves the game as it was.
    pub(crate) fn read_terms(&mut self, fields: &Fields) -> Result<(), FieldError> {
        let mut terms = Terms::read(fields)?;
        terms.provenance.renames = fields.counts("renames")?;
        terms.take_handicaps_from(&self.start);
        match fields.read("computer", side_named)? {
            Some(side) => {
                let skill = fields.require("level")?;
                self.terms = terms;
                self.seat_computer(side, skill);
            }
            None => {
                if let Some(skill) = self.skill() {
                    terms.set_skill(&mut self.game.setup, skill);
                }
                self.terms = terms;
            }
        }
        self.read_marks(fields);
        Ok(())
    }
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
