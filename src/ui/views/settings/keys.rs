//! Every action with its keys, each a button that changes them.

use egui::Ui;

use crate::ui::keys::{ACTIONS, Entry, Keymap};
use crate::ui::page::Page;
use crate::ui::prompt::Prompt;
use crate::ui::tokens::{height, space, text};
use crate::ui::widgets::{Button, Cut, Text, buttons, heading, is_wide, row, side_by_side};
use crate::ui::words::say;

/// In two columns, its rows spread to fill `height`.
pub fn show(ui: &mut Ui, height: f32, page: Page) {
    heading(ui, &say!("keys-heading"));
    let sets =
        [(say!("keys-usual"), Keymap::default()), (say!("keys-hjkl"), Keymap::with_hjkl())].map(|(name, set)| {
            let overrides = set.overrides();
            (Button::new(name).primary(overrides == page.session.settings().keys), overrides)
        });
    if let Some(overrides) = buttons(ui, sets) {
        page.edit_settings(|settings| settings.keys = overrides);
    }
    let entries: Vec<_> = ACTIONS.iter().filter(|entry| entry.name.is_some()).collect();
    let (first, second) = entries.split_at(entries.len().div_ceil(2));
    let pitch = if is_wide(ui) { (height - height::TWO_CONTROLS - space::TIGHT) / first.len() as f32 } else { 0.0 };
    let pitch = pitch.clamp(height::COMPACT, height::PICTURE);
    side_by_side(ui, |ui, half| list(ui, [first, second][half], pitch, page));
}

fn list(ui: &mut Ui, entries: &[&Entry], pitch: f32, page: Page) {
    let height = (pitch - space::TIGHT).min(height::CONTROL);
    ui.spacing_mut().item_spacing.y = pitch - height;
    for entry in entries {
        let Some(name) = entry.name else { continue };
        let (label, keys) = ((entry.label)(), page.keys(entry.action));
        let keys = if keys.is_empty() { say!("rebind-no-key") } else { keys };
        let mut left = row(ui, height);
        let right = left.take_right(left.width() * 0.46);
        Text::small(&label).at(ui, left);
        if Button::new(&keys)
            .size(text::SMALL)
            .key(name)
            .spoken(say!("keys-change", action = label, keys))
            .at(ui, right)
        {
            page.ask(Prompt::Rebind(entry.action, None));
        }
    }
}
