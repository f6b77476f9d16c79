//! Turns this frame's key presses into actions, all of them and in order.

mod actions;
mod keymap;
mod layout;
mod shortcut;

use std::sync::Arc;

pub use actions::{ACTIONS, Action};
use egui::{ColorImage, Context, Event, Key};
pub use keymap::Keymap;
pub use layout::Layout;
pub use shortcut::{Press, Shortcut};

pub enum Input {
    Action(Action),
    Pasted(String),
    PastedPicture(Arc<ColorImage>),
}

/// Walks the events, because egui's own queries turn five presses in one frame into one.
///
/// While a board `is_edited`, the digits write its tiles and don't slide.
pub fn read(ctx: &Context, keymap: &Keymap, is_edited: bool) -> Vec<Input> {
    let is_busy = ctx.text_edit_focused() || egui::Popup::is_any_open(ctx);
    let control_has_focus = ctx.memory(|memory| memory.focused().is_some());
    let input_of = |event: &Event| match *event {
        Event::Key { key: Key::Backspace | Key::Delete, pressed: true, .. } if is_edited && !is_busy => {
            Some(Input::Action(Action::Erase))
        }
        Event::Key { key, modifiers, .. } if is_edited && key.name().parse::<u8>().is_ok() && !modifiers.command => {
            None
        }
        Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
            let action = keymap.action(Press { key, place: physical_key.unwrap_or(key), modifiers })?;
            let is_for_control = control_has_focus && matches!(key, Key::Enter | Key::Space)
                || is_busy && !(action == Action::Quit && modifiers.command);
            ((action.repeats() || !repeat) && !is_for_control).then_some(Input::Action(action))
        }
        Event::PasteImage(ref picture) => Some(Input::PastedPicture(picture.clone())),
        _ if is_busy => None,
        Event::Text(ref text) if is_edited => text.parse().ok().map(|digit| Input::Action(Action::Digit(digit))),
        Event::Copy => Some(Input::Action(Action::Copy)),
        Event::Paste(ref text) => Some(Input::Pasted(text.clone())),
        _ => None,
    };
    ctx.input(|input| input.events.iter().filter_map(input_of).collect())
}
