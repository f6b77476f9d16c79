//! Which keys each action has: the table's, unless the player has changed them.

use std::collections::BTreeMap;

use egui::Key;
use rules::Direction;

use super::{ACTIONS, Action, Layout, Press, Shortcut};

/// The settings' form of a keymap: the keys of each action that differs from the table, all by name.
pub type Overrides = BTreeMap<String, Vec<String>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Keymap {
    bindings: Vec<(Action, Shortcut)>,
    layout: Layout,
}

impl Default for Keymap {
    fn default() -> Self {
        let bindings = ACTIONS.iter().flat_map(|entry| entry.defaults.iter().map(|&shortcut| (entry.action, shortcut)));
        Self { bindings: bindings.collect(), layout: Layout::default() }
    }
}

impl Keymap {
    /// A key that is named twice goes to the later action, and a name that we don't know is passed over.
    pub fn new(overrides: &Overrides) -> Self {
        let mut keymap = Self::default();
        for entry in ACTIONS {
            if let Some(names) = entry.name.and_then(|name| overrides.get(name)) {
                keymap.clear(entry.action);
                for key in names.iter().filter_map(|name| Shortcut::from_name(name)) {
                    keymap.add(entry.action, key);
                }
            }
        }
        keymap
    }

    pub fn on(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// The usual keys, and H, J, K and L as in vi.
    pub fn with_hjkl() -> Self {
        use Direction::{Down, Left, Right, Up};
        let mut keymap = Self::default();
        for (key, direction) in [(Key::H, Left), (Key::J, Down), (Key::K, Up), (Key::L, Right)] {
            keymap.add(Action::Slide(direction), Shortcut::plain(key));
        }
        keymap.add(Action::Hint, Shortcut::plain(Key::I));
        keymap
    }

    pub fn overrides(&self) -> Overrides {
        let changed = ACTIONS.iter().filter(|entry| !self.shortcuts(entry.action).eq(entry.defaults.iter().copied()));
        changed
            .filter_map(|entry| {
                Some((entry.name?.to_owned(), self.shortcuts(entry.action).map(Shortcut::name).collect()))
            })
            .collect()
    }

    pub fn shortcuts(&self, action: Action) -> impl Iterator<Item = Shortcut> {
        self.bindings.iter().filter(move |(bound, _)| *bound == action).map(|&(_, shortcut)| shortcut)
    }

    /// All of an action's keys, for a tooltip or a list.
    pub fn label(&self, action: Action) -> String {
        let label = |shortcut| self.printed(self.usable(shortcut)).label();
        self.shortcuts(action).map(label).collect::<Vec<_>>().join(", ")
    }

    /// Names a shortcut that goes by place after what is printed on that key of the player's keyboard.
    fn printed(&self, shortcut: Shortcut) -> Shortcut {
        let key = if shortcut.by_place { self.layout.key_at(shortcut.key) } else { shortcut.key };
        Shortcut { key, by_place: false, ..shortcut }
    }

    /// Adds Shift to a letter whose key is taken by place. On Colemak, R is in the place of S, so Restart is Shift+R.
    fn usable(&self, shortcut: Shortcut) -> Shortcut {
        let is_taken = self.bindings.iter().any(|&(_, other)| other.by_place && self.printed(other) == shortcut);
        Shortcut { shift: shortcut.shift || is_taken, ..shortcut }
    }

    fn usable_bindings(&self) -> impl Iterator<Item = (Action, Shortcut)> {
        self.bindings.iter().map(|&(action, shortcut)| (action, self.usable(shortcut)))
    }

    /// Of several that match, the one that asks for Shift wins, and then the one that goes by place.
    pub fn action(&self, press: Press) -> Option<Action> {
        let matching = self.usable_bindings().filter(|(_, shortcut)| shortcut.matches(press));
        matching.max_by_key(|(_, shortcut)| (shortcut.shift, shortcut.by_place)).map(|(action, _)| action)
    }

    /// The action that would lose this key if another took it.
    pub fn holder(&self, press: Press) -> Option<Action> {
        self.usable_bindings().find(|(_, shortcut)| shortcut.is_exactly(press)).map(|(action, _)| action)
    }

    /// Gives an action one more key, which it takes from any other.
    pub fn bind(&mut self, action: Action, press: Press) {
        let before = self.clone();
        self.bindings.retain(|&(_, shortcut)| !before.usable(shortcut).is_exactly(press));
        self.add(action, press.into());
    }

    pub fn clear(&mut self, action: Action) {
        self.bindings.retain(|(bound, _)| *bound != action);
    }

    pub fn reset(&mut self, action: Action) {
        self.clear(action);
        Self::default().shortcuts(action).for_each(|shortcut| self.add(action, shortcut));
    }

    /// Gives `action` the shortcut, and takes it from any other action.
    fn add(&mut self, action: Action, shortcut: Shortcut) {
        self.bindings.retain(|&(_, other)| other != shortcut);
        self.bindings.push((action, shortcut));
    }
}

#[cfg(test)]
mod tests {
    use egui::Modifiers;
    use proptest::prelude::*;
    use rules::testing::seeded;

    use super::*;
    use crate::session::Activity;

