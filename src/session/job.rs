//! Work on another thread, whose answers arrive on a channel of its own.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};

use support::Cancel;

/// Asks for a frame, so that an answer is picked up without polling.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// How every worker reaches the session: with an answer, or with the news that it has panicked.
#[derive(Clone)]
pub struct Waker {
    wake: Wake,
    has_panicked: Arc<AtomicBool>,
}

impl Waker {
    pub fn new(wake: Wake) -> Self {
        Self { wake, has_panicked: Arc::default() }
    }

    pub fn wake(&self) {
        (self.wake)();
    }

    /// Whether a worker has panicked since the last call.
    pub fn take_panic(&self) -> bool {
        self.has_panicked.swap(false, Ordering::SeqCst)
    }
}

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
        self.waker.wake();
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
            // A worker that panics owns whatever it leaves half done, so nothing else can see that.
            if catch_unwind(AssertUnwindSafe(|| work(&reporter))).is_err() {
                reporter.waker.has_panicked.store(true, Ordering::SeqCst);
            }
            let Reporter { answers, waker, .. } = reporter;
            drop(answers);
            waker.wake();
        });
        Self { answers, cancel, finished: false }
    }

    pub fn once(waker: &Waker, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        Self::streaming(waker, 1, |reporter| _ = reporter.send(work(&reporter.cancel)))
    }

    pub fn next_answer(&mut self) -> Option<T> {
        let answer = self.answers.try_recv();
        self.finished = matches!(answer, Err(TryRecvError::Disconnected));
        answer.ok()
    }

    /// Takes the answers that are waiting.
    pub fn answers(&mut self) -> impl Iterator<Item = T> {
        std::iter::from_fn(|| self.next_answer())
    }

    /// Cancels the worker, and waits for its end.
    pub fn stop(self) {
        self.cancel.cancel();
        self.answers.iter().for_each(drop);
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
