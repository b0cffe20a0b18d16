//! Splits a text into games, in one pass and without knowing any rule of play.

mod comments;

use crate::closing::{self, Closing};
use crate::move_text::{Flow, Remark, Word};
use crate::settings::Setting;
use crate::word::{self, Atom};
use crate::written_game::{Aside, WrittenGame};
use crate::{Ending, Fault, RecordError, position, prose, tag};

/// A longer line is no title. The bound keeps the look-ahead short.
const LONGEST_TITLE: usize = 500;
/// How far the look-ahead goes in the middle of a line, where it comes more often.
const GLANCE: usize = 80;

/// The games of a text.
pub(crate) struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    /// How many line ends lie between the last word and `rest`.
    line_ends: usize,
    last_word: Word<'a>,
    /// What is left of it, in reverse.
    atoms: Vec<Atom>,
    /// Whether the text is a variation, in which prose is never passed over.
    in_variation: bool,
}

impl<'a> Iterator for Scanner<'a> {
    type Item = WrittenGame<'a>;

    fn next(&mut self) -> Option<WrittenGame<'a>> {
        while !self.rest.is_empty() || !self.atoms.is_empty() {
            let game = self.game();
            if !game.is_empty() {
                return Some(game);
            }
        }
        None
    }
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            // A stray byte at the end of a file decodes as this.
            rest: text.trim_end_matches(char::REPLACEMENT_CHARACTER),
            line: 1,
            line_ends: 1,
            last_word: Word::default(),
            atoms: Vec::new(),
            in_variation: false,
        }
    }

    /// The result that the text starts with, however it is spelled.
    pub fn result(mut self) -> Option<Ending> {
        self.game().text.result
    }

    /// The result, if the text is nothing but one in figures.
    pub fn result_alone(text: &'a str) -> Option<Ending> {
        let mut scanner = Self::new(text);
        let game = scanner.game();
        game.text
            .result
            .filter(|_| game.is_empty() && word::first(scanner.rest).is_none())
    }

    fn game(&mut self) -> WrittenGame<'a> {
        let mut game = WrittenGame {
            source: self.rest,
            ..WrittenGame::default()
        };
        let flow = loop {
            match self.step(&mut game) {
                Ok(Flow::GoesOn) => {}
                Ok(flow) => break flow,
                Err(error) => {
                    if matches!(error.fault, Fault::Unclosed('[')) {
                        // A tag has one line, so the games after it can still be read.
                        self.skip_to(
                            self.rest
                                .trim_start_matches(|letter| !word::is_line_end(letter)),
                        );
                    } else if !matches!(error.fault, Fault::UnknownWord(_)) {
                        self.rest = "";
                        self.atoms = Vec::new();
                        game.error = None;
                    }
                    game.error.get_or_insert(error);
                }
            }
        };
        game.source = &game.source[..game.source.len() - self.rest.len()];
        if flow == Flow::Ended && self.atoms.is_empty() {
            self.remarks_on_result(&mut game.text);
        }
        let aside = game.aside.take().filter(|aside| {
            let apart = aside.is_apart || flow == Flow::Restarted;
            !apart || aside.moves_before < game.text.moves.len()
        });
        let cut_short = game.text.finish().err();
        game.error = game.error.or(aside.map(|aside| aside.error)).or(cut_short);
        game
    }

    /// Reads one atom, word, title, tag, comment or variation.
    fn step(&mut self, game: &mut WrittenGame<'a>) -> Result<Flow, RecordError> {
        if let Some(atom) = self.atoms.pop() {
            return game.text.push(atom, self.last_word);
        }
        // A code fence or a forum's markup sets the moves apart from a post, as a blank line does.
        let after_gap = self.rest.trim_start_matches(word::is_separator);
        if self.rest[..self.rest.len() - after_gap.len()].contains('`') {
            self.line_ends = 2;
        }
        self.skip_to(after_gap);
        if let Some(rest) = tag::after_markup(self.rest) {
            self.rest = rest;
            self.line_ends = 2;
            return Ok(Flow::GoesOn);
        }
        let (line, starts_line) = (self.line, self.line_ends > 0);
        match self.rest.chars().next().map(word::narrow) {
            None => return Ok(Flow::Ended),
            Some('[') if game.has_moves() => {
                let Some((remark, rest)) = self.in_square_brackets(starts_line) else {
                    return Ok(Flow::Ended);
                };
                game.text.remark(remark);
                self.rest = rest;
                Ok(())
            }
            Some('[') => self.tag(game),
            Some('(' | '{' | ';') => self.remark(&mut game.text),
            Some('%') if starts_line => self.skip_comment().map(|()| self.line_ends -= 1),
            // The mark of a quoted line.
            Some('>') if starts_line => {
                self.skip_letter();
                Ok(())
            }
            Some(_) if self.in_variation => return self.word(game),
            Some(_) => {
                let flow = self.rules_or_position(game).or_else(|| self.closing(game));
                return flow.map_or_else(|| self.word(game), Ok);
            }
        }
        .map_err(|fault| fault.at(line))?;
        Ok(Flow::GoesOn)
    }

    fn tag(&mut self, game: &mut WrittenGame<'a>) -> Result<(), Fault> {
        let (tag, rest) = tag::read(self.rest).ok_or(Fault::Unclosed('['))?;
        game.add_tag(tag, self.line);
        game.start_moves_at(rest);
        self.skip_to(rest);
        Ok(())
    }

    /// A remark in square brackets, which has no quotes as a tag has, and what follows it.
    fn in_square_brackets(&self, starts_line: bool) -> Option<(Remark<'a>, &'a str)> {
        let (line, _) = self.line_ahead(LONGEST_TITLE);
        let (opened, after) = line.split_once([']', '］'])?;
        let (whole, rest) = self.rest.split_at(line.len() - after.len());
        let text = &opened[opened.ceil_char_boundary(1)..];
        if text.contains(['"', '“', '”', '＂']) {
            None
        } else if text.starts_with('%') {
            Some((Remark::Comment(whole), rest))
        } else if prose::holds_line(text) {
            let line = self.line;
            Some((Remark::Variation(Word { text, line }), rest))
        } else {
            (!starts_line).then_some((Remark::Comment(whole), rest))
        }
    }

    /// Reads a line with one of Sanmill's settings or a position. Like a tag, it starts a game.
    fn rules_or_position(&mut self, game: &mut WrittenGame<'a>) -> Option<Flow> {
        if self.line_ends == 0 {
            return None;
        }
        let (line, _) = self.line_ahead(LONGEST_TITLE);
        let after = if let Some(setting) = Setting::read(line, self.line) {
            if game.has_moves() {
                return Some(Flow::Ended);
            }
            game.settings.set(setting);
            ""
        } else {
            let (text, after) = position::on_line(line)?;
            if game.has_moves() || game.position.is_some() {
                return Some(Flow::Ended);
            }
            game.position = Some((text, self.line));
            after
        };
        self.rest = &self.rest[line.len() - after.len()..];
        game.start_moves_at(self.rest);
        Some(Flow::GoesOn)
    }

    /// Reads a result in words, which must end its line.
    fn closing(&mut self, game: &mut WrittenGame<'a>) -> Option<Flow> {
        word::first(self.rest).filter(|(word, _)| game.has_moves() && closing::is_term(word))?;
        let (line, _) = self.line_ahead(GLANCE);
        let phrase = line.split(word::is_opener).next()?;
        let after = &self.rest[phrase.len()..];
        // With a later move number after it, it was no more than an offer.
        if let Some((next, _)) = word::first(after)
            && word::split(next, &mut self.atoms)
            && matches!(self.atoms[..], [Atom::Number(2..), Atom::Dots(_), ..])
        {
            self.atoms.clear();
            return None;
        }
        self.atoms.clear();
        match closing::read(phrase)? {
            Closing::Resigns => game.text.resigns = true,
            Closing::Result(ending) => game.text.result = Some(ending),
        }
        self.rest = after;
        self.line_ends = 0;
        Some(Flow::Ended)
    }

    fn word(&mut self, game: &mut WrittenGame<'a>) -> Result<Flow, RecordError> {
        let (text, rest) = word::first(self.rest).unwrap_or((self.rest, ""));
        let is_notation = word::split_with_marks(text, &mut self.atoms);
        let line_ends = std::mem::take(&mut self.line_ends);
        // Prose may also follow a result on its line.
        let may_be_title =
            line_ends > 0 || (!is_notation && game.is_empty() && !game.text.has_begun());
        if may_be_title
            && !self.in_variation
            && let Some(length) = self.title_length()
        {
            if !game.text.moves.is_empty() {
                game.aside.get_or_insert_with(|| Aside {
                    error: Fault::unknown_word(prose::from_first_slip(&self.rest[..length]))
                        .at(self.line),
                    moves_before: game.text.moves.len(),
                    // A table is copied from a page, with whatever stands below it.
                    is_apart: line_ends > 1 || game.text.is_spelled_out,
                });
            }
            self.atoms.clear();
            self.rest = &self.rest[length..];
            return Ok(Flow::GoesOn);
        }
        self.rest = rest;
        self.last_word = Word {
            text,
            line: self.line,
        };
        if is_notation {
            self.skip_semicolon_between_moves();
            self.atoms.reverse();
        } else {
            self.atoms.clear();
            self.atoms
                .push(word::spelled_out(text).ok_or_else(|| self.last_word.unknown())?);
        }
        Ok(Flow::GoesOn)
    }

    /// At most `most` bytes of the rest of the line, and whether that is all of it.
    fn line_ahead(&self, most: usize) -> (&'a str, bool) {
        let window = &self.rest[..self.rest.floor_char_boundary(most)];
        match window.find(word::is_line_end) {
            Some(end) => (&window[..end], true),
            None => (window, window.len() == self.rest.len()),
        }
    }

    fn title_length(&self) -> Option<usize> {
        let (line, is_whole) = self.line_ahead(LONGEST_TITLE);
        prose::length(line).filter(|&length| is_whole || length < line.len())
    }

    fn skip_letter(&mut self) {
        self.rest = &self.rest[self.rest.ceil_char_boundary(1)..];
    }

    /// Moves on to `rest`, counting the lines passed.
    fn skip_to(&mut self, rest: &'a str) {
        let skipped = &self.rest[..self.rest.len() - rest.len()];
        let ends = skipped.matches(word::is_line_end).count() - skipped.matches("\r\n").count();
        self.line += ends;
        self.line_ends += ends;
        self.rest = rest;
    }
}