    fn plain(key: Key, place: Key) -> Press {
        Press { key, place, modifiers: Modifiers::NONE }
    }

    #[test]
    fn every_key_of_the_ready_sets_gives_its_own_action() {
        for keymap in [Keymap::default(), Keymap::new(&Keymap::with_hjkl().overrides())] {
            for &(action, Shortcut { key, command, mac_control, alt, shift, .. }) in &keymap.bindings {
                let modifiers = Modifiers { command, mac_cmd: mac_control, ctrl: mac_control, alt, shift };
                assert_eq!(keymap.action(Press { key, place: key, modifiers }), Some(action));
            }
        }
        assert_eq!(Keymap::with_hjkl().label(Action::Hint), "I");
    }

    #[test]
    fn on_any_layout_each_key_that_is_listed_gives_its_action() {
        use Key::{A, Comma, D, E, H, O, Q, R, S, W, Z};
        let [french, colemak, workman, dvorak] = [[Z, Q, S, D], [W, A, R, S], [D, A, S, H], [Comma, A, O, E]];
        for keys in [french, colemak, workman, dvorak] {
            for keymap in [Keymap::default(), Keymap::with_hjkl()].map(|keymap| keymap.on(Layout(keys))) {
                for (action, shortcut) in keymap.usable_bindings().filter(|(_, shortcut)| !shortcut.mac_control) {
                    let Shortcut { key, command, shift, .. } = keymap.printed(shortcut);
                    let elsewhere = if [W, A, S, D].contains(&key) { Key::F35 } else { key };
                    let place = keys.iter().position(|&at| at == key).map_or(elsewhere, |index| [W, A, S, D][index]);
                    let press = Press { key, place, modifiers: Modifiers { command, shift, ..Modifiers::NONE } };
                    assert_eq!(keymap.action(press), Some(action), "{keys:?} {shortcut:?}");
                }
            }
        }
        let label = |keys, action| Keymap::default().on(Layout(keys)).label(action);
        assert_eq!(label(french, Action::Slide(Direction::Up)), "↑, Z, 8");
        assert_eq!([label(colemak, Action::Restart), label(workman, Action::Hint)], ["Shift+R", "Shift+H"]);
        assert_eq!([label(colemak, Action::Hint), label(workman, Action::Restart)], ["H", "R"]);
    }

    #[test]
    fn the_control_key_of_macos_makes_another_shortcut() {
        let with = |modifiers| Press { modifiers, ..plain(Key::G, Key::G) };
        let cmd = Modifiers::MAC_CMD | Modifiers::COMMAND;
        let mut keymap = Keymap::default();
        keymap.bind(Action::FullScreen, with(cmd | Modifiers::CTRL));
        let keymap = Keymap::new(&keymap.overrides());
        assert_eq!(keymap.action(with(cmd | Modifiers::CTRL)), Some(Action::FullScreen));
        assert_eq!(keymap.action(with(cmd)), Some(Action::Open(Activity::Choose)));
    }

    #[test]
    fn digits_work_on_the_keypad_and_on_a_french_layout() {
        let action = |key, place, modifiers| Keymap::default().action(Press { key, place, modifiers });
        assert_eq!(action(Key::Num8, Key::Num8, Modifiers::NONE), Some(Action::Slide(Direction::Up)));
        assert_eq!(action(Key::Quote, Key::Num4, Modifiers::COMMAND), Some(Action::Open(Activity::Analyse)));
        // Windows reports AltGr as Ctrl and Alt.
        assert_eq!(action(Key::OpenCurlyBracket, Key::Num4, Modifiers::COMMAND | Modifiers::ALT), None);
    }

    #[test]
    fn a_letter_clashes_with_the_action_that_has_its_place() {
        let (mut keymap, french_z) = (Keymap::default(), plain(Key::Z, Key::W));
        assert_eq!(keymap.holder(french_z), Some(Action::Slide(Direction::Up)));
        keymap.bind(Action::Undo, french_z);
        assert_eq!(Keymap::new(&keymap.overrides()).action(french_z), Some(Action::Undo));
    }

    #[test]
    fn unknown_names_in_the_settings_are_passed_over() {
        let keys = |names: &[&str]| names.iter().map(ToString::to_string).collect();
        let overrides = [("hint".to_owned(), keys(&["Hyper+Q", "", "Alt+I"])), ("fly".to_owned(), keys(&["R"]))];
        let keymap = Keymap::new(&overrides.into());
        assert_eq!([Action::Hint, Action::Restart].map(|action| keymap.label(action)), ["Alt+I", "R"]);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_bound_key_works_after_a_relaunch(changes in proptest::collection::vec((0..24usize, 0..Key::ALL.len(), any::<[bool; 3]>()), 1..12)) {
            let mut keymap = Keymap::default();
            for (entry, key, [command, alt, shift]) in changes {
                let press = Press { modifiers: Modifiers { command, alt, shift, ..Modifiers::NONE }, ..plain(Key::ALL[key], Key::ALL[key]) };
                keymap.bind(ACTIONS[entry].action, press);
                keymap = Keymap::new(&keymap.overrides());
                prop_assert_eq!(keymap.action(press), Some(ACTIONS[entry].action));
            }
        }
    }
}
