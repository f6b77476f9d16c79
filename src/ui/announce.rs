//! What a screen reader says after each move.

use egui::accesskit::Live;
use egui::{Rect, Ui, Vec2};

use super::widgets::describe;
use crate::formats::grouped;
use crate::rules::{Game, Turn};
use crate::session::BoardEvent;

#[derive(Default)]
pub struct Announcer {
    words: String,
}

impl Announcer {
    /// Only the last move of a burst is worth saying, with whatever it led to.
    pub fn note(&mut self, events: &[BoardEvent], game: &Game) {
        let is_main =
            |event: &BoardEvent| matches!(event, BoardEvent::Moved(_) | BoardEvent::Blocked(_) | BoardEvent::Jumped);
        let Some(last) = events.iter().rposition(is_main) else { return };
        let sentences = events[last..].iter().map(|event| match event {
            BoardEvent::Moved(turn) => format!("{} Score {}.", turn_in_words(turn), grouped(game.score())),
            BoardEvent::Blocked(direction) => format!("Nothing can slide {direction}."),
            BoardEvent::Jumped => format!("{} board, score {}.", game.shape(), grouped(game.score())),
            BoardEvent::GoalReached => format!("You made {}!", game.shape().goal()),
            BoardEvent::GameOver => "No moves left.".to_owned(),
        });
        let words = sentences.collect::<Vec<_>>().join(" ");
        // Only a change is announced, so the same words twice must differ somehow.
        self.words = if words == self.words { words + " " } else { words };
    }

    pub fn show(&self, ui: &Ui) {
        let response = describe(ui, "announcement", Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0)), || {
            self.words.clone()
        });
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    }
}

fn turn_in_words(turn: &Turn) -> String {
    let shape = turn.after.shape();
    let at = |square| format!("at row {}, column {}", shape.row_of(square) + 1, shape.column_of(square) + 1);
    let merges: String =
        turn.merges().into_iter().map(|(square, tile)| format!(" Merged {tile} {}.", at(square))).collect();
    format!("Slid {}.{merges} New {} {}.", turn.direction, turn.spawn.tile(), at(turn.spawn.square()))
}
