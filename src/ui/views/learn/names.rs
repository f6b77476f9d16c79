//! What each challenge is called, and what it asks for.

use coach::challenges::{Challenge, Goal};
use rules::Tile;

use crate::ui::words::say;

/// A challenge's title, and the sentence that says what to do.
pub fn challenge(challenge: &Challenge) -> (String, String) {
    let tile = challenge.tile().unwrap_or(Tile::TWO);
    match challenge.start.goal {
        Goal::Make(_) => (say!("challenge-make", tile), say!("challenge-make-text", tile)),
        Goal::Corner => (say!("challenge-corner"), say!("challenge-corner-text", tile)),
        Goal::DigOut(_) => (say!("challenge-dig-out", tile), say!("challenge-dig-out-text", tile)),
        Goal::Room(squares) => (say!("challenge-room"), say!("challenge-room-text", squares)),
    }
}
