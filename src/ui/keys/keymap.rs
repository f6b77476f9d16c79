//! Which keys each action has.

use super::{ACTIONS, Action, Press, Shortcut};

pub struct Keymap {
    bindings: Vec<(Action, Shortcut)>,
}

impl Default for Keymap {
    fn default() -> Self {
        let bindings = ACTIONS.iter().flat_map(|entry| entry.defaults.iter().map(|&shortcut| (entry.action, shortcut)));
        Self { bindings: bindings.collect() }
    }
}

impl Keymap {
    pub fn shortcuts(&self, action: Action) -> impl Iterator<Item = Shortcut> {
        self.bindings.iter().filter(move |(bound, _)| *bound == action).map(|&(_, shortcut)| shortcut)
    }

    /// All of an action's keys, for a tooltip or a list.
    pub fn label(&self, action: Action) -> String {
        self.shortcuts(action).map(Shortcut::label).collect::<Vec<_>>().join(", ")
    }

    /// Of several that match, the one that asks for Shift wins, and then the one that goes by place.
    pub fn action(&self, press: Press) -> Option<Action> {
        let matching = self.bindings.iter().filter(|(_, shortcut)| shortcut.matches(press));
        matching.max_by_key(|(_, shortcut)| (shortcut.shift, shortcut.by_place)).map(|&(action, _)| action)
    }
}

#[cfg(test)]
mod tests {
    use egui::{Key, Modifiers};

    use super::*;
    use crate::rules::Direction;
    use crate::session::Activity;

    #[test]
    fn every_default_key_gives_its_own_action() {
        let keymap = Keymap::default();
        for &(action, Shortcut { key, command, alt, shift, .. }) in &keymap.bindings {
            let modifiers = Modifiers { command, alt, shift, ..Modifiers::NONE };
            assert_eq!(keymap.action(Press { key, place: key, modifiers }), Some(action));
        }
    }

    #[test]
    fn digits_work_on_the_keypad_and_on_a_french_layout() {
        let action = |key, place, modifiers| Keymap::default().action(Press { key, place, modifiers });
        assert_eq!(action(Key::Num8, Key::Num8, Modifiers::NONE), Some(Action::Slide(Direction::Up)));
        assert_eq!(action(Key::Quote, Key::Num4, Modifiers::COMMAND), Some(Action::Open(Activity::Analyse)));
        // Windows reports AltGr as Ctrl and Alt.
        assert_eq!(action(Key::OpenCurlyBracket, Key::Num4, Modifiers::COMMAND | Modifiers::ALT), None);
    }
}
