//! A game and its side lines.

use merels_engine::{Game, IllegalMove, Move, Position};

use crate::Note;

/// Names a position in a [`Tree`]. Those of the game itself are named by their plies.
pub type NodeId = usize;

#[derive(Clone, Debug)]
struct Node {
    /// The root is its own parent.
    parent: NodeId,
    /// A pass at the root.
    mv: Move,
    position: Position,
    ply: usize,
    /// The main line first.
    children: Vec<NodeId>,
    note: Note,
}

/// A piece of the tree as it is written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeEntry {
    /// The move that leads to this position.
    Move(NodeId),
    /// A side line begins. It replaces the move before.
    Open,
    /// A side line ends.
    Close,
}

/// Positions, each reached from an earlier one by a legal move.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    played: usize,
}

impl Tree {
    /// The tree that holds just this game.
    pub fn new(game: &Game) -> Self {
        let root = Node {
            parent: 0,
            mv: Move::PASS,
            position: *game.start(),
            ply: 0,
            children: Vec::new(),
            note: Note::default(),
        };
        let mut tree = Self {
            nodes: vec![root],
            played: game.moves().len(),
        };
        for (ply, &mv) in game.moves().iter().enumerate() {
            tree.push(ply, mv, game.positions()[ply + 1]);
        }
        tree
    }

    fn push(&mut self, parent: NodeId, mv: Move, position: Position) -> NodeId {
        let id = self.nodes.len();
        let ply = self.nodes[parent].ply + 1;
        self.nodes[parent].children.push(id);
        self.nodes.push(Node {
            parent,
            mv,
            position,
            ply,
            children: Vec::new(),
            note: Note::default(),
        });
        id
    }

    /// Adds a position again under a new name.
    fn push_again(&mut self, parent: NodeId, node: &Node) -> NodeId {
        let id = self.push(parent, node.mv, node.position);
        self.nodes[id].note = node.note.clone();
        id
    }

    /// The position after a move, if it is there.
    pub(crate) fn after(&self, from: NodeId, mv: Move) -> Option<NodeId> {
        let mut children = self.children(from).iter().copied();
        children.find(|&child| self.nodes[child].mv == mv)
    }

    /// The position after a move, which is added unless it is there.
    pub(crate) fn play(&mut self, from: NodeId, mv: Move) -> Result<NodeId, IllegalMove> {
        match self.after(from, mv) {
            Some(child) => Ok(child),
            None => Ok(self.push(from, mv, self.position(from).play(mv)?)),
        }
    }

    /// Removes a position that is not the game's, and all that follows it. Only later ones get new names.
    pub(crate) fn remove(&mut self, first: NodeId) {
        let fork = self.parent(first);
        let old = self.nodes.split_off(first);
        for node in &mut self.nodes {
            node.children.retain(|&child| child < first);
        }
        let mut new_names = vec![None];
        for node in &old[1..] {
            let parent = node
                .parent
                .checked_sub(first)
                .map_or(Some(node.parent), |index| new_names[index]);
            new_names.push(parent.map(|parent| self.push_again(parent, node)));
        }
        if let Some(&main) = self.children(fork).first() {
            self.settle_introduction(main);
        }
    }

    /// Makes the game's moves after this position a line like any other.
    pub(crate) fn end_game_at(&mut self, node: NodeId) {
        self.played = self.played.min(node);
    }

    /// Makes moves that are no rivals of the game's the main lines of their positions, and gives the new
    /// name of `kept`. All but the game's positions are renamed, since a link orders moves by their names.
    pub(crate) fn put_first(&mut self, nodes: &[NodeId], kept: NodeId) -> NodeId {
        for &node in nodes {
            let parent = self.parent(node);
            let siblings = &mut self.nodes[parent].children;
            siblings.retain(|&sibling| sibling != node);
            siblings.insert(0, node);
            self.settle_introduction(node);
        }
        let entries = self.entries();
        let played = self.played;
        let mut new_names = Vec::from_iter(0..self.nodes.len());
        let old = self.nodes.split_off(played + 1);
        for node in &mut self.nodes {
            node.children.retain(|&child| child <= played);
        }
        for entry in entries {
            if let TreeEntry::Move(name) = entry
                && name > played
            {
                let node = &old[name - played - 1];
                new_names[name] = self.push_again(new_names[node.parent], node);
            }
        }
        new_names[kept]
    }

