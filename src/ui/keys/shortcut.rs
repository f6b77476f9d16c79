//! A key with its modifiers: how it is matched, stored and shown.

use egui::{Key, Modifiers};

use crate::ui::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub key: Key,
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
    /// The Control key of macOS, beside Cmd.
    pub mac_control: bool,
    pub alt: bool,
    pub shift: bool,
    /// The key that is where an American keyboard has this one, whatever is printed on it.
    pub by_place: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    pub place: Key,
    pub modifiers: Modifiers,
}

impl From<Press> for Shortcut {
    fn from(Press { key, modifiers: Modifiers { command, mac_cmd, ctrl, alt, shift }, .. }: Press) -> Self {
        Self { key, command, mac_control: mac_cmd && ctrl, alt, shift, by_place: false }
    }
}

impl Shortcut {
    pub const fn plain(key: Key) -> Self {
        Self { key, command: false, mac_control: false, alt: false, shift: false, by_place: false }
    }

    /// An extra Shift is ignored, since some layouts need it to type digits and the full stop.
    pub fn matches(self, Press { key, place, modifiers }: Press) -> bool {
        self.key == if self.by_place { place } else { key }
            && (self.command, self.alt) == (modifiers.command, modifiers.alt)
            && self.mac_control == (modifiers.mac_cmd && modifiers.ctrl)
            && (modifiers.shift || !self.shift)
            && (modifiers.command || !modifiers.ctrl)
    }

    pub fn is_exactly(self, press: Press) -> bool {
        self.matches(press) && self.shift == press.modifiers.shift
    }

    /// As the settings hold it, such as `Command+Shift+Z` or `Place+W`.
    pub fn name(self) -> String {
        let flags = [
            (self.mac_control, "Control+"),
            (self.command, "Command+"),
            (self.alt, "Alt+"),
            (self.shift, "Shift+"),
            (self.by_place, "Place+"),
        ];
        flags.into_iter().filter_map(|(is_set, name)| is_set.then_some(name)).chain([self.key.name()]).collect()
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let mut parts = name.rsplit('+');
        let plain = Self::plain(Key::from_name(parts.next()?)?);
        parts.try_fold(plain, |shortcut, flag| match flag {
            "Command" => Some(Self { command: true, ..shortcut }),
            "Control" => Some(Self { mac_control: true, ..shortcut }),
            "Alt" => Some(Self { alt: true, ..shortcut }),
            "Shift" => Some(Self { shift: true, ..shortcut }),
            "Place" => Some(Self { by_place: true, ..shortcut }),
            _ => None,
        })
    }

    pub fn label(self) -> String {
        let key = match self.key {
            Key::ArrowUp => "↑".to_owned(),
            Key::ArrowRight => "→".to_owned(),
            Key::ArrowDown => "↓".to_owned(),
            Key::ArrowLeft => "←".to_owned(),
            Key::Space => say!("key-space"),
            Key::Enter => say!("key-enter"),
            Key::Escape => say!("key-escape"),
            Key::Home => say!("key-home"),
            Key::End => say!("key-end"),
            Key::PageUp => say!("key-page-up"),
            Key::PageDown => say!("key-page-down"),
            Key::Period if !self.command => say!("key-full-stop"),
            key => key.symbol_or_name().to_owned(),
        };
        let command = if cfg!(target_os = "macos") { "Cmd".to_owned() } else { say!("key-control") };
        let parts = [
            (self.mac_control, say!("key-control")),
            (self.command, command),
            (self.alt, say!("key-alt")),
            (self.shift, say!("key-shift")),
            (true, key),
        ];
        parts.into_iter().filter_map(|(is_held, name)| is_held.then_some(name)).collect::<Vec<_>>().join("+")
    }
}
