//! A study as the query of a link: a game link's fields, then `lines` and `at`.
//!
//! Each item of `lines` is a position's number, a dot and a move from it, such as `2.a1-a4`. The
//! game's positions are numbered by their plies, and the others in the order of the list. `at` is
//! the number of the one shown.
//!
//! A tree with notes is written whole in `annotated` instead, and numbered in that order.

use merels_engine::{Move, Outcome, Side};
use merels_game::{
    Fields, GameSetup, LinkError, SavedGame, TurnInput, annotations_text, parse_game_link,
    read_annotations,
};

use super::{NodeId, Study, Tree, TreeEntry};

pub(super) const ANNOTATED: &str = "annotated";

impl Study {
    /// How many moves the side lines of a link may have in all.
    pub const MAX_SIDE_MOVES: usize = 10_000;

    /// Opens a link's query. With `reviewing` the game is to be reviewed.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn open(query: &str, reviewing: bool) -> Result<Self, LinkError> {
        let record = parse_game_link(query)?;
        let mut tree = Tree::new(&record.game);
        let fields = Fields::decode(query);
        if fields.items("lines").nth(Self::MAX_SIDE_MOVES).is_some() {
            return Err(LinkError::TooLong);
        }
        for item in fields.items("lines") {
            add(&mut tree, item).ok_or_else(|| fields.error("lines"))?;
        }
        let board = record.game.start().board();
        fields.read(ANNOTATED, |text| {
            tree.add_annotations(&read_annotations(board, text)?)
        })?;
        if tree.last() - tree.played() > Self::MAX_SIDE_MOVES {
            return Err(LinkError::TooLong);
        }
        let at = fields.read("at", |text| {
            text.parse().ok().filter(|&at| at <= tree.last())
        })?;
        let student = fields.read("for", |id| {
            Side::BOTH.into_iter().find(|side| side.id() == id)
        })?;
        let mut game_fields = fields;
        game_fields.remove("lines");
        game_fields.remove(ANNOTATED);
        game_fields.remove("at");
        let game_query = game_fields.to_string();
        let mut study = Self::new(tree, record.names, game_query, reviewing);
        study.student = student;
        study.result = record.ending.map(|ending| ending.outcome());
        study.go(at.unwrap_or(study.tree.played()));
        if let Some(step) = record.pending.filter(|_| at.is_none()) {
            study.input = TurnInput::Capturing(step);
        }
        Ok(study)
    }

    /// The query that opens this study again, with side lines up to [`Study::MAX_SIDE_MOVES`].
    pub fn query(&self) -> String {
        if self.tree.has_notes() {
            return format!("{}&at={}", self.content(), self.number_shown());
        }
        let (tree, mut fields) = (&self.tree, Fields::default());
        let item = |node| {
            let mv = tree.move_to(node)?.text(tree.position(0).board());
            Some(format!("{}.{mv}", tree.parent(node)))
        };
        let last = tree.last().min(tree.played() + Self::MAX_SIDE_MOVES);
        fields.put_items("lines", (tree.played() + 1..=last).filter_map(item));
        if self.at != tree.played() && self.at <= last {
            fields.put("at", self.at);
        }
        format!("{}&{fields}", self.game_query)
            .trim_matches('&')
            .into()
    }

    /// The fields for the moves and notes, which do not depend on the order in which they were made.
    pub(super) fn content(&self) -> String {
        let (tree, end) = (&self.tree, self.end_of_game());
        let mut fields = self.game_fields(end);
        if tree.last() > tree.ply(end) || tree.has_notes() {
            fields.put(
                ANNOTATED,
                annotations_text(tree.position(0).board(), &tree.annotations()),
            );
        }
        fields.to_string()
    }

    /// The number that the position shown gets when [`Study::content`] is opened.
    pub(super) fn number_shown(&self) -> usize {
        let (tree, plies) = (&self.tree, self.tree.ply(self.end_of_game()));
        let (mut next_of_game, mut others) = (tree.next(0), plies);
        for entry in tree.entries() {
            let TreeEntry::Move(node) = entry else {
                continue;
            };
            let number = if node == next_of_game && tree.ply(node) <= plies {
                next_of_game = tree.next(node);
                tree.ply(node)
            } else {
                others += 1;
                others
            };
            if node == self.at {
                return number;
            }
        }
        0
    }

    /// Where the game that is written ends. One that is neither reviewed nor decided goes on with the main line.
    pub(super) fn end_of_game(&self) -> NodeId {
        if self.reviewing || self.result_off_board().is_some() {
            self.tree.played()
        } else {
            self.tree.end(0)
        }
    }

    pub(super) fn result_off_board(&self) -> Option<Outcome> {
        self.result
            .filter(|_| self.tree.game(self.tree.played()).outcome().is_none())
    }

    /// The fields of the game that ends in this position.
    pub(super) fn game_fields(&self, end: NodeId) -> Fields {
        let setup = GameSetup {
            names: self.names.clone(),
            ..GameSetup::default()
        };
        let game = SavedGame {
            moves: self.tree.game(end).moves().to_vec(),
            outcome: self.result_off_board(),
            ..SavedGame::new(0, setup, *self.tree.position(0), 0)
        };
        Fields::decode(game.link().split_once('?').unwrap_or_default().1)
    }
}

fn add(tree: &mut Tree, item: &str) -> Option<NodeId> {
    let (parent, text) = item.split_once('.')?;
    let parent = parent
        .parse()
        .ok()
        .filter(|&parent| parent <= tree.last())?;
    tree.play(parent, Move::parse(tree.position(0).board(), text).ok()?)
        .ok()
}

#[cfg(test)]
mod tests {
    use merels_engine::{Game, Variant};

    use super::*;

    #[test]
    fn side_lines_are_written_and_read_up_to_their_limit() {
        let mut study = Study::open("", false).unwrap();
        let mut tree = Tree::new(&Game::new(Variant::Nine.into()));
        for node in 0.. {
            if tree.last() > Study::MAX_SIDE_MOVES {
                break;
            }
            for mv in tree.position(node).legal_moves() {
                tree.play(node, mv).unwrap();
            }
        }
        (study.at, study.tree) = (tree.last(), tree.into());
        let query = study.query();
        assert_eq!(
            Study::open(&query, false).unwrap().tree.last(),
            Study::MAX_SIDE_MOVES
        );
        assert_eq!(
            Study::open(&format!("{query},0.a1"), false).err(),
            Some(LinkError::TooLong)
        );
    }
}
