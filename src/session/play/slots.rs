//! Which game is in play, and where the games go that leave it.

use std::sync::Arc;

use jiff::Timestamp;
use rules::{Game, Mode, Shape};
use store::{Backup, Change, GameKind, GoalAnswer, Loaded, ModeData, SavedGame, Settings, Slot, ToBeat};

use super::Play;
use crate::session::command::PlayCommand;
use crate::session::event::BoardEvent;
use crate::session::seed::next_seed;

impl Play {
    /// The board and mode of a new game: those in play, but Classic after practice.
    pub fn next_game(&self) -> (Shape, Mode) {
        (self.current().game.shape(), if self.mode() == Mode::Practice { Mode::Classic } else { self.mode() })
    }

    /// The board and mode in play, or in practice those that were left for it.
    pub fn own_game(&self) -> (Shape, Mode) {
        let Settings { shape, mode, mode_before_practice, .. } = *self.settings();
        (shape, if mode == Mode::Practice { mode_before_practice } else { mode })
    }

    /// The command that goes on with a mode's game on 4×4, or starts one if that has ended. A lost guided game is shown
    /// again, since it can go back to a checkpoint.
    pub fn way_into(&self, mode: Mode) -> PlayCommand {
        let is_done =
            |saved: &SavedGame| saved.has_ended() && (mode != Mode::Guided || saved.game.goal_made().is_some());
        let go = if self.state.game(Shape::Four, mode).is_some_and(is_done) {
            PlayCommand::Start
        } else {
            PlayCommand::Resume
        };
        go(Shape::Four, mode)
    }

    /// Names the game that [`Self::start_wanted_game`] starts, and so the one that is at stake.
    pub fn want_game(&mut self, shape: Shape, mode: Mode) {
        self.wanted_game = Some((shape, mode));
    }

    /// The game that the new one replaces goes to the history.
    pub fn start_wanted_game(&mut self) {
        match self.wanted_game.take().filter(|_| !self.guest) {
            None | Some((_, Mode::Practice)) => {}
            Some((shape, Mode::Daily)) => self.start_daily(shape),
            Some((shape, mode)) => {
                self.replace_game(Slot::playing(shape, mode));
                self.save(Slot::playing(shape, mode));
                self.resume(shape, mode);
            }
        }
    }

    /// Goes to a board's saved game in a mode, or starts one if there is none.
    pub fn resume(&mut self, shape: Shape, mode: Mode) {
        let (shape, (_, left)) = (mode.rules().only_shape.unwrap_or(shape), self.own_game());
        let left = if mode == Mode::Practice { left } else { Mode::default() };
        self.change_settings(|settings| {
            (settings.shape, settings.mode, settings.mode_before_practice) = (shape, mode, left)
        });
        self.show_current();
    }

    pub fn resume_practice(&mut self) {
        self.resume(self.settings().shape, Mode::Practice);
    }

    pub fn practise(&mut self, game: SavedGame) {
        self.state[Slot::Practice].game = Some(game);
        self.save(Slot::Practice);
        self.resume_practice();
    }

    /// Starts a practice game that has this many of the moves of `game`, and other new tiles after them.
    pub fn practise_from(&mut self, mut game: Game, moves: usize) {
        game.truncate(moves);
        let goal_answer = game.goal_made().map(|_| GoalAnswer::KeepGoing);
        // The moves so far may be anyone's, so they don't count as the player's own.
        let practice = SavedGame::new(game, next_seed(), GameKind::Practice);
        self.practise(SavedGame { goal_answer, handovers: vec![0], ..practice });
    }

    /// Goes on with other new tiles from this many moves of the game in play, which counts as one take-back. The game as
    /// it ended stays in the history, so this is another.
    pub fn return_to(&mut self, moves: usize) {
        let SavedGame { mut game, kind, mode_data, undos, agent, handovers, .. } = self.current().clone();
        game.truncate(moves);
        let (undos, to_beat) = (undos.saturating_add(1), self.records_to_beat(self.state.slot_in_play()));
        let fresh = SavedGame::new(game, next_seed(), kind);
        self.put_in_play(SavedGame { mode_data, to_beat, undos, agent, handovers, ..fresh });
    }

    /// The game must be of the board and mode in play.
    pub(in crate::session) fn put_in_play(&mut self, saved: SavedGame) {
        *self.current_mut() = saved;
        self.commit();
        self.show_current();
    }

