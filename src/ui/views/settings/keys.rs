//! Every action with its keys, each a button that changes them.

use egui::Ui;

use crate::ui::keys::{ACTIONS, Keymap};
use crate::ui::page::Page;
use crate::ui::prompt::Prompt;
use crate::ui::tokens::{height, space, text};
use crate::ui::widgets::{Button, Cut, Text, buttons, row};
use crate::ui::words::say;

pub fn show(ui: &mut Ui, page: Page) {
    let sets =
        [(say!("keys-usual"), Keymap::default()), (say!("keys-hjkl"), Keymap::with_hjkl())].map(|(name, set)| {
            let overrides = set.overrides();
            (Button::new(name).primary(overrides == page.session.settings().keys), overrides)
        });
    if let Some(overrides) = buttons(ui, sets) {
        page.edit_settings(|settings| settings.keys = overrides);
    }
    ui.spacing_mut().item_spacing.y = space::TIGHT;
    for entry in ACTIONS {
        let Some(name) = entry.name else { continue };
        let (label, keys) = ((entry.label)(), page.keys(entry.action));
        let keys = if keys.is_empty() { say!("rebind-no-key") } else { keys };
        let mut left = row(ui, height::TALL - space::TIGHT);
        let right = left.take_right(left.width() * 0.42);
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
