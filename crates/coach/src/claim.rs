//! A fact that can be seen: these slides leave this tile on this square.

use engine::method::{Home, largest_merge};
use engine::position::{Position, SPAWNS, set_bits};
use rules::{Board, Direction, Shape, Square, Tile};

/// A claim has at most this many slides.
pub(crate) const LONGEST: usize = 3;
/// A smaller gain is worth only this many.
pub(crate) const SHORT: usize = 2;

/// The slides are made with no new tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub slides: Vec<Direction>,
    pub tile: Tile,
    pub square: Square,
}

/// What one of a claim's slides does for its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It merges two of these.
    Merges(Tile),
    /// It brings two of these into line, for the next slide to merge.
    LinesUp(Tile),
    Moves(Tile),
    /// It moves this tile off the claim's square, and leaves that empty.
    Frees(Tile),
    /// It moves only other tiles.
    Clears,
}

impl Claim {
    /// The board that the slides leave, if all are legal.
    pub fn end(&self, board: &Board) -> Option<Board> {
        self.slides.iter().try_fold(*board, |board, &way| Some(board.slide(way)?.board))
    }

    pub fn holds(&self, board: &Board) -> bool {
        self.end(board).is_some_and(|end| end.tile(self.square) == Some(self.tile))
    }

    /// The squares of the tiles that become the claimed one. There are several if the slides make it.
    pub fn makings(&self, board: &Board) -> Vec<Square> {
        let (mut ways, mut board): (Vec<_>, _) = (board.tiles().map(|(square, _)| (square, square)).collect(), *board);
        for &direction in &self.slides {
            let before = ways.clone();
            let slide = board.slide_watched(direction, |from, to| {
                ways.iter_mut().zip(&before).filter(|(_, old)| old.1 == from).for_each(|(way, _)| way.1 = to);
            });
            board = slide.map_or(board, |slide| slide.board);
        }
        ways.into_iter().filter(|&(_, end)| end == self.square).map(|(start, _)| start).collect()
    }

    /// What each slide does.
    pub fn steps(&self, board: &Board) -> Vec<Step> {
        let mut board = *board;
        let step = |(index, &way): (usize, &Direction)| {
            let (before, rest) = (board, Self { slides: self.slides[index..].to_vec(), ..*self });
            let makings = rest.makings(&before);
            board = before.slide(way).map_or(before, |slide| slide.board);
            let moved = moves(&before, way).into_iter().filter(|(from, to)| makings.contains(from) && from != to);
            let lined_up = rest.slides.get(1).and_then(|&next| {
                let later = Self { slides: rest.slides[1..].to_vec(), ..*self }.makings(&board);
                largest_pair(&board, next, &later).filter(|&tile| largest_pair(&before, next, &makings) != Some(tile))
            });
            let step = largest_pair(&before, way, &makings).map(Step::Merges).or(lined_up.map(Step::LinesUp));
            let freed = before.tile(self.square).filter(|_| board.tile(self.square).is_none());
            let moved = moved.filter_map(|(from, _)| before.tile(from)).max();
            step.or(moved.map(Step::Moves)).or(freed.map(Step::Frees)).unwrap_or(Step::Clears)
        };
        self.slides.iter().enumerate().map(step).collect()
    }

    /// The tile that the claimed one can merge with, now or once it has grown. It touches the claim's square and stays
    /// put, and is a twin, or else the smallest larger tile earlier in the chain.
    pub fn partner(&self, board: &Board, home: Home) -> Option<(Square, Tile)> {
        let (end, earlier) = (self.end(board)?, home.path().split(|&square| square == self.square).next()?);
        let touching = board.tiles().filter(|&(square, _)| distance(board.shape(), square, self.square) == 1);
        let staying = touching.filter(|&(square, tile)| end.tile(square) == Some(tile));
        let fitting =
            staying.filter(|(square, tile)| *tile == self.tile || *tile > self.tile && earlier.contains(square));
        fitting.min_by_key(|&(square, tile)| (tile, !earlier.contains(&square)))
    }

    /// The chance that the slides still leave the tile or a larger one there, when new tiles come between them.
    pub fn chance(&self, board: &Board) -> f32 {
        self.chance_by(board, &self.slides)
    }

