//! The choice of language, each named in itself.

use egui::Ui;

use crate::ui::language::{self, LANGUAGES, Language};
use crate::ui::page::{Page, Request};
use crate::ui::tokens::{height, text};
use crate::ui::widgets::{Button, grid, note};
use crate::ui::words::say;

pub fn show(ui: &mut Ui, page: Page) {
    let current = (!language::follows_system()).then(|| language::spoken().code);
    let choices: Vec<Option<&Language>> = [None].into_iter().chain(LANGUAGES.iter().map(Some)).collect();
    for (choice, rect) in choices.iter().zip(grid(ui, choices.len(), 3, height::COMPACT)) {
        let code = choice.map(|language| language.code);
        let name = choice.map_or_else(|| say!("language-system"), |language| language.name.to_owned());
        if Button::new(name).key(code.unwrap_or("system")).size(text::SMALL).primary(code == current).at(ui, rect) {
            page.request(Request::Speak(code));
        }
    }
    if language::spoken().code != Language::english().code {
        note(ui, &say!("language-machine-made"));
    }
}
