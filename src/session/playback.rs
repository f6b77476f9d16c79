//! The timer that plays moves one after another: those of a replay, of a coach's line, or of the best line.

use std::time::{Duration, Instant};

pub struct Playback {
    interval: Duration,
    due: Option<Instant>,
}

impl Playback {
    pub const fn paused(interval: Duration) -> Self {
        Self { interval, due: None }
    }

    /// When the next move is to be made, unless it is paused.
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    pub fn is_due(&self, now: Instant) -> bool {
        self.due.is_some_and(|due| due <= now)
    }

    pub fn play_at(&mut self, first_move: Instant) {
        self.due = Some(first_move);
    }

    /// Waits one interval for the next move, or pauses if none is left.
    pub fn play_on(&mut self, now: Instant, has_more: bool) {
        self.due = has_more.then_some(now + self.interval);
    }

    /// Returns whether it was playing.
    pub fn pause(&mut self) -> bool {
        self.due.take().is_some()
    }
}
