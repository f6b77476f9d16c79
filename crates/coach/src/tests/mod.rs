//! What the coach's tests share.

mod focus;
mod hints;
mod lines;
mod reasons;
mod story;

use engine::{AgentKind, Effort, Engine, Judge, Limits, Peer, Resources};
use rules::Direction::{Down, Left, Right, Up};
use rules::testing::board;
use rules::{Board, Dealer, Direction, Game, Tile, Turn};
use support::Cancel;

use crate::review::{advised, holds_corner};
use crate::*;

fn tile(value: u64) -> Tile {
    Tile::from_value(value).unwrap()
}

fn new_engine() -> Engine {
    Engine::new(Resources::default(), Cancel::default())
}

fn advice(judge: Judge, board: &Board) -> Option<Direction> {
    let appraisal = new_engine().appraise(board, Limits { judge, effort: Effort::Usual });
    advised(board, &appraisal).map(|advice| advice.direction)
}

/// Goes on until the game is over or `choose` gives no slide.
fn played_on(mut game: Game, seed: u64, mut choose: impl FnMut(&Game) -> Option<Direction>) -> Game {
    while let Some(direction) = choose(&game) {
        game.push(game.next_step(direction, Dealer::new(seed), None).unwrap()).unwrap();
    }
    game
}

/// A whole game by a peer, except where `slip` picks the move.
fn game_by(peer: Peer, seed: u64, slip: impl Fn(&Game) -> Option<Direction>) -> Game {
    let mut agent = AgentKind::Peer(peer).create(None, &Resources::default(), &Cancel::default());
    played_on(Game::deal(Peer::SHAPE, Dealer::new(seed)), seed, |game| {
        slip(game).or_else(|| agent.choose(game.board()))
    })
}
