//! How far a review has got.

use egui::Ui;

use crate::session::{Assist, GameReview, Replay, ReplayCommand};
use crate::ui::page::Page;
use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{Button, Cut, Text, note, progress_bar, row};
use crate::ui::words::{self, say};

/// Whether moves are left to judge, and nothing is judging them.
pub fn can_start(review: Option<&GameReview>) -> bool {
    review.is_none_or(|review| !review.is_running() && !review.has_every_move())
}

pub fn show(ui: &mut Ui, replay: &Replay, review: Option<&GameReview>, page: Page) {
    let (judged, moves) = (review.map_or(0, |review| review.judged().judgements().len()), replay.saved().game.moves());
    if !page.session.may(Assist::Review) {
        note(ui, &say!("review-not-allowed"));
    } else if can_start(review) && moves > 0 {
        let rect = row(ui, height::CONTROL);
        if Button::new(if judged == 0 { say!("review-game") } else { say!("review-rest") }).primary(true).at(ui, rect) {
            page.send(ReplayCommand::StartReview);
        }
    } else if let Some(review) = review.filter(|review| review.findings().is_none()) {
        let (text, share) = match review.stages().iter().find_map(|row| row.solving) {
            Some(share) => (say!("solver-reviewing", share = words::whole_percent(share)), share),
            None => (say!("review-progress", judged, moves), judged as f32 / moves.max(1) as f32),
        };
        if is_cancelled(ui, &text, share) {
            page.send(ReplayCommand::CancelReview);
        }
    }
}

/// A line of progress with a button that cancels.
fn is_cancelled(ui: &mut Ui, text: &str, share: f32) -> bool {
    let mut status = row(ui, height::CONTROL);
    let cancel = status.take_right(width::BUTTON);
    progress_bar(ui, status.cut_bottom(space::GAP), share);
    Text::small(text).quiet().spoken("progress").at(ui, status);
    Button::new(say!("cancel")).at(ui, cancel)
}
