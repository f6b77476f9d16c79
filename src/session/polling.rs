//! One poll: each part collects its workers' answers, and then the session acts on what they have to say.

use std::time::{Duration, Instant};

use super::Session;
use super::closing::{Close, Closing};
use super::command::Activity;
use super::notice::Notice;
use super::replay::Replay;

impl Session {
    /// Picks up what the workers have finished, and makes the moves that are due.
    /// Returns when time alone will next change something.
    pub fn poll(&mut self) -> Option<Instant> {
        let now = self.clock().monotonic();
        self.poll_parts(now);
        self.settle();
        self.reviews.follow(&self.play, self.replay.as_ref().map(Replay::saved));
        if self.activity() == Activity::Play && self.question().is_none() {
            self.playing.coach.offer(&mut self.play);
        }
        if let Some(close) = &mut self.close {
            close.advance(&self.library, &mut self.play, now);
        }
        self.deliver_messages();
        self.next_due(now)
    }

    /// These steps can go in any order, since none sees what another changes. They only post messages.
    fn poll_parts(&mut self, now: Instant) {
        let is_reviewing = self.reviews.is_running();
        let path_awaits_review = self.reviews.is_owed_to_path() || self.claims.progress().is_some();
        self.playing.poll(&mut self.play, now);
        self.library.poll();
        self.reviews.poll();
        self.analysis.poll(now);
        self.learn.poll(self.activity() == Activity::Exercise, path_awaits_review);
        self.claims.poll(is_reviewing);
        if let Some(replay) = &mut self.replay {
            replay.poll(now);
        }
        if let Some(lines) = &mut self.screen.lines {
            lines.poll(now);
        }
        if self.waker().take_panic() {
            self.services.notice(Notice::WorkerFailed);
        }
    }

    /// Delivers the messages, and brings up to date all that follows from the parts' new state.
    pub(super) fn settle(&mut self) {
        self.deliver_messages();
        self.analysis.guard(&self.play);
        self.analysis.save(&mut self.play, &mut self.library);
        self.follow_script();
        self.hold_shown_solve();
    }

    /// Whatever is overdue is waiting for a worker, which will ask for a frame by itself.
    fn next_due(&self, now: Instant) -> Option<Instant> {
        let timers = [
            self.play.until_next_change().filter(|_| self.activity() == Activity::Play).map(|wait| now + wait),
            self.playing.due(),
            self.analysis.best_line.due(),
            self.replay().and_then(|replay| replay.playback.due()),
            self.lines().and_then(|lines| lines.playback.due()),
            self.close.as_ref().and_then(Close::due),
        ];
        timers.into_iter().flatten().filter(|&due| due > now).min()
    }
}

/// Where the system ends the program without asking, as Quit does on macOS, this still finishes the work.
impl Drop for Session {
    fn drop(&mut self) {
        self.services.tables.close();
        if std::thread::panicking() {
            return;
        } else if self.closing() == Some(&Closing::Ready) {
            self.library.stop_work();
        }
        while self.library.is_writing() {
            std::thread::sleep(Duration::from_millis(10));
            self.library.poll();
            self.settle();
        }
        self.play.finish_saving();
    }
}
