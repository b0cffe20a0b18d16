//! A game or a study as a book prints it: moves and comments, and now and then a diagram.

use merels_engine::Side;
use merels_study::{NodeId, Study, Tree, TreeEntry};

use crate::embed::escaped;
use crate::{move_text, numbered_move};

/// The most diagrams in a printout. Its chapters share them equally.
pub const MAX_DIAGRAMS: usize = 320;
/// A diagram follows after this many plies of the main line, unless one is called for sooner.
const PLIES_TO_A_DIAGRAM: usize = 10;
/// A longer line goes on in another paragraph, so that no passage takes long to set.
const WORDS_TO_A_PARAGRAPH: usize = 400;
/// What takes as long to set as a move, and how many moves a diagram takes.
const LETTERS_TO_A_MOVE: usize = 20;
const DIAGRAM_WEIGHT: usize = 50;

/// A piece of a line of play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    /// A move, with its number where it needs one; or a bracket round a line within a side line.
    Notation(String),
    /// A comment within a side line.
    Comment(String),
}

/// A paragraph or a diagram.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Passage {
    /// Moves of the main line.
    MainLine(Vec<Word>),
    /// Moves that could have been played in place of the last of the main line.
    SideLine(Vec<Word>),
    /// A comment on the main line.
    Comment(String),
    /// This position.
    Diagram(NodeId),
}

impl Passage {
    /// About what it costs to set, in moves.
    pub fn weight(&self) -> usize {
        let of_text = |text: &str| 1 + text.len() / LETTERS_TO_A_MOVE;
        let of_word = |(Word::Notation(text) | Word::Comment(text)): &Word| of_text(text);
        match self {
            Self::MainLine(words) | Self::SideLine(words) => words.iter().map(of_word).sum(),
            Self::Comment(text) => of_text(text),
            Self::Diagram(_) => DIAGRAM_WEIGHT,
        }
    }
}

/// A line of play as a paragraph of HTML. Moves run from left to right in every language, and a
/// comment as its own words do.
pub fn line_html(class: &'static str, words: &[Word]) -> String {
    let word = |word: &Word| match word {
        Word::Notation(text) => ["<span>", &escaped(text), "</span> "].concat(),
        Word::Comment(text) => ["<bdi>", &escaped(text), "</bdi> "].concat(),
    };
    let words = String::from_iter(words.iter().map(word));
    format!(r#"<p class="{class}" dir="ltr">{words}</p>"#)
}

/// The passages of one chapter.
pub fn chapter_printout(study: &Study, index: usize) -> Vec<Passage> {
    let chapters = study.chapters();
    passages(chapters[index].tree(), MAX_DIAGRAMS / chapters.len())
}

#[derive(Default)]
struct Typesetter {
    passages: Vec<Passage>,
    /// The paragraph that is not yet ended.
    words: Vec<Word>,
    /// How many side lines are open.
    depth: usize,
    /// Whether the last word was a move, so that Black's needs no number.
    follows_move: bool,
}

impl Typesetter {
    fn end_paragraph(&mut self) {
        let kind = if self.depth == 0 {
            Passage::MainLine
        } else {
            Passage::SideLine
        };
        if !self.words.is_empty() {
            self.passages.push(kind(std::mem::take(&mut self.words)));
        }
        self.follows_move = false;
    }

    fn add(&mut self, passage: Passage) {
        self.end_paragraph();
        self.passages.push(passage);
    }

    fn interject(&mut self, word: Word) {
        self.words.push(word);
        self.follows_move = false;
    }

    fn write(&mut self, tree: &Tree, entry: TreeEntry) {
        match (entry, self.depth) {
            (TreeEntry::Open, 0) | (TreeEntry::Close, 1) => self.end_paragraph(),
            (TreeEntry::Open, _) => self.interject(Word::Notation("(".into())),
            (TreeEntry::Close, _) => self.interject(Word::Notation(")".into())),
            (TreeEntry::Move(node), _) => self.write_move(tree, node),
        }
        self.depth += usize::from(entry == TreeEntry::Open);
        self.depth -= usize::from(entry == TreeEntry::Close);
    }

    fn write_move(&mut self, tree: &Tree, node: NodeId) {
        let note = tree.note(node);
        if self.words.len() >= WORDS_TO_A_PARAGRAPH {
            self.end_paragraph();
        }
        match note.words_before().trim() {
            "" => {}
            comment => self.interject(Word::Comment(comment.into())),
        }
        if node > 0 {
            let is_reply = self.follows_move && tree.position(node).turn() == Side::White;
            let write = if is_reply { move_text } else { numbered_move };
            self.words.push(Word::Notation(write(tree, node)));
            self.follows_move = true;
        }
        match note.words().trim() {
            "" => {}
            comment if self.depth == 0 => self.add(Passage::Comment(comment.into())),
            comment => self.interject(Word::Comment(comment.into())),
        }
    }
}

/// A diagram shows a start that was set up, each position with arrows or circles, the main line
/// at even steps, and its end.
fn passages(tree: &Tree, most_diagrams: usize) -> Vec<Passage> {
    let (start, end) = (tree.position(0), tree.end(0));
    let step = PLIES_TO_A_DIAGRAM.max(tree.ply(end).div_ceil(most_diagrams));
    let is_set_up = Side::BOTH.iter().any(|&side| !start.men(side).is_empty());
    // One is kept for the end.
    let mut diagrams_left = most_diagrams - 1;
    let mut last_shown_ply = 0;
    let mut typesetter = Typesetter::default();
    for entry in [TreeEntry::Move(0)].into_iter().chain(tree.entries()) {
        typesetter.write(tree, entry);
        let TreeEntry::Move(node) = entry else {
            continue;
        };
        let is_main = typesetter.depth == 0;
        let is_due = (node == 0 && is_set_up)
            || !tree.note(node).shapes.is_empty()
            || (is_main && tree.ply(node) >= last_shown_ply + step);
        if node == end || (is_due && diagrams_left > 0) {
            typesetter.add(Passage::Diagram(node));
            diagrams_left -= usize::from(node != end);
            if is_main {
                last_shown_ply = tree.ply(node);
            }
        }
    }
    typesetter.passages
}
