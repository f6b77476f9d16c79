//! Writes a game as a CSV table, with a row for each board and the move that was made from it.

use rules::{Board, Game, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is too short for a log: its few boards would not show which numbers are the squares")]
pub struct TooShort;

/// The last row has the final board, and so no direction and no points. The squares come first and a word follows
/// them, since in a short game a number beside them could pass for a square.
pub fn write(game: &Game) -> Result<String, TooShort> {
    let shape = game.shape();
    let squares = String::from_iter(shape.squares().map(|square| format!("square_{},", square.index())));
    let tiles = |board: &Board| {
        String::from_iter(shape.squares().map(|square| format!("{},", board.tile(square).map_or(0, Tile::value))))
    };
    let (mut table, mut score) = (format!("{squares}direction,points,score,move\n"), 0);
    for (moves, turn) in game.turns_from(0).enumerate() {
        table += &format!("{}{},{},{score},{moves}\n", tiles(&turn.before), turn.direction.name(), turn.points);
        score += turn.points;
    }
    table += &format!("{},,{score},{}\n", tiles(game.board()), game.moves());
    let is_same = |read: &Game| (read.moves(), read.board()) == (game.moves(), game.board());
    let is_read_again = matches!(super::read(&table), Some(Ok(games)) if games.len() == 1 && is_same(&games[0]));
    is_read_again.then_some(table).ok_or(TooShort)
}
