//! The contents of every slot: all that a launch needs.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use rules::{Mode, Shape};

use super::{Learning, Records, Save, SavedGame, Settings, Slot};

/// All that is stored but the history. It is cheap to clone, and is indexed by the slots that hold a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub settings: Settings,
    pub learning: Arc<Learning>,
    saves: HashMap<Slot, Save>,
}

/// What one slot holds. Cheap to clone, however long the game is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Contents {
    Save(Box<Save>),
    Settings(Settings),
    Learning(Arc<Learning>),
}

impl Contents {
    pub(crate) fn game(&self) -> Option<&SavedGame> {
        if let Self::Save(save) = self { save.game.as_ref() } else { None }
    }

    /// Merges another file's contents in, and returns a game that lost its place. Of two settings, ours stay.
    pub(crate) fn merge(&mut self, other: Self) -> Option<SavedGame> {
        match (self, other) {
            (Self::Save(ours), Self::Save(theirs)) => return ours.merge(*theirs),
            (Self::Learning(ours), Self::Learning(theirs)) => Arc::make_mut(ours).merge(Arc::unwrap_or_clone(theirs)),
            _ => {}
        }
        None
    }
}

/// Another program has written a slot. The writer leaves it alone until this has been merged.
#[derive(Debug)]
pub struct Change {
    pub slot: Slot,
    pub(crate) theirs: Contents,
    /// What the slot held when we last read or wrote it.
    pub(crate) base: Option<Contents>,
}

impl Default for State {
    fn default() -> Self {
        let saves = Slot::saves().map(|slot| (slot, Save::default())).collect();
        Self { settings: Settings::default(), learning: Arc::default(), saves }
    }
}

impl State {
    /// The slot that the settings put in play.
    pub fn slot_in_play(&self) -> Slot {
        Slot::playing(self.settings.shape, self.settings.mode)
    }

    pub fn records(&self, shape: Shape, mode: Mode) -> &Records {
        &self[Slot::playing(shape, mode)].records
    }

    pub fn game(&self, shape: Shape, mode: Mode) -> Option<&SavedGame> {
        self[Slot::playing(shape, mode)].game.as_ref()
    }

    pub fn games_mut(&mut self) -> impl Iterator<Item = &mut SavedGame> {
        self.saves.values_mut().filter_map(|save| save.game.as_mut())
    }

    /// Merges another program's change, so that no record falls. Returns a game that lost its place, for the history.
    pub fn merge(&mut self, Change { slot, theirs, base }: Change) -> Option<SavedGame> {
        let mut ours = self.contents(slot);
        if let Contents::Settings(theirs) = &theirs {
            let base = if let Some(Contents::Settings(base)) = base { base } else { Settings::default() };
            self.settings.take_changes(&base, theirs);
            return None;
        }
        let displaced = ours.merge(theirs);
        self.set(slot, ours);
        displaced
    }

    pub(crate) fn contents(&self, slot: Slot) -> Contents {
        match slot {
            Slot::Settings => Contents::Settings(self.settings.clone()),
            Slot::Learning => Contents::Learning(self.learning.clone()),
            Slot::Game(..) | Slot::Practice => Contents::Save(Box::new(self[slot].clone())),
        }
    }

    pub(crate) fn set(&mut self, slot: Slot, contents: Contents) {
        match contents {
            Contents::Settings(settings) => self.settings = settings,
            Contents::Learning(learning) => self.learning = learning,
            Contents::Save(save) => self[slot] = *save,
        }
    }
}

impl Index<Slot> for State {
    type Output = Save;

    fn index(&self, slot: Slot) -> &Save {
        &self.saves[&slot]
    }
}

impl IndexMut<Slot> for State {
    fn index_mut(&mut self, slot: Slot) -> &mut Save {
        self.saves.get_mut(&slot).expect("the slot is one that holds a game")
    }
}
