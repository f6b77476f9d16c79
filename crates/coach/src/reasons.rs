//! Why one move is worse than another, in the help's terms and only where that is true of the boards.

use std::ops::RangeBounds;

use engine::{Snake, losing_chance};
use rules::{Board, Direction, Slide, Square, Tile};

use crate::Habit;
use crate::order::Order;
use crate::tuning::SMALLEST_THAT_MATTERS;

/// With no more empty squares than this after a slide, a board is crowded.
const CROWDED: usize = 4;

/// A smaller difference in the chance of a mishap is not worth a sentence.
const NOTABLE_RISK: f32 = 0.05;

/// What the worse move did, and the better one did not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Reason {
    /// It moved this biggest tile out of its corner.
    LeftCorner(Tile),
    /// It left this biggest tile out of the corner, where the better move puts it.
    StayedOut(Tile),
    /// Neither move has this biggest tile in a corner, but the better one has it closer to one.
    Strayed(Tile),
    /// With this chance, every slide after the new tile moves the biggest tile out of its corner.
    ForcedOut {
        tile: Tile,
        chance: f32,
    },
    /// It left more gaps along the edge of this biggest tile. `edge` is the side of the board that this edge is on.
    OpenedEdge {
        tile: Tile,
        edge: Direction,
    },
    /// This tile is out of the falling order from the corner.
    BrokeChain(Tile),
    BuriedTile {
        small: Tile,
        behind: Tile,
    },
    /// Two of this tile are apart, which the better move has side by side or merges.
    ScatteredCopies(Tile),
    /// It made this tile, and left the board in worse order.
    GreedyMerge(Tile),
    /// The better move makes this tile.
    MissedMerge(Tile),
    /// The empty squares after each move, before the new tile.
    Crowded {
        empty: usize,
        instead_of: usize,
    },
    /// The chance that the new tile ends the game.
    RiskedLosing(f32),
    /// It left this tile away from the one that is twice as large.
    Unlinked(Tile),
    #[default]
    Other,
}

impl Reason {
    pub fn habit(self) -> Habit {
        match self {
            Self::ScatteredCopies(tile) | Self::MissedMerge(tile) if tile < SMALLEST_THAT_MATTERS => Habit::Other,
            Self::LeftCorner(_) => Habit::LeftCorner,
            Self::StayedOut(_) | Self::Strayed(_) => Habit::StayedOut,
            Self::ForcedOut { .. } => Habit::ForcedOut,
            Self::OpenedEdge { .. } => Habit::OpenedEdge,
            Self::BrokeChain(_) => Habit::BrokeChain,
            Self::BuriedTile { .. } => Habit::BuriedTile,
            Self::ScatteredCopies(_) => Habit::ScatteredCopies,
            Self::GreedyMerge(_) => Habit::GreedyMerge,
            Self::MissedMerge(_) => Habit::MissedMerge,
            Self::Crowded { .. } => Habit::Crowded,
            Self::RiskedLosing(_) => Habit::RiskedLosing,
            Self::Unlinked(_) | Self::Other => Habit::Other,
        }
    }
}

/// A reason, with the squares that it speaks of on the two boards as the slides leave them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub reason: Reason,
    pub marked_played: Vec<Square>,
    pub marked_better: Vec<Square>,
}

/// The gravest reason why `played` is worse than `better`. It doesn't judge that it is.
pub fn explain(board: &Board, played: Direction, better: Direction) -> Explanation {
    explanations(board, played, better).next().unwrap_or_default()
}

/// All that are true, from the gravest to the mildest.
pub(crate) fn explanations(board: &Board, played: Direction, better: Direction) -> impl Iterator<Item = Explanation> {
    let contrast = Contrast::of(board, played, better);
    Contrast::CHECKS.into_iter().filter_map(move |check| check(contrast.as_ref()?))
}

/// A slide away from the corner, which the help warns of, but which can't move the biggest tile: its line is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Safe {
    pub direction: Direction,
    pub tile: Tile,
}

impl Safe {
    pub(crate) fn of(board: &Board, direction: Direction) -> Option<Self> {
        let (order, tile) = (Order::of(board), board.biggest_tile()?);
        let line: Vec<_> = board
            .shape()
            .lines(direction)
            .map(Vec::from_iter)
            .find(|line| line.last() == Some(&order.snake.corner()))?;
        let slid = board.slide(direction)?.board;
        let stays = line.iter().all(|&square| slid.tile(square) == board.tile(square));
        (order.holds_corner() && stays).then_some(Self { direction, tile })
    }
}

