//! Whether a challenge is fair: a good player who can't see the coming tiles should solve it, and luck shouldn't.

use engine::Snake;
use engine::dice::Dice;
use rules::{Direction, PerDirection, Spawn, Square};

use super::Challenge;
use super::goal::{Attempt, Goal, SHAPE};
use crate::Corner;

const SLIDES_AHEAD: usize = 4;

fn stars_of(challenge: &Challenge, mut choose: impl FnMut(&Attempt) -> Option<Direction>) -> u8 {
    let mut attempt = challenge.start;
    for moves_made in 0..challenge.moves_for(1) {
        let Some((next, _)) = choose(&attempt).and_then(|way| challenge.play(&attempt, moves_made, way)) else { break };
        if next.is_solved {
            return challenge.stars_for(moves_made + 1);
        }
        attempt = next;
    }
    0
}

/// The share of tries by random slides that earn a star.
pub fn by_luck(challenge: &Challenge, tries: usize, dice: &mut Dice) -> f32 {
    let mut slide = |attempt: &Attempt| dice.random_slide(attempt.board).map(|(direction, _)| direction);
    (0..tries).filter(|_| stars_of(challenge, &mut slide) > 0).count() as f32 / tries as f32
}

/// The stars of a search four slides deep, which knows the goal and expects a 2 on any empty square.
pub fn by_search(challenge: &Challenge) -> u8 {
    stars_of(challenge, |attempt| best_slide(attempt, SLIDES_AHEAD).map(|(direction, _)| direction))
}

/// The goal is worth more than any board short of it, and the sooner the more.
fn best_slide(attempt: &Attempt, slides: usize) -> Option<(Direction, f32)> {
    let worth = |slid: Attempt| match slides {
        _ if slid.is_solved => 4.0 + slides as f32,
        1 => promise(&slid),
        _ => {
            let after = |square| best_slide(&slid.with_spawn(Spawn::new(square, false)), slides - 1);
            let sum: f32 = slid.board.empty_squares().filter_map(after).map(|(_, worth)| worth).sum();
            sum / slid.board.empty_count() as f32
        }
    };
    PerDirection::from_fn(|direction| attempt.slide(direction).map(worth)).best()
}

/// A board is worth up to 1 for tiles that fall away from the corner, and a little for each empty square.
fn promise(Attempt { board, goal, .. }: &Attempt) -> f32 {
    let face = |&square: &Square| board.tile(square).map_or(0.0, |tile| tile.value() as f32);
    // The first snake starts at the top left, so this mirror image of it starts in the default corner.
    let snake = Snake::all(SHAPE)[Corner::TopLeft as usize].squares();
    let order = snake.iter().rev().map(face).fold(0.0, |later, face| face + 0.75 * later) / board.tile_sum() as f32;
    order + board.empty_count() as f32 * if matches!(goal, Goal::Room(_)) { 0.05 } else { 0.005 }
}
