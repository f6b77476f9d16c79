//! Which game is in play, and where the games go that leave it.

use super::Play;
use crate::rules::Shape;
use crate::session::BoardEvent;
use crate::store::{GameId, GameKind, Records, SavedGame, Settings, Slot, State, random_seed};

impl Play {
    /// Starts an ordinary game of the size on the board. The one that it replaces goes to the history.
    pub fn new_game(&mut self) {
        if self.guest {
            return;
        }
        let size = self.current().game.shape();
        self.retire(self.state.sizes[size].game.as_ref());
        self.state.sizes[size].game = None;
        self.resume(size);
    }

    /// Goes to a size's saved game, or starts one if there is none.
    pub fn resume(&mut self, size: Shape) {
        self.change_settings(|settings| (settings.size, settings.practising) = (size, false));
        self.show_current();
    }

    pub fn resume_practice(&mut self) {
        self.change_settings(|settings| settings.practising = true);
        self.show_current();
    }

    pub fn practise(&mut self, game: SavedGame) {
        self.retire(self.state.practice.as_ref().filter(|earlier| earlier.id != game.id));
        self.state.practice = Some(game);
        self.save(Slot::Practice);
        self.resume_practice();
    }

    pub fn reset_records(&mut self, size: Shape) {
        self.state.sizes[size].records = Records::default();
        self.save(Slot::Size(size));
    }

    /// Takes a backup's games, records and settings. The games that it displaces go to the history.
    pub fn restore(&mut self, mut state: State) {
        state.settings.window = self.settings().window;
        let before = std::mem::replace(&mut self.state, state);
        self.archive_displaced(&before);
        Slot::all().for_each(|slot| self.save(slot));
        self.show_current();
    }

    /// Keeps the games of `before` that are no longer here. What displaced one may be another state of it.
    pub fn archive_displaced(&self, before: &State) {
        for saved in before.games().filter(|saved| self.state.games().all(|kept| kept.game != saved.game)) {
            self.retire(Some(&SavedGame { id: GameId::of_moves(&saved.game), ..saved.clone() }));
        }
    }

    /// The board in play is changed through [`Self::resume`], never here.
    pub fn set_preferences(&mut self, preferences: Settings) {
        self.change_settings(|settings| {
            *settings = Settings { size: settings.size, practising: settings.practising, ..preferences }
        });
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.state.settings;
        change(&mut self.state.settings);
        if self.state.settings != before {
            self.save(Slot::Settings);
        }
    }

    /// Puts the board that the settings name in play, with a new game if it has none.
    pub fn show_current(&mut self) {
        let State { settings, sizes, practice } = &mut self.state;
        settings.practising &= practice.is_some();
        if !settings.practising && sizes[settings.size].game.is_none() {
            // Saved before its first move, so that a relaunch can't deal it again.
            sizes[settings.size].game = Some(SavedGame::deal(settings.size, random_seed(), GameKind::Ordinary));
            self.save(self.slot());
        }
        self.restart_clock();
        self.tell(BoardEvent::Jumped);
    }

    fn retire(&self, game: Option<&SavedGame>) {
        if let Some(game) = game.filter(|saved| !saved.archived && saved.game.moves() > 0) {
            self.writer.archive(game);
        }
    }

    pub fn save(&self, slot: Slot) {
        if !self.guest {
            self.writer.save(slot, &self.state);
        } else if slot == Slot::Practice {
            // The usual place is the other window's, but each game in the history has a file of its own.
            self.retire(self.state.practice.as_ref());
        }
    }
}
