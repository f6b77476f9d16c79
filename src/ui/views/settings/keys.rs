//! Every action with its keys, each a button that changes them.

use egui::{Align2, Ui};

use crate::ui::keys::{ACTIONS, Keymap};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::prompt::Prompt;
use crate::ui::theme::{CONTROL_HEIGHT, GAP, regular};
use crate::ui::widgets::{Button, button_row, fitted, heading, row};
use crate::ui::words::say;

pub fn show(ui: &mut Ui, page: Page) {
    heading(ui, &say!("keys-heading"));
    let sets =
        [(say!("keys-usual"), Keymap::default()), (say!("keys-hjkl"), Keymap::with_hjkl())].map(|(name, set)| {
            let overrides = set.overrides();
            (Button::new(name).primary(overrides == page.session.settings().keys), overrides)
        });
    let rect = row(ui, CONTROL_HEIGHT);
    if let Some(overrides) = button_row(ui, rect, sets) {
        page.edit_settings(|settings| settings.keys = overrides);
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    for entry in ACTIONS {
        let Some(name) = entry.name else { continue };
        let (label, keys) = ((entry.label)(), page.keys(entry.action));
        let keys = if keys.is_empty() { say!("rebind-no-key") } else { keys };
        let (left, right) = row(ui, 26.0).split_left_right_at_fraction(0.54);
        fitted(
            ui,
            left.with_max_x(left.right() - GAP),
            Align2::LEFT_CENTER,
            &label,
            regular(13.0),
            Palette::of(ui).text,
        );
        if Button::new(&keys).size(12.5).key(name).spoken(say!("keys-change", action = label, keys)).at(ui, right) {
            page.ask(Prompt::Rebind(entry.action, None));
        }
    }
}
