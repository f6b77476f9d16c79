//! Work on another thread, whose answers arrive on a channel of its own.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};

use crate::cancel::Cancel;

/// Asks for a frame, so that an answer is picked up without polling.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Dropping a job cancels it and closes its channel, so a stale answer has nowhere to go.
pub struct Job<T> {
    answers: Receiver<T>,
    cancel: Cancel,
    finished: bool,
}

/// The worker's end of a job.
pub struct Reporter<T> {
    answers: SyncSender<T>,
    pub cancel: Cancel,
    waker: Waker,
}

impl<T> Reporter<T> {
    /// Returns whether anyone is still listening. Waits while too many answers are unread.
    pub fn send(&self, answer: T) -> bool {
        let heard = self.answers.send(answer).is_ok();
        (self.waker)();
        heard
    }
}

impl<T: Send + 'static> Job<T> {
    /// The worker may get `lead` answers ahead of the reader.
    pub fn streaming(waker: &Waker, lead: usize, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Self {
        let (sender, answers) = mpsc::sync_channel(lead);
        let cancel = Cancel::default();
        let reporter = Reporter { answers: sender, cancel: cancel.clone(), waker: waker.clone() };
        std::thread::spawn(move || {
            work(&reporter);
            let Reporter { answers, waker, .. } = reporter;
            drop(answers);
            waker();
        });
        Self { answers, cancel, finished: false }
    }

    pub fn once(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::streaming(waker, 1, |reporter| {
            reporter.send(work());
        })
    }

    pub fn next_answer(&mut self) -> Option<T> {
        let answer = self.answers.try_recv();
        self.finished = matches!(answer, Err(TryRecvError::Disconnected));
        answer.ok()
    }

    /// Whether the worker has ended and all its answers have been taken.
    pub fn is_finished(&self) -> bool {
        self.finished
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
