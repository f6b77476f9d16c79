//! What the session tells the window that shows it.

use rules::{Direction, Tile, Turn};

use super::command::Activity;
use super::notice::Notice;

#[derive(Debug)]
pub enum Event {
    /// Something has happened on that activity's board.
    Board(Activity, BoardEvent),
    Notice(Notice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEvent {
    Moved(Turn),
    Blocked(Direction),
    /// The board changed without a move: an undo, another game, a jump in a replay.
    Jumped,
    GoalReached,
    GameOver,
    RaceWon,
    /// The score has just passed the best that this game set out to beat.
    NewBest,
    /// No game on this board, in any mode, has made this tile before.
    FirstTile(Tile),
    /// A game has ended with a feat, or a challenge or a puzzle with its goal.
    Triumph,
}
