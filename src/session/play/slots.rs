//! Which game is in play, and where the games go that leave it.

use std::sync::Arc;

use super::Play;
use crate::rules::{Mode, Shape};
use crate::session::BoardEvent;
use crate::store::{Change, GameId, GameKind, Loaded, SavedGame, Settings, Slot, State, random_seed};

impl Play {
    /// Starts a game of the board and mode in play, or a Classic one from practice.
    /// The one that it replaces goes to the history.
    pub fn new_game(&mut self) {
        if self.guest {
            return;
        }
        let (shape, mode) = self.next_game();
        self.retire(Slot::playing(shape, mode));
        self.resume(shape, mode);
    }

    pub(super) fn next_game(&self) -> (Shape, Mode) {
        (self.current().game.shape(), if self.mode() == Mode::Practice { Mode::Classic } else { self.mode() })
    }

    /// Goes to a board's saved game in a mode, or starts one if there is none.
    pub fn resume(&mut self, shape: Shape, mode: Mode) {
        let shape = mode.rules().only_shape.unwrap_or(shape);
        self.change_settings(|settings| (settings.shape, settings.mode) = (shape, mode));
        self.show_current();
    }

    pub fn resume_practice(&mut self) {
        self.resume(self.settings().shape, Mode::Practice);
    }

    pub fn practise(&mut self, game: SavedGame) {
        if self.state[Slot::Practice].game.as_ref().is_some_and(|earlier| earlier.id != game.id) {
            self.retire(Slot::Practice);
        }
        self.state[Slot::Practice].game = Some(game);
        self.save(Slot::Practice);
        self.resume_practice();
    }

    pub fn reset_records(&mut self, shape: Shape, mode: Mode) {
        let slot = Slot::playing(shape, mode);
        self.state[slot].reset_records();
        self.save(slot);
    }

    /// Takes a backup's games, records and settings, and adds its learning. The games that it displaces
    /// go to the history.
    pub fn restore(&mut self, mut state: State) {
        state.settings.window = self.settings().window;
        Arc::make_mut(&mut state.learning).merge((*self.state.learning).clone());
        let mut before = std::mem::replace(&mut self.state, state);
        for slot in Slot::saves() {
            let is_kept =
                |saved: &SavedGame| self.state[slot].game.as_ref().is_some_and(|kept| kept.game == saved.game);
            let displaced = before[slot].game.take().filter(|saved| saved.needs_archiving() && !is_kept(saved));
            // What displaced it may be another state of it.
            let displaced = displaced.map(|saved| SavedGame { id: GameId::of_moves(&saved.game), ..saved });
            self.writer.replace(slot, &self.state, displaced);
        }
        [Slot::Settings, Slot::Learning].into_iter().for_each(|slot| self.save(slot));
        self.show_current();
    }

    /// Makes the saves this window's, and goes on from them on the board that is showing.
    pub fn take_over(&mut self, Loaded { state, files, .. }: Loaded) {
        let mut before = std::mem::replace(&mut self.state, state);
        self.guest = false;
        self.writer.adopt(files);
        self.finish_what_a_kill_left();
        match before[Slot::Practice].game.take().filter(|_| before.settings.mode == Mode::Practice) {
            Some(practice) => self.practise(practice),
            None => self.resume(before.settings.shape, before.settings.mode),
        }
    }

    /// Takes in what another program wrote. Returns whether that changed the game on the board.
    pub fn merge(&mut self, change: Change) -> bool {
        let (slot, shown) = (change.slot, self.current().clone());
        let displaced = self.state.merge(change);
        self.writer.resolve(slot, &self.state, displaced);
        let is_changed = (self.current().id, &self.current().game) != (shown.id, &shown.game);
        if is_changed {
            self.show_current();
        }
        is_changed
    }

    /// A game that ended just before a kill is saved, but not yet in the history.
    pub(super) fn finish_what_a_kill_left(&mut self) {
        for slot in Slot::saves() {
            if let Some(saved) = self.state[slot].game.as_mut().filter(|saved| saved.has_ended() && !saved.archived) {
                saved.archived = true;
                self.writer.save_and_archive(slot, &self.state);
            }
        }
    }

    /// The game in play is changed through [`Self::resume`], never here.
    pub fn set_preferences(&mut self, preferences: Settings) {
        self.change_settings(|settings| {
            *settings = Settings { shape: settings.shape, mode: settings.mode, ..preferences }
        });
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.state.settings.clone();
        change(&mut self.state.settings);
        if self.state.settings != before {
            self.save(Slot::Settings);
        }
    }

    /// Puts the board that the settings name in play, with a new game if it has none.
    pub fn show_current(&mut self) {
        if self.mode() == Mode::Practice && self.state[Slot::Practice].game.is_none() {
            self.state.settings.mode = Mode::Classic;
        }
        if let slot @ Slot::Game(shape, mode) = self.state.slot_in_play()
            && self.state[slot].game.is_none()
        {
            // Saved before its first move, so that a relaunch can't deal it again.
            let dealt = SavedGame::deal(shape, random_seed(), GameKind::Ordinary);
            self.state[slot].game = Some(SavedGame { mode, ..dealt });
            self.save(slot);
        }
        self.restart_clock();
        self.tell(BoardEvent::Jumped);
    }

    /// Empties a slot, for a new game that is saved next.
    fn retire(&mut self, slot: Slot) {
        if self.state[slot].game.as_ref().is_some_and(SavedGame::needs_archiving) {
            self.writer.save_and_archive(slot, &self.state);
        }
        self.state[slot].game = None;
    }

    pub(super) fn save(&self, slot: Slot) {
        if !self.guest {
            self.writer.save(slot, &self.state);
        } else if slot == Slot::Practice
            && let Some(saved) =
                self.state[slot].game.as_ref().filter(|saved| saved.needs_archiving() || saved.has_ended())
        {
            // The usual place is the other window's, but each game in the history has a file of its own.
            self.writer.draft(saved);
        }
    }
}