    pub(crate) fn is_likely(&self, board: &Board) -> bool {
        self.chance(board) > 0.5
    }

    /// Whether each slide does something for the tile that can be seen.
    pub(crate) fn is_direct(&self, board: &Board) -> bool {
        !self.steps(board).contains(&Step::Clears)
    }

    pub(crate) fn chance_by(&self, board: &Board, slides: &[Direction]) -> f32 {
        let Some(slid) = slides.first().and_then(|&way| board.slide(way)).map(|slide| slide.board) else { return 0.0 };
        if slides.len() == 1 {
            return f32::from(slid.tile(self.square) >= Some(self.tile));
        }
        let spawns = set_bits(slid.empty_mask()).flat_map(|slot| SPAWNS.map(|spawn| (slot, spawn)));
        let failing = spawns.map(|(slot, (tile, chance))| {
            chance * (1.0 - self.chance_by(&slid.with_exponent(slot, tile), &slides[1..]))
        });
        1.0 - failing.sum::<f32>() / slid.empty_count() as f32
    }
}

/// Where a slide takes each tile.
fn moves(board: &Board, direction: Direction) -> Vec<(Square, Square)> {
    let mut moves = Vec::new();
    board.slide_watched(direction, |from, to| moves.push((from, to)));
    moves
}

/// The largest tile of which a slide merges two, among those on some squares.
fn largest_pair(board: &Board, direction: Direction, squares: &[Square]) -> Option<Tile> {
    let mut moves = moves(board, direction);
    moves.retain(|(from, _)| squares.contains(from));
    let is_merged = |&&(from, to): &&(Square, Square)| moves.iter().any(|other| other.0 != from && other.1 == to);
    moves.iter().filter(is_merged).filter_map(|&(from, _)| board.tile(from)).max()
}

/// Some slides with no new tiles, and the board that they leave.
#[derive(Clone)]
pub(crate) struct Route {
    pub slides: Vec<Direction>,
    pub end: Board,
    /// The board before the last slide.
    before: Board,
}

impl Route {
    /// Lists the routes that start with `first` and go on with `ways`, the shorter ones first.
    pub(crate) fn all(board: &Board, first: Direction, ways: &[Direction], longest: usize) -> Vec<Self> {
        let mut routes = Vec::from_iter(Self { slides: Vec::new(), end: *board, before: *board }.then(first));
        let mut grown = 0;
        while let Some(route) = routes.get(grown).filter(|route| route.slides.len() < longest).cloned() {
            routes.extend(ways.iter().filter_map(|&way| route.then(way)));
            grown += 1;
        }
        routes
    }

    /// Those that the rules look at, which don't go on away from the home row.
    pub(crate) fn planned(board: &Board, home: Home, first: Direction, longest: usize) -> Vec<Self> {
        Self::all(board, first, &home.slides()[..3], longest)
    }

    fn then(&self, way: Direction) -> Option<Self> {
        let end = self.end.slide(way)?.board;
        Some(Self { slides: [&self.slides[..], &[way]].concat(), end, before: self.end })
    }

    pub(crate) fn claim(&self, square: Square) -> Option<Claim> {
        Some(Claim { slides: self.slides.clone(), tile: self.end.tile(square)?, square })
    }

    /// The largest tile that the last slide makes.
    pub(crate) fn merge(&self) -> Option<Claim> {
        let (made, last) = (largest_merge(&self.before, &self.end), &self.slides[self.slides.len() - 1..]);
        let is_made = |claim: &Claim| Claim { slides: last.to_vec(), ..*claim }.makings(&self.before).len() > 1;
        let squares = self.end.tiles().filter(|(_, tile)| tile.exponent() == made);
        squares.filter_map(|(square, _)| self.claim(square)).find(is_made)
    }
}

/// The largest merge of some routes, by the first that makes it.
pub(crate) fn largest_merge_of(routes: &[Route]) -> Option<Claim> {
    routes.iter().rev().filter_map(Route::merge).max_by_key(|claim| claim.tile)
}

/// The number of steps along rows and columns from one square to another.
pub(crate) fn distance(shape: Shape, one: Square, other: Square) -> usize {
    shape.row_of(one).abs_diff(shape.row_of(other)) + shape.column_of(one).abs_diff(shape.column_of(other))
}