struct Contrast {
    top: Tile,
    before: Order,
    played: Order,
    better: Order,
    /// The largest tile that each slide makes.
    made: [Option<Tile>; 2],
}

fn doubled(tile: Tile) -> Tile {
    Tile::from_exponent(tile.exponent() + 1)
}

pub(crate) fn largest_merge(before: &Board, slide: &Slide) -> Option<Tile> {
    let count = |board: &Board, tile| board.tiles().filter(|&(_, other)| other == tile).count();
    // Above the largest tile that was made no count changes, and of that one there are more.
    slide.board.tiles().map(|(_, tile)| tile).filter(|&tile| count(&slide.board, tile) > count(before, tile)).max()
}

impl Contrast {
    const CHECKS: [fn(&Self) -> Option<Explanation>; 14] = [
        Self::risked_losing,
        Self::left_corner,
        Self::stayed_out,
        Self::forced_out,
        Self::greedy_merge,
        Self::opened_edge,
        |contrast| contrast.missed_merge(SMALLEST_THAT_MATTERS..),
        Self::buried_tile,
        |contrast| contrast.scattered_copies(SMALLEST_THAT_MATTERS..),
        Self::broke_chain,
        Self::crowded,
        Self::unlinked,
        |contrast| contrast.missed_merge(..SMALLEST_THAT_MATTERS),
        |contrast| contrast.scattered_copies(..SMALLEST_THAT_MATTERS),
    ];

    fn of(board: &Board, played: Direction, better: Direction) -> Option<Self> {
        let (slides, snake) = ([board.slide(played)?, board.slide(better)?], Snake::of(board));
        let [before, played, better] = [*board, slides[0].board, slides[1].board].map(|board| Order { board, snake });
        Some(Self {
            top: board.biggest_tile()?,
            before,
            played,
            better,
            made: slides.map(|slide| largest_merge(board, &slide)),
        })
    }

    fn marking(&self, reason: Reason, squares: impl Fn(&Order) -> Vec<Square>) -> Option<Explanation> {
        Some(Explanation { reason, marked_played: squares(&self.played), marked_better: squares(&self.better) })
    }

    fn marking_top(&self, reason: Reason) -> Option<Explanation> {
        self.marking(reason, |order| order.board.biggest_tile().map(|top| order.squares_of(top)).unwrap_or_default())
    }

    fn marking_empty(&self, reason: Reason) -> Option<Explanation> {
        self.marking(reason, |order| order.board.empty_squares().collect())
    }

    fn both_hold_corner(&self) -> bool {
        self.played.holds_corner() && self.better.holds_corner()
    }

    fn risked_losing(&self) -> Option<Explanation> {
        let chance = losing_chance(self.played.board);
        (chance > losing_chance(self.better.board) + NOTABLE_RISK)
            .then(|| self.marking_empty(Reason::RiskedLosing(chance)))?
    }

    fn left_corner(&self) -> Option<Explanation> {
        let is_kept = self.before.snake.keeps_corner(&self.before.board, &self.played.board);
        (self.before.holds_corner() && !is_kept && self.better.holds_corner())
            .then(|| self.marking_top(Reason::LeftCorner(self.top)))?
    }

    fn stayed_out(&self) -> Option<Explanation> {
        let tile = self.played.board.biggest_tile().filter(|&tile| self.better.board.biggest_tile() == Some(tile))?;
        let [further, closer] = [self.played, self.better].map(|order| order.steps_from_a_corner());
        let reason = if closer == 0 { Reason::StayedOut(tile) } else { Reason::Strayed(tile) };
        (further > closer).then(|| self.marking_top(reason))?
    }

    fn forced_out(&self) -> Option<Explanation> {
        let (tile, chance) = (self.played.board.biggest_tile()?, self.played.forced_out_chance());
        let is_riskier = self.both_hold_corner() && chance > self.better.forced_out_chance() + NOTABLE_RISK;
        is_riskier.then(|| self.marking_top(Reason::ForcedOut { tile, chance }))?
    }

    fn greedy_merge(&self) -> Option<Explanation> {
        let [made, instead] = self.made;
        let made = made.filter(|&tile| Some(tile) > instead && tile >= SMALLEST_THAT_MATTERS)?;
        (self.played.uphill() > self.better.uphill())
            .then(|| self.marking(Reason::GreedyMerge(made), |order| order.squares_of(made)))?
    }

