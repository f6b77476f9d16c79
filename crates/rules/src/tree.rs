//! A game with its variations, and a cursor in them.

use std::collections::HashMap;

use crate::{Board, Dealer, Direction, Game, Opening, Spawn, Standing, Step, Symmetry, Turn};

/// A position in a [`GameTree`]. A tree only grows, so its places stay valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    node: Node,
    /// The slide from there whose new tile is awaited.
    slid: Option<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Node {
    /// The main line after this many moves.
    Main(usize),
    Branch(usize),
}

impl From<Node> for Place {
    fn from(node: Node) -> Self {
        Self { node, slid: None }
    }
}

/// A whole move in a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The move's number, counted from 1.
    pub number: usize,
    pub turn: Turn,
    pub from: Place,
    pub to: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Branch {
    parent: Node,
    turn: Turn,
    standing: Standing,
    moves: usize,
}

/// Where a line leaves another.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Fork {
    branches: Vec<usize>,
    last_taken: Node,
}

/// A game and its variations. The main line stays a [`Game`], and only the moves that leave it have nodes, so no
/// operation costs more in a larger tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTree {
    main: Game,
    branches: Vec<Branch>,
    forks: HashMap<Node, Fork>,
    cursor: Place,
    standing: Standing,
}

impl GameTree {
    /// Makes a tree of one line, with the cursor at its end.
    pub fn new(main: Game) -> Self {
        let (cursor, standing) = (Node::Main(main.moves()).into(), main.standing());
        Self { main, branches: Vec::new(), forks: HashMap::new(), cursor, standing }
    }

    pub fn main_line(&self) -> &Game {
        &self.main
    }

    /// The number of moves in all lines together.
    pub fn size(&self) -> usize {
        self.main.moves() + self.branches.len()
    }

    pub fn start(&self) -> Place {
        Node::Main(0).into()
    }

    pub fn cursor(&self) -> Place {
        self.cursor
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// The board at the cursor. While a new tile is awaited, it is the board after the slide.
    pub fn board(&self) -> &Board {
        &self.standing.board
    }

    pub fn awaits_tile(&self) -> bool {
        self.cursor.slid.is_some()
    }

    /// The slide whose tile is awaited, and the board that it was made on.
    pub fn half_move(&self) -> Option<(Board, Direction)> {
        self.cursor.slid.map(|direction| (self.standing_at(self.cursor.node).board, direction))
    }

    /// The number of whole moves up to the cursor.
    pub fn moves(&self) -> usize {
        match self.cursor.node {
            Node::Main(moves) => moves,
            Node::Branch(index) => self.branches[index].moves,
        }
    }

    /// The last of [those moves](Self::moves).
    pub fn last_turn(&self) -> Option<Turn> {
        self.move_to(self.cursor).map(|last| last.turn)
    }

    /// The place half a move back, before the last slide or the last new tile.
    pub fn before(&self) -> Option<Place> {
        if self.awaits_tile() {
            return Some(self.cursor.node.into());
        }
        self.move_to(self.cursor).map(|last| Place { slid: Some(last.turn.direction), ..last.from })
    }

    /// The last whole move on the way to a place.
    pub fn move_to(&self, place: Place) -> Option<Move> {
        let (number, turn, parent) = match place.node {
            Node::Main(moves) => (moves, self.main.turn(moves.checked_sub(1)?)?, Node::Main(moves - 1)),
            Node::Branch(index) => (self.branches[index].moves, self.branches[index].turn, self.branches[index].parent),
        };
        Some(Move { number, turn, from: parent.into(), to: place.node.into() })
    }

    /// Lists the moves that have been tried from a place, the oldest first.
    pub fn moves_from(&self, place: Place) -> impl Iterator<Item = Move> {
        let main = if let Node::Main(moves) = place.node { Some(Node::Main(moves + 1)) } else { None };
        let branches = self.forks.get(&place.node).into_iter().flat_map(|fork| &fork.branches);
        main.into_iter().chain(branches.map(|&index| Node::Branch(index))).filter_map(|node| self.move_to(node.into()))
    }

    /// The move from a place that the cursor last took.
    pub fn move_on(&self, place: Place) -> Option<Move> {
        match self.forks.get(&place.node) {
            Some(fork) => self.move_to(fork.last_taken.into()),
            None => self.moves_from(place).next(),
        }
    }

    fn standing_at(&self, node: Node) -> Standing {
        match node {
            Node::Main(moves) => self.main.standing_after(moves),
            Node::Branch(index) => self.branches[index].standing,
        }
    }

    /// Moves the cursor to a place of this tree. Returns the move, if that place is one whole move on.
    pub fn go_to(&mut self, place: Place) -> Option<Turn> {
        let left = std::mem::replace(&mut self.cursor, place);
        self.standing = self.standing_at(place.node);
        if let Some(slide) = place.slid.and_then(|direction| self.board().slide(direction)) {
            (self.standing.board, self.standing.score) = (slide.board, self.standing.score + slide.points);
            return None;
        }
        let last = self.move_to(place)?;
        self.forks.entry(last.from.node).and_modify(|fork| fork.last_taken = place.node);
        (last.from.node == left.node).then_some(last.turn)
    }

    /// [Goes](Self::go_to) to the main line after `moves` moves, or to its end if it has fewer.
    pub fn seek(&mut self, moves: usize) -> Option<Turn> {
        self.go_to(Node::Main(moves.min(self.main.moves())).into())
    }

    /// Makes the first half of a move. Returns `false` if the slide is blocked, or a new tile is still awaited.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let is_legal = !self.awaits_tile() && self.board().slide(direction).is_some();
        if is_legal {
            self.go_to(Place { slid: Some(direction), ..self.cursor });
        }
        is_legal
    }

