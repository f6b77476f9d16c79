//! The settings. They open on the board, undo, sound and the tiles, and fold the rest away.

mod keys;
mod language;
mod tiles;

use egui::{Rect, Ui};
use store::{AnimationSpeed, Settings, Theme};

use super::choose::ChooseView;
use crate::ui::page::Page;
use crate::ui::prompt::FileAction;
use crate::ui::tokens::{height, width};
use crate::ui::widgets::{
    Button, Cut, Text, buttons, card, column, fold, note, row, scrolling, segmented, side_by_side, slider, switch,
};
use crate::ui::words::say;

/// The height of the left column without its two rows of boards.
const FIXED_HEIGHT: f32 = 300.0;

/// Which folds are open.
#[derive(Default)]
pub struct SettingsView {
    language: bool,
    keys: bool,
    data: bool,
}

impl SettingsView {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, chooser: &mut ChooseView, page: Page) {
        scrolling(ui, "page", column(rect, width::WIDE_PAGE), |ui| {
            let is_large = rect.width() >= width::PAGE && rect.height() >= 2.0 * height::SMALL_PLOT + FIXED_HEIGHT;
            side_by_side(ui, |ui, half| {
                if half == 0 {
                    card(ui, "board", |ui| {
                        chooser.show_boards(ui, is_large.then_some((rect.height() - FIXED_HEIGHT) / 2.0), page)
                    });
                    return card(ui, "play", |ui| page.edit_settings(|all| switches(ui, all, page.no_sound_device)));
                }
                card(ui, "look", |ui| page.edit_settings(|all| look(ui, all, is_large)));
                fold(ui, &say!("language-heading"), &mut self.language, |ui| {
                    card(ui, "language", |ui| language::show(ui, page))
                });
                fold(ui, &say!("keys-heading"), &mut self.keys, |ui| card(ui, "keys", |ui| keys::show(ui, page)));
                fold(ui, &say!("data-heading"), &mut self.data, |ui| card(ui, "data", |ui| data(ui, page)));
            });
        });
    }
}

/// A row with a label on its left, or above it where room is short. Returns the rest of it.
fn labelled(ui: &mut Ui, label: &str) -> Rect {
    if ui.available_width() < width::NARROW_VIEW {
        let above = row(ui, height::LINE);
        Text::body(label).at(ui, above);
        return row(ui, height::COMPACT);
    }
    let mut line = row(ui, height::COMPACT);
    Text::body(label).at(ui, line.cut_left(width::BUTTON));
    line
}

fn choice<T: Copy + PartialEq, const N: usize>(ui: &mut Ui, label: &str, chosen: &mut T, options: [(T, String); N]) {
    let rect = labelled(ui, label);
    segmented(ui, rect, label, chosen, options);
}

fn switches(ui: &mut Ui, settings: &mut Settings, no_sound_device: bool) {
    switch(ui, &say!("settings-undo"), &mut settings.undo);
    switch(ui, &say!("settings-sound"), &mut settings.sound);
    if settings.sound {
        let rect = labelled(ui, &say!("settings-volume"));
        if let Some(volume) = slider(ui, rect, &say!("settings-volume"), settings.volume.min(100).into(), 100, 5) {
            settings.volume = volume as u8;
        }
    }
    if no_sound_device {
        note(ui, &say!("settings-no-device"));
    }
    switch(ui, &say!("coach-setting"), &mut settings.live_coach);
    if settings.live_coach {
        note(ui, &say!("coach-setting-text"));
    }
}

fn look(ui: &mut Ui, settings: &mut Settings, is_large: bool) {
    tiles::show(ui, &mut settings.tiles, if is_large { 4 } else { 1 });
    let themes =
        [(Theme::System, say!("theme-system")), (Theme::Light, say!("theme-light")), (Theme::Dark, say!("theme-dark"))];
    choice(ui, &say!("settings-theme"), &mut settings.theme, themes);
    let speeds = [
        (AnimationSpeed::Off, say!("animation-off")),
        (AnimationSpeed::Fast, say!("animation-fast")),
        (AnimationSpeed::Normal, say!("animation-normal")),
        (AnimationSpeed::Slow, say!("animation-slow")),
    ];
    choice(ui, &say!("settings-animation"), &mut settings.animation, speeds);
}

fn data(ui: &mut Ui, page: Page) {
    note(ui, &say!("data-text", folder = page.session.library().folders().data.as_path()));
    let is_owner = !page.session.play().is_guest();
    let choices = [
        (Button::new(say!("data-back-up")).enabled(is_owner), FileAction::BackUp),
        (Button::new(say!("data-restore")).enabled(is_owner), FileAction::Restore),
    ];
    if let Some(action) = buttons(ui, choices) {
        page.choose_file(action);
    }
}
