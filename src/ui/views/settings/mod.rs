//! The settings: the board, look and sound, keys, and backups.

mod keys;
mod language;

use egui::{Rect, Ui};
use store::{AnimationSpeed, Settings, Theme};

use super::choose::ChooseView;
use crate::ui::page::Page;
use crate::ui::prompt::FileAction;
use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{
    Button, Cut, Text, buttons, card, heading, note, row, scrolling, segmented, side_by_side_in, slider, switch,
};
use crate::ui::words::say;

pub fn show(ui: &mut Ui, rect: Rect, chooser: &mut ChooseView, page: Page) {
    scrolling(ui, "page", rect, |ui| {
        let weights = if ui.available_width() >= width::THREE_COLUMNS { [1.0, 2.0] } else { [1.0; 2] };
        side_by_side_in(ui, weights, |ui, half| match half {
            0 => {
                card(ui, "board", |ui| chooser.show_boards(ui, page));
                card(ui, "preferences", |ui| page.edit_settings(|all| preferences(ui, all, page.no_sound_device)));
                card(ui, "language", |ui| language::show(ui, page));
                card(ui, "data", |ui| data(ui, page));
            }
            _ => card(ui, "keys", |ui| keys::show(ui, rect.shrink(space::PAD).height(), page)),
        });
    });
}

/// A row with a label on its left; returns the rest of it.
fn labelled(ui: &mut Ui, label: &str) -> Rect {
    let mut line = row(ui, height::COMPACT);
    Text::body(label).at(ui, line.cut_left(width::LABEL));
    line
}

fn choice<T: Copy + PartialEq, const N: usize>(ui: &mut Ui, label: &str, chosen: &mut T, options: [(T, String); N]) {
    let rect = labelled(ui, label);
    segmented(ui, rect, label, chosen, options);
}

fn preferences(ui: &mut Ui, settings: &mut Settings, no_sound_device: bool) {
    heading(ui, &say!("settings-heading"));
    switch(ui, &say!("settings-undo"), &mut settings.undo);
    switch(ui, &say!("coach-setting"), &mut settings.live_coach);
    note(ui, &say!("coach-setting-text"));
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
    switch(ui, &say!("settings-sound"), &mut settings.sound);
    let rect = labelled(ui, &say!("settings-volume"));
    if let Some(volume) = slider(ui, rect, &say!("settings-volume"), settings.volume.min(100).into(), 100, 5) {
        settings.volume = volume as u8;
    }
    if no_sound_device {
        note(ui, &say!("settings-no-device"));
    }
}

fn data(ui: &mut Ui, page: Page) {
    heading(ui, &say!("data-heading"));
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