    /// Makes the second half of a move. At the end of the main line it extends that line, and elsewhere it starts a
    /// variation, unless the tree has the move already.
    pub fn place_tile(&mut self, spawn: Spawn) -> Option<Turn> {
        let ((before, direction), parent) = (self.half_move()?, self.cursor.node);
        let turn = Turn::play(before, direction, |_| spawn).ok()?;
        if parent == Node::Main(self.main.moves()) {
            self.main.push(turn.into()).ok()?;
        }
        let known = self.moves_from(self.cursor).find(|known| known.turn == turn);
        let place = known.map_or_else(|| self.branch(turn), |known| known.to);
        self.go_to(place)
    }

    fn branch(&mut self, turn: Turn) -> Place {
        let (parent, index) = (self.cursor.node, self.branches.len());
        let standing = Standing { board: turn.after, ..self.standing };
        self.branches.push(Branch { parent, turn, standing, moves: self.moves() + 1 });
        let fork = self.forks.entry(parent).or_insert(Fork { branches: Vec::new(), last_taken: Node::Branch(index) });
        fork.branches.push(index);
        Node::Branch(index).into()
    }

    /// Makes a whole move, or returns `None` if it can't be made.
    pub fn play(&mut self, direction: Direction, dealer: Dealer) -> Option<Turn> {
        self.slide(direction).then(|| self.place_tile(dealer.spawn(self.moves(), self.board().empty_mask())))?
    }

    /// Every line mirrored or turned by one of the shape's symmetries, with the cursor at the same move.
    #[must_use]
    pub fn image(&self, symmetry: Symmetry) -> Self {
        let spawn = |spawn: Spawn| Spawn::new(self.main.shape().transform(spawn.square(), symmetry), spawn.is_four());
        let step = |step: Step| Step { direction: symmetry.apply_to(step.direction), spawn: spawn(step.spawn), ..step };
        let opening = Opening::Position(self.main.standing_after(0).board.image(symmetry));
        let branch = |&Branch { turn, standing, parent, moves }: &Branch| {
            let [before, after] = [turn.before, turn.after].map(|board| board.image(symmetry));
            let Step { direction, spawn, .. } = step(turn.into());
            let turn = Turn { before, direction, spawn, after, ..turn };
            Branch { turn, standing: Standing { board: after, ..standing }, parent, moves }
        };
        Self {
            main: Game::replay(opening, self.main.steps_from(0).map(step))
                .expect("the rules are the same every way round"),
            branches: self.branches.iter().map(branch).collect(),
            forks: self.forks.clone(),
            cursor: Place { slid: self.cursor.slid.map(|direction| symmetry.apply_to(direction)), ..self.cursor },
            standing: Standing { board: self.board().image(symmetry), ..self.standing },
        }
    }
}

#[cfg(test)]
mod tests;