    pub fn reset_records(&mut self, shape: Shape, mode: Mode) {
        let slot = Slot::playing(shape, mode);
        self.state[slot].reset_records();
        self.save(slot);
    }

    /// The games that the backup displaces go to the history.
    pub fn restore(&mut self, backup: Backup) {
        self.state = backup.laid_over(&self.state);
        Slot::all().for_each(|slot| self.save(slot));
        self.show_current();
    }

    /// Makes the saves this window's, and goes on from them on the board that is showing.
    pub fn take_over(&mut self, Loaded { state, files, .. }: Loaded) {
        let mut before = std::mem::replace(&mut self.state, state);
        // The writer has the settings already, and reports what the other window changed in them.
        self.state.settings = before.settings.clone();
        self.guest = false;
        self.writer.adopt(files.only(Slot::holds_game));
        if before.learning != self.state.learning {
            self.edit_learning(|learning| learning.merge(Arc::unwrap_or_clone(before.learning.clone())));
        }
        self.abandon_races();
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

    /// Leaves the board and mode alone, since only [`Self::resume`] changes the game in play.
    pub fn set_preferences(&mut self, preferences: Settings) {
        self.change_settings(|settings| {
            *settings = Settings { shape: settings.shape, mode: settings.mode, ..preferences }
        });
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.state.settings.clone();
        change(&mut self.state.settings);
        if self.state.settings != before {
            self.save(Slot::Settings);
        }
    }

    /// Puts the board that the settings name in play, with a new game if it has none.
    pub fn show_current(&mut self) {
        if self.mode() == Mode::Practice && self.state[Slot::Practice].game.is_none() {
            self.state.settings.mode = self.own_game().1;
        }
        let slot = self.state.slot_in_play();
        if self.state[slot].game.as_ref().is_none_or(|saved| !self.guest && self.is_outdated(saved)) {
            self.replace_game(slot);
            self.writer.deal(slot, &self.state);
        }
        self.restart_clock();
        self.tell(BoardEvent::Jumped);
    }

    fn is_outdated(&self, saved: &SavedGame) -> bool {
        match saved.mode() {
            Mode::Daily => self.is_daily_outdated(saved),
            Mode::Sprint => self.is_race_outdated(saved),
            // A board that ended on an earlier day is in the history, and no longer worth coming back to.
            Mode::Classic | Mode::Relaxed => {
                let day = |time| self.services.clock.zone().to_datetime(time).date();
                saved.has_ended() && Timestamp::from_second(saved.date).is_ok_and(|time| day(time) < self.today().0)
            }
            Mode::Guided | Mode::Practice => false,
        }
    }

    /// Deals a slot a new game. Once the writer is told, the old one goes to the history.
    pub(super) fn replace_game(&mut self, slot: Slot) {
        let Slot::Game(shape, mode) = slot else { return };
        let to_beat = self.records_to_beat(slot);
        let deal = |mode_data| SavedGame { mode_data, ..SavedGame::deal(shape, next_seed(), GameKind::Ordinary) };
        let dealt = match mode {
            Mode::Classic => deal(ModeData::Classic),
            Mode::Relaxed => deal(ModeData::Relaxed),
            Mode::Guided => deal(ModeData::Guided),
            Mode::Daily => self.deal_daily(shape),
            Mode::Sprint => deal(ModeData::Sprint(self.sprint_target(shape))),
            Mode::Practice => return,
        };
        if dealt.mode() == Mode::Practice {
            return self.practise(dealt);
        }
        let dealt = SavedGame { to_beat, date: self.services.clock.wall().as_second(), ..dealt };
        if let Some(retired) = self.state[slot].game.replace(dealt) {
            self.races.remove(&retired.id);
        }
    }

    fn records_to_beat(&self, slot: Slot) -> ToBeat {
        let records = &self.state[slot].records;
        ToBeat { score: records.best_score, tile: records.biggest_tile }
    }

    pub(super) fn save(&self, slot: Slot) {
        if !self.guest || !slot.holds_game() {
            self.writer.save(slot, &self.state);
        } else if slot == Slot::Practice
            && let Some(saved) = &self.state[slot].game
            && (saved.has_ended() || (saved.is_worth_keeping() && !saved.archived))
        {
            // The practice slot belongs to the other window, but each game in the history has a file of its own.
            self.writer.draft(saved);
        }
    }
}