    /// The first position of each side line on the way to this one, the last first.
    pub fn forks_before(&self, mut node: NodeId) -> Vec<NodeId> {
        let mut forks = Vec::new();
        while node > self.played {
            forks.extend((self.next(self.parent(node)) != node).then_some(node));
            node = self.parent(node);
        }
        forks
    }

    /// Whether there is such a position, and its move stands in place of another.
    pub fn begins_side_line(&self, node: NodeId) -> bool {
        (1..=self.last()).contains(&node) && self.next(self.parent(node)) != node
    }

    /// What is said of a position.
    pub fn note(&self, node: NodeId) -> &Note {
        &self.nodes[node].note
    }

    pub(crate) fn note_mut(&mut self, node: NodeId) -> &mut Note {
        &mut self.nodes[node].note
    }

    /// How many moves the game itself has.
    pub fn played(&self) -> usize {
        self.played
    }

    /// The highest name in use.
    pub fn last(&self) -> NodeId {
        self.nodes.len() - 1
    }

    /// A position.
    pub fn position(&self, node: NodeId) -> &Position {
        &self.nodes[node].position
    }

    /// How many moves lead to a position.
    pub fn ply(&self, node: NodeId) -> usize {
        self.nodes[node].ply
    }

    /// The position before; the start has itself.
    pub fn parent(&self, node: NodeId) -> NodeId {
        self.nodes[node].parent
    }

    /// The move that leads to a position, unless it is the start.
    pub fn move_to(&self, node: NodeId) -> Option<Move> {
        (node > 0).then_some(self.nodes[node].mv)
    }

    /// The positions one move on, the main line first.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node].children
    }

    /// The next position of the line; its end has itself.
    pub fn next(&self, node: NodeId) -> NodeId {
        self.children(node).first().copied().unwrap_or(node)
    }

    /// The end of the line.
    pub fn end(&self, mut node: NodeId) -> NodeId {
        while self.next(node) != node {
            node = self.next(node);
        }
        node
    }

    /// The position after the next other move in place of this one's, round and round.
    pub fn sibling(&self, node: NodeId) -> NodeId {
        let siblings = self.children(self.parent(node));
        let place = siblings.iter().position(|&sibling| sibling == node);
        place.map_or(node, |place| siblings[(place + 1) % siblings.len()])
    }

    /// The last position of the game itself on the way to this one.
    pub fn leaves_game_at(&self, mut node: NodeId) -> NodeId {
        while node > self.played {
            node = self.parent(node);
        }
        node
    }

    /// The moves that lead to a position, as a game.
    pub fn game(&self, mut node: NodeId) -> Game {
        let mut way_back = Vec::new();
        while let Some(mv) = self.move_to(node) {
            way_back.push(mv);
            node = self.parent(node);
        }
        let mut game = Game::from(*self.position(0));
        for &mv in way_back.iter().rev() {
            game.play(mv).ok();
        }
        game
    }

    /// Every move in the order of a game record: side lines follow the move that they replace.
    pub fn entries(&self) -> Vec<TreeEntry> {
        enum Pending {
            Write(TreeEntry),
            GoOn(NodeId),
        }
        // A link can nest lines deeper than the call stack would go.
        let mut stack = vec![Pending::GoOn(0)];
        let mut entries = Vec::new();
        while let Some(pending) = stack.pop() {
            match pending {
                Pending::Write(entry) => entries.push(entry),
                Pending::GoOn(node) => {
                    let Some((&main, sides)) = self.children(node).split_first() else {
                        continue;
                    };
                    entries.push(TreeEntry::Move(main));
                    stack.push(Pending::GoOn(main));
                    for &side in sides.iter().rev() {
                        stack.extend([
                            Pending::Write(TreeEntry::Close),
                            Pending::GoOn(side),
                            Pending::Write(TreeEntry::Move(side)),
                            Pending::Write(TreeEntry::Open),
                        ]);
                    }
                }
            }
        }
        entries
    }
}
