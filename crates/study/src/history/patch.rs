//! What turns one text of a study into another. It is about as long as the change.

use std::fmt;

/// Replaces `length` bytes from `start` on.
#[derive(Clone, Debug)]
struct Splice {
    start: usize,
    length: usize,
    text: String,
}

impl Splice {
    /// Leaves out what both begin and end with. Both are ASCII, and `from` stands at `offset`.
    fn between(from: &str, to: &str, offset: usize) -> Self {
        let are_equal = |(one, other): &(u8, u8)| one == other;
        let head = from.bytes().zip(to.bytes()).take_while(are_equal).count();
        let (from, to) = (&from[head..], &to[head..]);
        let from_the_end = from.bytes().rev().zip(to.bytes().rev());
        let tail = from_the_end.take_while(are_equal).count();
        Self {
            start: offset + head,
            length: from.len() - tail,
            text: to[..to.len() - tail].to_owned(),
        }
    }
}

/// Splices, in the order of their places.
#[derive(Clone, Debug)]
pub(super) struct Patch(Vec<Splice>);

impl Patch {
    /// Field by field where it can be, since one move changes both `moves` and `annotated`.
    pub fn between(from: &str, to: &str) -> Self {
        let [old, new] = [from, to].map(|text| Vec::from_iter(text.split('&')));
        if old.len() != new.len() {
            return Self(vec![Splice::between(from, to, 0)]);
        }
        let mut splices = Vec::new();
        let mut offset = 0;
        for (old, new) in old.into_iter().zip(new) {
            splices.extend((old != new).then(|| Splice::between(old, new, offset)));
            offset += old.len() + 1;
        }
        Self(splices)
    }

    /// `None` if it was made for another text.
    pub fn apply(&self, text: &str) -> Option<String> {
        let mut patched = String::new();
        let mut done = 0;
        for splice in &self.0 {
            patched.extend([text.get(done..splice.start)?, &splice.text]);
            done = splice.start.checked_add(splice.length)?;
        }
        Some(patched + text.get(done..)?)
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|splice| splice.text.len()).sum()
    }

    /// Reads the words that [`fmt::Display`] writes.
    pub fn read<'a>(words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let splice = |word: &str| {
            let mut parts = word.splitn(3, ',');
            Some(Splice {
                start: parts.next()?.parse().ok()?,
                length: parts.next()?.parse().ok()?,
                text: parts.next()?.to_owned(),
            })
        };
        words.map(splice).collect::<Option<_>>().map(Self)
    }
}

/// A space and `START,LENGTH,TEXT` for each splice.
impl fmt::Display for Patch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut splices = self.0.iter();
        splices.try_for_each(|it| write!(out, " {},{},{}", it.start, it.length, it.text))
    }
}
