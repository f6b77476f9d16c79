//! Why a move was bad, in the help's terms, where that is true of the board.

use std::fmt;

use crate::rules::{Board, Direction, FOUR_CHANCE, Spawn, Square, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The chance that the new tile ends the game.
    RiskedLosing(f64),
    LeftCorner(Tile),
    OpenedEdge,
    BrokeChain,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::RiskedLosing(chance) if chance > 0.999 => write!(f, "It was certain to lose at once."),
            Self::RiskedLosing(chance) => {
                write!(f, "It risked losing at once, with a chance of {:.0}%.", chance * 100.0)
            }
            Self::LeftCorner(tile) => write!(f, "The {tile} left its corner."),
            Self::OpenedEdge => write!(f, "It opened the edge row."),
            Self::BrokeChain => write!(f, "It broke the chain."),
        }
    }
}

/// What `played` did to the board and `best` would not have done.
pub fn reasons(before: &Board, played: Direction, best: Direction) -> Vec<Reason> {
    let (Some(played), Some(best)) = (before.slide(played), before.slide(best)) else {
        return Vec::new();
    };
    let (played, best) = (played.board, best.board);
    let mut reasons = Vec::new();
    if losing_chance(&played) > losing_chance(&best) {
        reasons.push(Reason::RiskedLosing(losing_chance(&played)));
    }
    let Some(snake) = Snake::of(before) else { return reasons };
    let only_played = |harm: &dyn Fn(&Board) -> bool| harm(&played) && !harm(&best);
    if only_played(&|after| after.tile(snake.squares[0]) < Some(snake.top)) {
        // The edge and the chain start at the corner, so there is nothing to add about them.
        reasons.push(Reason::LeftCorner(snake.top));
        return reasons;
    }
    if snake.edge_is_full(before) && only_played(&|after| !snake.edge_is_full(after)) {
        reasons.push(Reason::OpenedEdge);
    }
    let chain_sum = |board: &Board| snake.chain(board).map(Tile::value).sum::<u64>();
    if snake.chain(before).count() >= 3 && only_played(&|after| chain_sum(after) < chain_sum(before)) {
        reasons.push(Reason::BrokeChain);
    }
    reasons
}

fn losing_chance(afterstate: &Board) -> f64 {
    let ends = |square: Square, four: bool| f64::from(afterstate.with_spawn(Spawn::new(square, four)).is_over());
    let total: f64 = afterstate
        .empty_squares()
        .map(|square| (1.0 - FOUR_CHANCE) * ends(square, false) + FOUR_CHANCE * ends(square, true))
        .sum();
    total / afterstate.empty_count() as f64
}

/// The winding path that the player is building on, from the corner with the biggest tile.
struct Snake {
    squares: Vec<Square>,
    side: usize,
    top: Tile,
}

impl Snake {
    /// Tiles below this come and go with every move, and make no chain.
    const SMALLEST_LINK: Tile = Tile::from_exponent(3);

    fn of(board: &Board) -> Option<Self> {
        let (size, top) = (board.shape(), board.biggest_tile()?);
        let side = size.columns();
        let winding = |step: usize| {
            if (step / side).is_multiple_of(2) { step } else { step / side * side + side - 1 - step % side }
        };
        size.symmetries()
            .iter()
            .map(|&symmetry| Self {
                squares: (0..size.square_count())
                    .map(|step| size.transform(Square::new(winding(step)), symmetry))
                    .collect(),
                side,
                top,
            })
            .filter(|snake| board.tile(snake.squares[0]) == Some(top))
            .max_by_key(|snake| {
                snake.squares[..side].iter().filter_map(|&square| board.tile(square)).map(Tile::value).sum::<u64>()
            })
    }

    fn edge_is_full(&self, board: &Board) -> bool {
        self.squares[..self.side].iter().all(|&square| board.tile(square).is_some())
    }

    /// The tiles along the path for as long as they descend.
    fn chain(&self, board: &Board) -> impl Iterator<Item = Tile> {
        let mut previous = None;
        self.squares.iter().map_while(move |&square| {
            previous = board
                .tile(square)
                .filter(|&tile| tile >= Self::SMALLEST_LINK && previous.is_none_or(|previous| tile <= previous));
            previous
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Direction::{Down, Left, Right, Up};
    use crate::rules::testing::board;

    #[test]
    fn each_reason_is_given_where_it_is_true() {
        assert_eq!(reasons(&board("0000 0100 0000 0789"), Up, Right), [Reason::LeftCorner(Tile::from_exponent(9))]);
        assert_eq!(reasons(&board("0001 0002 0013 2189"), Up, Left), [Reason::OpenedEdge]);
        assert_eq!(reasons(&board("0000 0000 5400 6789"), Right, Down), []);
        assert_eq!(reasons(&board("0001 0000 5400 6789"), Right, Down), [Reason::BrokeChain]);
    }

    #[test]
    fn the_risk_of_losing_counts_both_new_tiles() {
        // After "left" the last square is empty, and only a 2 there can merge.
        assert!((losing_chance(&board("456 564 310")) - 0.1).abs() < 1e-9);
        assert_eq!(reasons(&board("456 564 031"), Down, Left)[0], Reason::RiskedLosing(1.0));
        assert_eq!(reasons(&board("456 564 031"), Left, Down), []);
    }

    #[test]
    fn nothing_is_said_that_the_best_move_does_too() {
        assert_eq!(reasons(&board("0000 0000 0000 0009"), Up, Up), []);
        assert_eq!(reasons(&board("0000 0000 0010 0129"), Up, Left).len(), 0);
    }
}
