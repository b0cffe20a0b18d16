//! A record as PGN-style text.

use std::fmt::{self, Write};

use merels_engine::Position;

use crate::{HouseRule, MAX_NAME, Record, Tags, sanmill_position, tag, write_moves};

/// The game alone, without [`Record::tags`] and annotations, and with its start in our position text.
/// [`Record::to_pgn`] writes everything.
///
/// This text is the same in every release, since an imported game is known again by its checksum.
impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write_tags(out, &Tags::default(), Position::to_string)?;
        out.write_char('\n')?;
        write_moves::write(out, self, &[])
    }
}

impl Record {
    /// All of the record, as the text of a file. It reads back equal.
    ///
    /// The start is written in Sanmill's position text, which both programs read.
    pub fn to_pgn(&self) -> String {
        fmt::from_fn(|out| self.write_all(out)).to_string()
    }

    fn write_all(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write_tags(out, &self.tags, |start| {
            sanmill_position(start).unwrap_or_else(|| start.to_string())
        })?;
        for (name, value) in self.tags.iter().filter(|(name, _)| !tag::is_loose(name)) {
            tag::write(out, name, value)?;
        }
        out.write_char('\n')?;
        write_moves::write(out, self, &self.annotations)
    }

    /// `loose` has the values that their fields could not hold.
    fn write_tags(
        &self,
        out: &mut fmt::Formatter,
        loose: &Tags,
        fen: fn(&Position) -> String,
    ) -> fmt::Result {
        let (header, start) = (&self.header, self.game.start());
        let rules = start.rules();
        let date = header.date.map(|date| date.to_string());
        for (name, value) in [
            ("Event", header.event.as_str()),
            ("Site", &header.site),
            (
                "Date",
                date.as_deref()
                    .or(loose.get("Date"))
                    .unwrap_or("????.??.??"),
            ),
            ("White", &self.names[0]),
            ("Black", &self.names[1]),
            ("Result", self.result()),
            ("Variant", rules.variant.name()),
        ] {
            // A longer name would not be read back.
            let end = value
                .char_indices()
                .nth(MAX_NAME)
                .map_or(value.len(), |(end, _)| end);
            tag::write(out, name, &value[..end])?;
        }
        if *start != Position::start(rules) {
            tag::write(out, "FEN", &fen(start))?;
        }
        let time_control = header.time_control.map(|control| control.to_string());
        let reason = self.ending.and_then(|ending| Some(ending.reason?.id()));
        for (name, value) in [
            ("TimeControl", time_control.as_deref()),
            ("Termination", reason),
        ] {
            if let Some(value) = value.or(loose.get(name)) {
                tag::write(out, name, value)?;
            }
        }
        for rule in HouseRule::ALL {
            if let Some(value) = rule.changed_value(rules) {
                tag::write(out, rule.tag(), &value)?;
            }
        }
        Ok(())
    }
}
