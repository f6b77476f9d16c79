//! The Daily: one game for each date, whose first attempt counts.

use std::collections::BTreeMap;
use std::time::Duration;

use rules::{Mode, Shape};
use store::{Day, DayResult, GameKind, GoalAnswer, ModeData, SavedGame};

use super::Play;

/// A key that comes this soon after the date has changed the board was meant for the old one.
const TIME_TO_LOOK: Duration = Duration::from_secs(1);

impl Play {
    pub fn today(&self) -> Day {
        Day(self.services.clock.today())
    }

    pub fn daily_results(&self) -> &BTreeMap<Day, DayResult> {
        &self.records(Shape::default(), Mode::Daily).days
    }

    pub fn daily_streak(&self) -> usize {
        self.records(Shape::default(), Mode::Daily).streak(self.today())
    }

    /// Whether the game on the board is a day's first attempt. A later one is practice that has a day.
    pub fn daily_counts(&self) -> bool {
        self.mode() == Mode::Daily
    }

    fn has_played_today(&self) -> bool {
        self.daily_results().contains_key(&self.today())
    }

    /// An attempt that is under way stays, whatever the date. Otherwise the slot shows today's game if that
    /// is unplayed, and the last result if not.
    pub(super) fn is_daily_outdated(&self, saved: &SavedGame) -> bool {
        match saved.game.moves() {
            0 => saved.day() != Some(self.today()),
            _ => saved.has_ended() && !self.has_played_today(),
        }
    }

    /// Today's game: the one that counts, or practice if that has been played.
    pub(super) fn deal_daily(&self, shape: Shape) -> SavedGame {
        let day = self.today();
        let (mode_data, kind) = match self.has_played_today() {
            true => (ModeData::Practice(Some(day)), GameKind::Practice),
            false => (ModeData::Daily(day), GameKind::Ordinary),
        };
        SavedGame { mode_data, ..SavedGame::deal(shape, day.seed(), kind) }
    }

    /// An attempt that is given up ends where it stands, and stays as its day's result.
    pub(super) fn start_daily(&mut self, shape: Shape) {
        let left = self.own_game();
        self.resume(shape, Mode::Daily);
        if self.mode() != Mode::Daily || self.current().game.moves() == 0 {
            return;
        }
        if !self.current().has_ended() {
            self.current_mut().goal_answer = Some(GoalAnswer::Finish);
            self.commit();
        }
        if !self.has_played_today() {
            return self.show_current();
        }
        self.practise(self.deal_daily(self.current().game.shape()));
        self.change_settings(|settings| (settings.shape, settings.mode_before_practice) = left);
    }

    /// Whether a move now would begin the day's one attempt on a board that the player has yet to see, as when the
    /// key has woken the computer.
    pub(super) fn is_daily_unseen(&mut self) -> bool {
        self.follow_the_date();
        self.daily_counts()
            && self.day_changed.is_some_and(|changed| self.services.clock.monotonic() < changed + TIME_TO_LOOK)
    }

    fn is_daily_unstarted(&self) -> bool {
        self.mode() == Mode::Daily && self.current().game.moves() == 0
    }

    /// Replaces an unstarted Daily when the date changes.
    pub(super) fn follow_the_date(&mut self) {
        if self.is_daily_unstarted() && !self.guest && self.is_daily_outdated(self.current()) {
            self.show_current();
            self.day_changed = Some(self.services.clock.monotonic());
        }
    }

    pub(super) fn until_midnight(&self) -> Option<Duration> {
        let tomorrow = self.is_daily_unstarted().then(|| self.services.clock.today().tomorrow().ok())??;
        let midnight = self.services.clock.zone().to_timestamp(tomorrow.into()).ok()?;
        midnight.duration_since(self.services.clock.wall()).try_into().ok()
    }
}
