//! Turns this frame's key presses into intents, all of them and in order.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::rules::Direction;
use crate::session::Activity;

pub const TABS: [Activity; 5] =
    [Activity::Play, Activity::Records, Activity::History, Activity::Analyse, Activity::Help];

pub const NEW_GAME: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::N);
pub const UNDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Z);
pub const REDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);
/// On macOS plain Cmd+M minimises a window.
pub const SOUND: KeyboardShortcut = KeyboardShortcut::new(
    if cfg!(target_os = "macos") { Modifiers::COMMAND.plus(Modifiers::SHIFT) } else { Modifiers::COMMAND },
    Key::M,
);
pub const IMPORT: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::O);

/// What a key asks for. Each view gives it its own meaning, or none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Direction(Direction),
    NewGame,
    Restart,
    Undo,
    Redo,
    Hint,
    PlayOrPause,
    Step,
    First,
    Last,
    Accept,
    Back,
    ToggleSound,
    Import,
    Show(Activity),
    Copy,
    Paste(String),
}

pub fn name_of(shortcut: KeyboardShortcut) -> String {
    shortcut.format(&egui::ModifierNames::NAMES, cfg!(target_os = "macos"))
}

/// Walks the events, because egui's own queries turn five presses in one frame into one.
pub fn intents(ctx: &Context) -> Vec<Intent> {
    if ctx.text_edit_focused() {
        return Vec::new();
    }
    let control_has_focus = ctx.memory(|memory| memory.focused().is_some());
    let intent = |event: &egui::Event| match *event {
        egui::Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
            let intent =
                if modifiers.command { shortcut(key, modifiers) } else { plain_key(key, physical_key, modifiers) }?;
            // Holding a key may repeat a step, but must not flicker a switch.
            let may_repeat = matches!(intent, Intent::Direction(_) | Intent::Undo | Intent::Redo | Intent::Step);
            let is_for_control = control_has_focus && matches!(key, Key::Enter | Key::Space);
            ((may_repeat || !repeat) && !is_for_control).then_some(intent)
        }
        egui::Event::Copy => Some(Intent::Copy),
        egui::Event::Paste(ref text) => Some(Intent::Paste(text.clone())),
        _ => None,
    };
    ctx.input(|input| input.events.iter().filter_map(intent).collect())
}

fn shortcut(key: Key, modifiers: Modifiers) -> Option<Intent> {
    // Windows reports AltGr as Ctrl and Alt.
    if modifiers.alt {
        return None;
    }
    Some(match key {
        Key::N => Intent::NewGame,
        Key::Z if modifiers.shift => Intent::Redo,
        Key::Z => Intent::Undo,
        Key::Y => Intent::Redo,
        Key::M => Intent::ToggleSound,
        Key::O => Intent::Import,
        Key::Comma => Intent::Show(Activity::Settings),
        _ => Intent::Show(
            TABS[[Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5].iter().position(|&digit| digit == key)?],
        ),
    })
}

fn plain_key(key: Key, physical_key: Option<Key>, modifiers: Modifiers) -> Option<Intent> {
    if modifiers.ctrl || modifiers.alt {
        return None;
    }
    Some(match (physical_key.unwrap_or(key), key) {
        (Key::W, _) | (_, Key::ArrowUp) => Intent::Direction(Direction::Up),
        (Key::D, _) | (_, Key::ArrowRight) => Intent::Direction(Direction::Right),
        (Key::S, _) | (_, Key::ArrowDown) => Intent::Direction(Direction::Down),
        (Key::A, _) | (_, Key::ArrowLeft) => Intent::Direction(Direction::Left),
        (_, Key::R) => Intent::Restart,
        (_, Key::H) => Intent::Hint,
        (_, Key::P | Key::Space) => Intent::PlayOrPause,
        (_, Key::Period) => Intent::Step,
        (_, Key::Home) => Intent::First,
        (_, Key::End) => Intent::Last,
        (_, Key::Enter) => Intent::Accept,
        (_, Key::Escape) => Intent::Back,
        (_, Key::F1) => Intent::Show(Activity::Help),
        _ => return None,
    })
}
