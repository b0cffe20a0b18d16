//! Finds where comments and variations end.

use super::{GLANCE, Scanner};
use crate::move_text::{MoveText, Remark, Word};
use crate::{Fault, MAX_DEPTH, Mark, RecordError, closing, tag, word};

impl<'a> Scanner<'a> {
    /// The moves in a variation that starts on `line`, and the first thing that is no move or remark.
    pub fn variation(text: &'a str, line: usize) -> (MoveText<'a>, Option<RecordError>) {
        let mut scanner = Self {
            in_variation: true,
            line,
            ..Self::new(text)
        };
        let game = scanner.game();
        let tag = game.tags.first().map(|(tag, _)| tag.name);
        let unread =
            Some(scanner.rest.trim_matches(word::is_separator)).filter(|it| !it.is_empty());
        let split_word = (!scanner.atoms.is_empty()).then_some(scanner.last_word.text);
        let slip = tag.or(split_word).or(unread);
        let slip = slip.map(|text| Fault::unknown_word(text).at(scanner.line));
        (game.text, game.error.or(slip))
    }

    /// Reads the comment or variation that comes next.
    pub(super) fn remark(&mut self, text: &mut MoveText<'a>) -> Result<(), Fault> {
        let (start, opener) = (self.rest, self.rest.chars().next().map(word::narrow));
        let line = self.line;
        if opener == Some('(') {
            self.skip_variation()?;
        } else {
            self.skip_comment()?;
        }
        let mut inside = start[..start.len() - self.rest.len()].chars();
        inside.next();
        if opener != Some(';') {
            inside.next_back();
        }
        text.remark(match opener {
            Some('(') => Remark::Variation(Word {
                text: inside.as_str(),
                line,
            }),
            // A spreadsheet ends a row with as many as its longest one needs.
            Some(';') => Remark::Comment(inside.as_str().trim_matches([';', ' '])),
            _ => Remark::Comment(inside.as_str()),
        });
        Ok(())
    }

    /// Remarks after a result belong to the game that has ended: those on its line, and those below
    /// it unless the next game's moves follow them.
    pub(super) fn remarks_on_result(&mut self, text: &mut MoveText<'a>) {
        let blank = |letter| word::is_separator(letter) && !word::is_line_end(letter);
        while self.remark_after(blank, text) {}
        let (before, kept) = ((self.rest, self.line, self.line_ends), text.remarks.len());
        while self.remark_after(word::is_separator, text) {}
        let next = self.rest.trim_start_matches(word::is_separator);
        if !next.is_empty() && tag::read(next).is_none() {
            (self.rest, self.line, self.line_ends) = before;
            text.remarks.truncate(kept);
        }
    }

    /// Reads a remark or a word of marks, if only `gap` comes before it.
    fn remark_after(&mut self, gap: fn(char) -> bool, text: &mut MoveText<'a>) -> bool {
        let before = (self.rest, self.line, self.line_ends);
        self.skip_to(self.rest.trim_start_matches(gap));
        let is_read = match self.rest.chars().next().map(word::narrow) {
            Some('{' | '(' | ';') => self.remark(text).is_ok(),
            Some(letter) if !word::is_separator(letter) => self.marks(text),
            _ => false,
        };
        if !is_read {
            (self.rest, self.line, self.line_ends) = before;
        }
        is_read
    }

    fn marks(&mut self, text: &mut MoveText<'a>) -> bool {
        let (word, _) = word::first(self.line_ahead(GLANCE).0).unwrap_or_default();
        let mut marks = Vec::new();
        let mut unread = word;
        while let Some((mark, after)) = Mark::first_in(unread) {
            marks.push(Remark::Mark(mark));
            unread = after;
        }
        let is_marks = !marks.is_empty() && unread.is_empty();
        if is_marks {
            marks.into_iter().for_each(|mark| text.remark(mark));
            self.rest = &self.rest[word.len()..];
        }
        is_marks
    }

    /// A `;` starts a comment, except straight after a move and with only more moves after it.
    pub(super) fn skip_semicolon_between_moves(&mut self) {
        let is_semicolon = |letter| word::narrow(letter) == ';';
        let Some(after) = self.rest.trim_start_matches('"').strip_prefix(is_semicolon) else {
            return;
        };
        let after = after.trim_start_matches(is_semicolon);
        let window = &after[..after.floor_char_boundary(GLANCE)];
        let end = window.find(|letter| word::is_line_end(letter) || word::is_opener(letter));
        let mut words = window[..end.unwrap_or(window.len())].split(word::is_separator);
        if end.is_none() && window.len() < after.len() {
            words.next_back();
        }
        let mut atoms = Vec::new();
        if words.all(|text| word::split(text, &mut atoms) || closing::is_term(text)) {
            self.rest = after;
        }
    }

    pub(super) fn skip_comment(&mut self) -> Result<(), Fault> {
        let rest = if self.rest.starts_with(['{', '｛']) {
            // A comment opened in ASCII may well hold a full-width bracket.
            let closers: &[char] = if self.rest.starts_with('{') {
                &['}']
            } else {
                &['}', '｝']
            };
            self.rest.split_once(closers).ok_or(Fault::Unclosed('{'))?.1
        } else {
            self.rest
                .trim_start_matches(|letter| !word::is_line_end(letter))
        };
        self.skip_to(rest);
        Ok(())
    }

    fn skip_variation(&mut self) -> Result<(), Fault> {
        let mut depth = 0;
        loop {
            // A full-width `；` in here is part of a sentence.
            let is_sign = |letter| letter == ';' || matches!(word::narrow(letter), '(' | ')' | '{');
            let next = self.rest.find(is_sign).ok_or(Fault::Unclosed('('))?;
            let follows_word = self.rest[..next].ends_with(|letter| !word::is_separator(letter));
            self.skip_to(&self.rest[next..]);
            match self.rest.chars().next().map(word::narrow) {
                Some('(') if depth == MAX_DEPTH => return Err(Fault::TooDeep),
                Some('(') => depth += 1,
                Some(')') => depth -= 1,
                // It parts moves or clauses, and does not hide the bracket after them.
                Some(';') if follows_word => {}
                _ => {
                    self.skip_comment()?;
                    continue;
                }
            }
            self.skip_letter();
            if depth == 0 {
                return Ok(());
            }
        }
    }
}
