//! What the session tells whoever shows it.

use crate::rules::{Direction, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved(Turn),
    Blocked(Direction),
    /// The board changed without a move: an undo, another game, a jump in a replay.
    Jumped,
    GoalReached,
    GameOver,
}

/// A line for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

impl Notice {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_warning: false }
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_warning: true }
    }
}
