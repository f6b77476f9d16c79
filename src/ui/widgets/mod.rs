//! The controls and pieces of layout that all views share.

mod button;
mod cut;
mod layout;
mod menu;
mod scroll;
mod slider;
mod text;

pub use button::{
    Button, CARET_WIDTH, ELLIPSIS, button_row, buttons, caret, fold, link_card, option_card, segmented, switch,
};
pub use cut::{Cut, lines, square_at};
use egui::{CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
pub use layout::{
    BoardLayout, beside_picture, board_with_panel, card, card_at, column, columns, grid, inside, is_wide, row,
    side_by_side, side_by_side_in, split,
};
pub use menu::{menu, popup};
pub use scroll::{Scroll, scrolling};
pub use slider::{progress_bar, slider};
pub use text::{
    Text, alert, announce, body, describe, fits, fitted, heading, make_live, note, problem, section, stat,
    stat_with_gain, text_field, text_width,
};

use super::palette::Palette;
use super::tokens::{radius, stroke};

/// Makes something that was painted a control for the mouse, the keyboard and screen readers. Call it after painting.
pub fn clickable(ui: &Ui, rect: Rect, id: egui::Id, info: impl Fn() -> WidgetInfo) -> Response {
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(info);
    focus_ring(ui, &response, rect);
    response
}

/// Shows where the keyboard is, and brings that control into view.
pub fn focus_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            rect,
            radius::CONTROL,
            Stroke::new(stroke::THICK, Palette::of(ui).text),
            StrokeKind::Inside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
