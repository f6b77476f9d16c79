//! What a screen reader says after each move.

use egui::{Rect, Ui, Vec2};
use rules::{Standing, Turn};

use super::widgets::announce;
use super::words::{self, say};
use crate::session::BoardEvent;

#[derive(Default)]
pub struct Announcer {
    words: String,
}

impl Announcer {
    /// Only the last move of a burst is worth saying, with whatever it led to.
    pub fn note(&mut self, events: &[BoardEvent], Standing { board, score, millis }: Standing) {
        let is_main =
            |event: &BoardEvent| matches!(event, BoardEvent::Moved(_) | BoardEvent::Blocked(_) | BoardEvent::Jumped);
        let Some(last) = events.iter().rposition(is_main) else { return };
        let sentences = events[last..].iter().map(|event| match event {
            BoardEvent::Moved(turn) => [turn_in_words(turn), say!("heard-score", score)].join(" "),
            BoardEvent::Blocked(direction) => say!("heard-blocked", direction = words::direction(*direction)),
            BoardEvent::Jumped => say!("heard-board", shape = board.shape(), score),
            BoardEvent::GoalReached => say!("heard-goal", tile = board.shape().goal()),
            BoardEvent::GameOver => say!("heard-over"),
            BoardEvent::RaceWon => say!("heard-race-won", time = words::race_time(millis)),
            BoardEvent::NewBest => say!("heard-new-best"),
            BoardEvent::FirstTile(tile) => say!("first-tile", tile = *tile),
            // The ending's card announces this itself.
            BoardEvent::Triumph => String::new(),
        });
        let words = sentences.filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ");
        // Only a change is announced, so the same words twice must differ somehow.
        self.words = if words == self.words { words + " " } else { words };
    }

    pub fn show(&self, ui: &Ui) {
        announce(ui, "announcement", Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0)), &self.words);
    }
}

pub fn turn_in_words(turn: &Turn) -> String {
    let shape = turn.after.shape();
    let place = |square| shape.place_of(square);
    let mut sentences = vec![say!("heard-slid", direction = words::direction(turn.direction))];
    for (square, tile) in turn.merges() {
        let (row, column) = place(square);
        sentences.push(say!("heard-merged", tile, row, column));
    }
    let (row, column) = place(turn.spawn.square());
    sentences.push(say!("heard-new-tile", tile = turn.spawn.tile(), row, column));
    sentences.join(" ")
}
