//! What surrounds every view: the tabs and the banners.

use egui::{Align2, CursorIcon, Frame, Margin, Rect, RichText, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::palette::{OCHRE, Palette};
use super::theme::{RADIUS, regular, semibold};
use super::views::View;
use super::widgets::{Button, fitted, focus_ring, row};
use crate::session::Session;

/// More would crowd out the board.
const MOST_NOTICES: usize = 2;

/// Returns the tab that was clicked.
pub fn tabs(ui: &mut Ui, current: View) -> Option<View> {
    let palette = Palette::of(ui);
    let bar = row(ui, 30.0);
    let font = semibold(if bar.width() < 380.0 { 12.5 } else { 14.0 });
    let views: Vec<_> = View::TABS.into_iter().chain([View::Settings]).collect();
    let width = |view: View| ui.painter().layout_no_wrap(view.title().to_owned(), font.clone(), palette.text).size().x;
    let spacing = ((bar.width() - views.iter().map(|&view| width(view)).sum::<f32>()) / 5.0).min(24.0);

    let mut clicked = None;
    let mut left = bar.left();
    for view in views {
        if view == View::Settings {
            left = bar.right() - width(view);
        }
        let text_rect = Rect::from_min_size(pos2(left, bar.top()), vec2(width(view) + 0.5, bar.height()));
        let rect = text_rect.expand2(vec2(spacing / 2.0, 0.0));
        left += width(view) + spacing;
        let chosen = view == current.tab();
        let response = ui
            .interact(rect, ui.scope_id().with(view.title()), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(Role::Tab, true, view.title()));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(chosen));
        fitted(
            ui,
            text_rect,
            Align2::LEFT_CENTER,
            view.title(),
            font.clone(),
            if chosen || response.hovered() { palette.text } else { palette.quiet },
        );
        if chosen {
            ui.painter().rect_filled(text_rect.with_min_y(bar.bottom() - 3.0), 1.5, palette.accent);
        }
        focus_ring(ui, &response, rect);
        clicked = clicked.or(response.clicked().then_some(view));
    }
    clicked
}

pub fn banners(ui: &mut Ui, session: &mut Session) {
    for warning in session.save_warnings().iter().take(MOST_NOTICES) {
        banner(ui, warning, true, false);
    }
    // The newest are shown first; older ones appear as those are dismissed.
    session.notices.dedup();
    for index in (0..session.notices.len()).rev().take(MOST_NOTICES) {
        let notice = &session.notices[index];
        if ui.push_id(("notice", index), |ui| banner(ui, &notice.text, notice.is_warning, true)).inner {
            session.notices.remove(index);
        }
    }
}

/// Returns whether it was dismissed.
fn banner(ui: &mut Ui, text: &str, is_warning: bool, dismissible: bool) -> bool {
    let palette = Palette::of(ui);
    let colour = if is_warning { OCHRE } else { palette.accent };
    let margin = Margin { left: 10, right: if dismissible { 34 } else { 10 }, top: 7, bottom: 7 };
    let frame = Frame::new()
        .fill(colour.gamma_multiply(0.14))
        .stroke(Stroke::new(1.0, colour))
        .corner_radius(RADIUS)
        .inner_margin(margin);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        let label = ui.label(RichText::new(text).font(regular(12.5)));
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
    });
    let corner = Rect::from_center_size(shown.response.rect.right_center() - vec2(17.0, 0.0), vec2(26.0, 26.0));
    dismissible && Button::new("×").spoken("Dismiss").size(16.0).bare().at(ui, corner)
}