    fn opened_edge(&self) -> Option<Explanation> {
        let (snake, shape) = (self.before.snake, self.before.board.shape());
        let is_edge = |side: &Direction| {
            let mut outermost = shape.lines(*side).filter_map(|mut line| line.next());
            outermost.all(|square| snake.edge().contains(&square))
        };
        let reason = Reason::OpenedEdge {
            tile: self.played.board.biggest_tile()?,
            edge: Direction::ALL.into_iter().find(is_edge)?,
        };
        let (gaps, fewer) = (self.played.edge_gaps(), self.better.edge_gaps());
        (self.both_hold_corner() && gaps.len() > fewer.len()).then(|| self.marking(reason, |_| gaps.clone()))?
    }

    fn missed_merge(&self, sizes: impl RangeBounds<Tile>) -> Option<Explanation> {
        let [made, missed] = self.made;
        let missed = missed.filter(|&tile| Some(tile) > made && sizes.contains(&tile))?;
        let half = Tile::from_exponent(missed.exponent() - 1);
        let reason = Reason::MissedMerge(missed);
        Some(Explanation {
            reason,
            marked_played: self.played.squares_of(half),
            marked_better: self.better.squares_of(missed),
        })
    }

    fn buried_tile(&self) -> Option<Explanation> {
        let (buried, anyway) = (self.played.buried(), self.better.buried());
        // A tile that stands behind the same one after both moves would look just as trapped.
        let is_new = |[(_, small), (_, large)]: &&[(Square, Tile); 2]| {
            !self.better.covered().any(|other| (other[0].1, other[1].1) == (*small, *large))
        };
        let [(square, small), (cover, behind)] = *buried.iter().filter(is_new).max_by_key(|pair| pair[1].1)?;
        let reason = Reason::BuriedTile { small, behind };
        (self.both_hold_corner() && buried.len() > anyway.len()).then(|| Explanation {
            reason,
            marked_played: vec![square, cover],
            marked_better: self.better.squares_of(behind),
        })
    }

    fn scattered_copies(&self, sizes: impl RangeBounds<Tile>) -> Option<Explanation> {
        let is_parted = |&tile: &Tile| {
            let copies = self.played.squares_of(tile).len();
            copies > 1 && !self.played.has_pair_of(tile) && self.better.has_pair_of(tile)
        };
        let tile = self
            .played
            .board
            .tiles()
            .map(|(_, tile)| tile)
            .filter(is_parted)
            .max()
            .filter(|tile| sizes.contains(tile))?;
        self.marking(Reason::ScatteredCopies(tile), |order| order.squares_of(tile))
    }

    fn broke_chain(&self) -> Option<Explanation> {
        let (chain, longer) = (self.played.chain(), self.better.chain());
        let &(_, tile) = longer
            .get(chain.len())
            .filter(|_| self.both_hold_corner() && self.played.chain_sum() < self.better.chain_sum())?;
        let reason = Reason::BrokeChain(tile);
        let marked_better = longer.iter().map(|&(square, _)| square).collect();
        let stray: Vec<_> = self
            .played
            .squares_of(tile)
            .into_iter()
            .filter(|square| chain.iter().all(|link| link.0 != *square))
            .collect();
        (!stray.is_empty()).then_some(Explanation { reason, marked_played: stray, marked_better })
    }

    fn unlinked(&self) -> Option<Explanation> {
        let is_parted = |&tile: &Tile| {
            let has_both = [tile, doubled(tile)].iter().all(|&tile| !self.played.squares_of(tile).is_empty());
            has_both && self.played.side_by_side(tile, doubled(tile)).is_none()
        };
        let tiles = self
            .better
            .board
            .tiles()
            .map(|(_, tile)| tile)
            .filter(|&tile| tile >= SMALLEST_THAT_MATTERS)
            .filter(is_parted);
        let (tile, pair) =
            tiles.filter_map(|tile| Some((tile, self.better.side_by_side(tile, doubled(tile))?))).max()?;
        Some(Explanation {
            reason: Reason::Unlinked(tile),
            marked_played: [tile, doubled(tile)].map(|tile| self.played.squares_of(tile)).concat(),
            marked_better: pair.to_vec(),
        })
    }

    fn crowded(&self) -> Option<Explanation> {
        let [empty, instead_of] = [self.played, self.better].map(|order| order.board.empty_count());
        (empty <= CROWDED && empty < instead_of).then(|| self.marking_empty(Reason::Crowded { empty, instead_of }))?
    }
}
