//! What is printed on the keys that slide by their place. The windowing library tells only of a key that is pressed.

#[cfg_attr(windows, path = "layout/windows.rs")]
#[cfg_attr(target_os = "macos", path = "layout/macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "layout/x11.rs")]
mod system;

use egui::{Event, Key};

const PLACES: [Key; 4] = [Key::W, Key::A, Key::S, Key::D];

/// The keys in the places of an American keyboard's W, A, S and D.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout(pub [Key; 4]);

impl Default for Layout {
    fn default() -> Self {
        Self(PLACES)
    }
}

impl Layout {
    /// A letter of another alphabet goes by its American name, as it does when it is pressed.
    pub fn of_system() -> Self {
        let letters = system::letters().unwrap_or_default();
        let key = |index: usize| Key::from_name(&char::from_u32(letters[index])?.to_string());
        Self(std::array::from_fn(|index| key(index).unwrap_or(PLACES[index])))
    }

    /// A key press overrides what the system said, since the player may switch layouts, and not every system can be asked.
    pub fn learn(&mut self, event: &Event) {
        if let Event::Key { key, physical_key: Some(place), pressed: true, modifiers, .. } = *event
            && modifiers.is_none()
            && let Some(index) = PLACES.iter().position(|&known| known == place)
        {
            self.0[index] = key;
        }
    }

    pub fn key_at(self, place: Key) -> Key {
        PLACES.iter().position(|&known| known == place).map_or(place, |index| self.0[index])
    }
}
