//! What the Learn tab opens on: the next tile, what there is to do today, and the next challenges.

use egui::{Rect, Ui};

use super::{challenges, ladder, today};
use crate::session::{Activity, Command, LearnCommand, Shelf};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{Button, Cut, button_row, column, scrolling, side_by_side};
use crate::ui::words::say;

/// From this height on the tiles of the ladder are drawn larger.
const TALL_PAGE: f32 = 512.0;

pub fn show(ui: &mut Ui, rect: Rect, page: Page) {
    let mut rect = column(rect, if rect.width() > rect.height() { width::WIDE_PAGE } else { width::TEXT });
    let shelves = rect.take_bottom(height::CONTROL);
    scrolling(ui, "page", rect, |ui| {
        let (bottom, is_tall) = (ui.cursor().top() + rect.height(), rect.height() >= TALL_PAGE);
        ladder::show(ui, if is_tall { height::CARD } else { height::TALL }, page);
        ui.add_space(if is_tall { space::GAP } else { 0.0 });
        side_by_side(ui, |ui, half| match half {
            0 => today::show(ui, page),
            _ => challenges::next_few(ui, bottom - ui.cursor().top(), page),
        });
    });
    let shelves_to_open: [(_, Command); 3] = [
        (Button::new(say!("learn-lessons")), LearnCommand::Open(Shelf::Lessons).into()),
        (Button::new(say!("learn-endgames")), LearnCommand::Open(Shelf::Endgames).into()),
        (Button::new(say!("learn-help")).tip(page.keys(Action::Open(Activity::Help))), Command::Open(Activity::Help)),
    ];
    page.send_any(button_row(ui, shelves, shelves_to_open));
}
