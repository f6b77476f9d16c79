//! Asking for the name of a position that is to be kept.

use egui::text::{CCursor, CCursorRange};
use egui::{Id, TextEdit, Ui};
use store::LONGEST_KEPT_NAME;

use super::modal::{answer_buttons, is_entered};
use crate::ui::page::Page;
use crate::ui::widgets::{problem, text_field};
use crate::ui::words::say;

pub fn ask_for_name(ui: &mut Ui, name: &mut String, page: Page) -> Option<bool> {
    let field = text_field(ui, &say!("keep-name"), name, &say!("keep-name"));
    if !field.has_focus() {
        select_all(ui, field.id, name);
    }
    let (entered, fits) = (is_entered(ui, &field), (1..=LONGEST_KEPT_NAME).contains(&name.trim().chars().count()));
    if !fits {
        problem(ui, &say!("keep-name-length", most = LONGEST_KEPT_NAME), false);
    }
    let action =
        if page.session.play().learning().kept.named(name).is_some() { say!("replace") } else { say!("path-save") };
    answer_buttons(ui, &action).or(entered.then_some(true)).filter(|&is_yes| fits || !is_yes)
}

/// Selects the suggested name, so that typing replaces it.
fn select_all(ui: &Ui, field: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), field);
}
