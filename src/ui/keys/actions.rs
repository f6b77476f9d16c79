//! The one table of actions. Keys, tooltips, the help's list and rebinding all come from it.

use egui::Key;
use rules::Direction;

use super::Shortcut;
use crate::session::Activity;
use crate::ui::words::{self, say};

/// What a key asks for. Each view gives it its own meaning, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Slide(Direction),
    NewGame,
    Restart,
    Undo,
    Redo,
    Hint,
    PlayOrPause,
    Step,
    Accept,
    Back,
    First,
    Last,
    PageUp,
    PageDown,
    /// A stage of a review, or a variation of an analysis.
    PreviousPart,
    NextPart,
    ZoomIn,
    ZoomOut,
    ToggleSound,
    FullScreen,
    Quit,
    Import,
    Open(Activity),
    Copy,
    Paste,
    NextControl,
    /// The last two write a tile while a board is edited. They have no row in the table.
    Digit(u8),
    Erase,
}

pub struct Entry {
    pub action: Action,
    /// What the settings file calls it. `None` if the system or egui decides its keys.
    pub name: Option<&'static str>,
    pub defaults: &'static [Shortcut],
    pub label: fn() -> String,
}

const fn key(key: Key) -> Shortcut {
    Shortcut::plain(key)
}

const fn command(key: Key) -> Shortcut {
    Shortcut { command: true, ..Shortcut::plain(key) }
}

const fn shifted(shortcut: Shortcut) -> Shortcut {
    Shortcut { shift: true, ..shortcut }
}

const fn place(shortcut: Shortcut) -> Shortcut {
    Shortcut { by_place: true, ..shortcut }
}

/// On macOS plain Cmd+M minimises a window.
const SOUND: Shortcut = Shortcut { shift: cfg!(target_os = "macos"), ..command(Key::M) };

/// On macOS F11 shows the desktop.
const FULL_SCREEN: Shortcut =
    if cfg!(target_os = "macos") { Shortcut { mac_control: true, ..command(Key::F) } } else { key(Key::F11) };

macro_rules! table {
    ($($action:expr, $name:expr, $defaults:expr, $label:expr;)*) => {
        &[$(Entry { action: $action, name: $name, defaults: &$defaults, label: || $label }),*]
    };
}

/// Digits slide, for the numeric keypad. The tabs' digits go by place, since a French layout types other signs there.
pub const ACTIONS: &[Entry] = {
    use Action::*;
    use Direction::{Down, Left, Right, Up};
    table! {
        Slide(Up), Some("up"), [key(Key::ArrowUp), place(key(Key::W)), key(Key::Num8)], slide(Up);
        Slide(Left), Some("left"), [key(Key::ArrowLeft), place(key(Key::A)), key(Key::Num4)], slide(Left);
        Slide(Down), Some("down"), [key(Key::ArrowDown), place(key(Key::S)), key(Key::Num2)], slide(Down);
        Slide(Right), Some("right"), [key(Key::ArrowRight), place(key(Key::D)), key(Key::Num6)], slide(Right);
        NewGame, Some("new-game"), [command(Key::N)], say!("action-new-game");
        Open(Activity::Choose), Some("choose"), [command(Key::G)], say!("choose-heading");
        Restart, Some("restart"), [key(Key::R)], say!("action-restart");
        Undo, Some("undo"), [command(Key::Z)], say!("action-undo");
        Redo, Some("redo"), [shifted(command(Key::Z)), command(Key::Y)], say!("action-redo");
        Hint, Some("hint"), [key(Key::H)], say!("action-hint");
        PlayOrPause, Some("play-or-pause"), [key(Key::P), key(Key::Space)], say!("action-play-or-pause");
        Step, Some("step"), [key(Key::Period)], say!("action-step");
        Accept, Some("accept"), [key(Key::Enter)], say!("action-accept");
        Back, Some("back"), [key(Key::Escape)], say!("action-back");
        First, Some("first"), [key(Key::Home)], say!("action-first");
        Last, Some("last"), [key(Key::End)], say!("action-last");
        PageUp, Some("page-up"), [key(Key::PageUp)], say!("action-page-up");
        PageDown, Some("page-down"), [key(Key::PageDown)], say!("action-page-down");
        PreviousPart, Some("previous-part"), [key(Key::B)], say!("action-previous-part");
        NextPart, Some("next-part"), [key(Key::N)], say!("action-next-part");
        ZoomIn, Some("zoom-in"), [key(Key::Plus), key(Key::Equals)], say!("action-zoom-in");
        ZoomOut, Some("zoom-out"), [key(Key::Minus)], say!("action-zoom-out");
        ToggleSound, Some("sound"), [SOUND], say!("action-sound");
        FullScreen, Some("full-screen"), [FULL_SCREEN], say!("action-full-screen");
        Import, Some("import"), [command(Key::O)], say!("action-import");
        Open(Activity::Play), Some("play"), [place(command(Key::Num1))], open(Activity::Play);
        Open(Activity::Records), Some("records"), [place(command(Key::Num2))], open(Activity::Records);
        Open(Activity::History), Some("history"), [place(command(Key::Num3))], open(Activity::History);
        Open(Activity::Analyse), Some("analyse"), [place(command(Key::Num4))], open(Activity::Analyse);
        Open(Activity::Learn), Some("learn"), [place(command(Key::Num5))], open(Activity::Learn);
        Open(Activity::Help), Some("help"), [key(Key::F1)], open(Activity::Help);
        Open(Activity::Settings), Some("settings"), [command(Key::Comma)], open(Activity::Settings);
        Quit, Some("quit"), [command(Key::Q)], say!("action-quit");
        Copy, None, [command(Key::C)], say!("action-copy");
        Paste, None, [command(Key::V)], say!("action-paste");
        NextControl, None, [key(Key::Tab)], say!("action-next-control");
    }
};

fn slide(direction: Direction) -> String {
    say!("slide", direction = words::direction(direction))
}

fn open(activity: Activity) -> String {
    say!("action-open", tab = words::tab(activity))
}

impl Action {
    pub fn label(self) -> String {
        ACTIONS.iter().filter(|entry| entry.action == self).map(|entry| (entry.label)()).collect()
    }

    /// Holding a key may repeat a step, but must not flicker a switch.
    pub const fn repeats(self) -> bool {
        matches!(self, Self::Slide(_) | Self::Undo | Self::Redo | Self::Step | Self::PageUp | Self::PageDown)
    }
}
