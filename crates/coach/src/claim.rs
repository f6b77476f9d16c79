//! A fact that can be seen: these slides leave this tile on this square.

use engine::method::{Home, largest_merge};
use engine::position::{Position, SPAWNS, set_bits};
use rules::{Board, Direction, Square, Tile};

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

    /// The tile that the claimed one follows in the chain, if that is no smaller and stands there before and after.
    /// A tile that blocks the corner is fed from either side.
    pub fn neighbour(&self, board: &Board, home: Home) -> Option<Tile> {
        let feeds_corner = !home.holds(board) && home.beside_corner().contains(&self.square);
        let before =
            if feeds_corner { home.corner() } else { home.path().windows(2).find(|pair| pair[1] == self.square)?[0] };
        board
            .tile(before)
            .filter(|&tile| tile >= self.tile && self.end(board).and_then(|end| end.tile(before)) == Some(tile))
    }

    /// The chance that the slides still leave the tile or a larger one there, when new tiles come between them.
    pub fn chance(&self, board: &Board) -> f32 {
        self.chance_by(board, &self.slides)
    }

    pub(crate) fn is_likely(&self, board: &Board) -> bool {
        self.chance(board) > 0.5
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
