//! What each lesson and challenge is called, and what it asks for.

use coach::challenges::{Challenge, Goal};
use coach::{Corner, Lesson};
use rules::{Direction, Tile};

use crate::ui::words::{self, say};
use crate::words::named;

pub fn lesson_title(lesson: Lesson) -> String {
    named("lesson", lesson.key())
}

pub fn lesson_text(lesson: Lesson, corner: Corner) -> String {
    let [first, second, third, fourth] = [Direction::Down, Direction::Right, Direction::Left, Direction::Up]
        .map(|direction| words::direction(corner.face_slide(direction)));
    match lesson {
        Lesson::Corner => say!("lesson-corner-text"),
        Lesson::Directions => say!("lesson-directions-text", first, second, third),
        Lesson::Edge => say!("lesson-edge-text"),
        Lesson::Chain => say!("lesson-chain-text"),
        Lesson::Copies => say!("lesson-copies-text"),
        Lesson::Merges => say!("lesson-merges-text"),
        Lesson::Room => say!("lesson-room-text"),
        Lesson::SafeSlide => say!("lesson-safe-slide-text", third, fourth),
        Lesson::Recovery => say!("lesson-recovery-text"),
        Lesson::LargerBoard => say!("lesson-larger-board-text"),
    }
}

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
