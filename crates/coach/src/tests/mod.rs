//! What the coach's tests share.

mod focus;
mod hints;
mod story;

use engine::{Judge, Resources};
use rules::Direction::{Down, Left, Right, Up};
use rules::testing::board;
use rules::{Dealer, Direction, Game, Tile};
use support::Cancel;

use crate::*;

fn tile(value: u64) -> Tile {
    Tile::from_value(value).unwrap()
}

/// Goes on until the game is over or `choose` gives no slide.
fn played_on(mut game: Game, seed: u64, mut choose: impl FnMut(&Game) -> Option<Direction>) -> Game {
    while let Some(direction) = choose(&game) {
        game.push(game.next_step(direction, Dealer::new(seed), None).unwrap()).unwrap();
    }
    game
}

/// A whole game by a player who is greedy for merges, fond of down and left, and now and then slips. They take the
/// rules' slide in the share `care` of their moves.
fn casual_game(seed: u64, care: f32) -> Game {
    let (mut dice, mut home) = (engine::dice::Dice::new(seed), Home::usual(rules::Shape::Four));
    played_on(Game::deal(rules::Shape::Four, Dealer::new(seed)), seed, |game| {
        let (board, roll) = (game.board(), dice.share());
        home = home.after(board);
        let appeal = |(way, slide): (Direction, rules::Slide)| {
            let habit = [(Down, 5.0), (Left, 5.0), (Right, -6.0)].into_iter().find(|habit| habit.0 == way);
            let corner = 60.0 * f32::from(Home::usual(board.shape()).holds(&slide.board));
            let appeal = slide.points as f32 + habit.map_or(-1000.0, |habit| habit.1) + corner;
            (way, if roll > 0.98 { dice.share() } else { appeal + 3.0 * dice.share() })
        };
        let own = board.slides().present().map(appeal).max_by(|a, b| a.1.total_cmp(&b.1))?.0;
        Some(if roll < care { home.choose(board)?.direction } else { own })
    })
}
