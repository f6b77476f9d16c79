//! A button that opens a list to choose from.

use egui::{Popup, PopupCloseBehavior, Rect, Ui};

use super::{Button, grid, segmented};
use crate::ui::tokens::{height, space, width};
use crate::ui::words::say;

/// `button` shows the present choice. A long list is set in several columns.
pub fn menu<T: Copy + PartialEq>(
    ui: &Ui,
    rect: Rect,
    button: Button,
    name: &str,
    choice: &mut T,
    options: &[(T, String)],
) {
    let shown = options.iter().find(|(value, _)| value == choice).map_or("", |(_, text)| text);
    let (button, columns) = (button.spoken(say!("menu", name, value = shown)), options.len().div_ceil(6).max(1));
    popup(ui, rect, button, (width::LABEL * columns as f32).max(width::MENU), |ui| {
        let mut has_chosen = false;
        for (option, cell) in options.iter().zip(grid(ui, options.len(), columns, height::COMPACT)) {
            let mut chosen = Some(*choice).filter(|chosen| *chosen == option.0);
            if segmented(ui, cell, name, &mut chosen, [(Some(option.0), &option.1)]) {
                (*choice, has_chosen) = (option.0, true);
            }
        }
        has_chosen
    });
}

/// A button that drops down any contents. It closes when `contents` returns true.
pub fn popup(ui: &Ui, rect: Rect, button: Button, least_width: f32, contents: impl FnOnce(&mut Ui) -> bool) {
    let response = button.opens_menu().show(ui, rect);
    let popup = Popup::from_toggle_button_response(&response).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let id = popup.get_id();
    popup.gap(space::TIGHT).show(|ui| {
        ui.set_width(rect.width().max(least_width));
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        if contents(ui) {
            Popup::close_id(ui.ctx(), id);
        }
    });
}
