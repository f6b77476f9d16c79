//! The move to offer, by the same rule as a review's better move, with its line and what to build next.

use engine::{Appraisal, Engine, Measure};
use rules::{Board, Direction, Tile};

use crate::comparison::{Consequence, borne_out};
use crate::line::Line;
use crate::order::Order;
use crate::reasons::{Reason, Safe};
use crate::review::advised;
use crate::tries::Tries;
use crate::tuning::{ALIKE, PLAIN_STEPS, SMALLEST_THAT_MATTERS};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub direction: Direction,
    pub why: Why,
    pub safe: Option<Safe>,
    pub line: Line,
    /// What to build next, if the line has nothing more to promise.
    pub next: Option<Next>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    OnlyMove,
    /// The slide takes this tile out of its corner, because keeping it there is far worse.
    Exception(Tile),
    /// This other slide is about as good.
    Alike(Direction),
    /// What is wrong with the next best slide.
    Avoids(Reason),
}

/// The next thing to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Two of this tile stand side by side.
    Merge(Tile),
    /// Two of this tile stand apart.
    Join(Tile),
    /// This tile needs a second one.
    Match(Tile),
}

impl Next {
    fn on(board: &Board) -> Option<Self> {
        let (order, least) = (Order::of(board), board.biggest_tile()?.min(SMALLEST_THAT_MATTERS));
        let tiles = || board.tiles().map(|(_, tile)| tile).filter(move |&tile| tile >= least);
        Some(match tiles().filter(|&tile| order.squares_of(tile).len() > 1).max() {
            Some(tile) if order.has_pair_of(tile) => Self::Merge(tile),
            Some(tile) => Self::Join(tile),
            None => Self::Match(tiles().min()?),
        })
    }

    pub fn tile(self) -> Tile {
        let (Self::Merge(tile) | Self::Join(tile) | Self::Match(tile)) = self;
        tile
    }
}

impl Hint {
    /// There is no hint once the game is over.
    pub fn of(engine: &mut Engine, board: &Board, appraisal: &Appraisal) -> Option<Self> {
        let advice = advised(board, appraisal)?;
        let (direction, mut others) = (advice.direction, appraisal.values);
        let (value, slid) = (others[direction].take()?, Order::of(&board.slide(direction)?.board));
        let tries = Tries::play(engine, appraisal.judge, board, direction)?;
        let promised = tries.promise();
        let (why, named) = match others.best() {
            None => (Why::OnlyMove, Vec::new()),
            Some(_) if advice.is_exception => {
                (Why::Exception(board.biggest_tile()?), slid.squares_of(slid.board.biggest_tile()?))
            }
            Some((rival, rival_value)) => {
                let outcome = promised.map(|(promise, _)| Consequence::Makes(promise.tile));
                let explanation = borne_out(board, [rival, direction], outcome, 1.0 - rival_value / value);
                // Near certainty or despair, a small difference is a large share of what is left.
                let scale = if appraisal.measure == Measure::Chance { 4.0 * value * (1.0 - value) } else { value };
                let is_grave = matches!(explanation.reason, Reason::LeftCorner(_) | Reason::RiskedLosing(_));
                if value - rival_value <= ALIKE * scale && !is_grave {
                    (Why::Alike(rival), Vec::new())
                } else {
                    (Why::Avoids(explanation.reason), explanation.marked_better)
                }
            }
        };

        // Of two slides that are alike, what holds for both is what holds before them.
        let is_alike = matches!(why, Why::Alike(_));
        let next = Next::on(if is_alike { board } else { &slid.board })?;
        let goes_further = |tile: Tile| !is_alike || tile.exponent() > next.tile().exponent() + 1;
        let is_promise_told = promised.is_some_and(|(promise, turns)| turns.len() > 1 && goes_further(promise.tile));
        let turns =
            promised.map_or_else(|| tries.ordinary(PLAIN_STEPS, |one| !one.end().is_over()), |(_, turns)| turns);
        let promise = promised.map(|(promise, _)| promise);
        let marked = match promise.filter(|_| is_promise_told) {
            _ if !named.is_empty() => named,
            Some(promise) => Line::makings(turns, promise.tile),
            None if is_alike => {
                let moved = turns[0].motions().into_iter().filter(|motion| motion.tile == next.tile());
                moved.map(|motion| motion.to).collect()
            }
            None => slid.squares_of(next.tile()),
        };
        let (line, next) = (Line::new(turns, &marked, promise), Some(next).filter(|_| !is_promise_told));
        Some(Self { direction, why, safe: Safe::of(board, direction), line, next })
    }
}
