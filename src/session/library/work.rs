//! Work on files that the player can watch.

use rules::Shape;
use store::{Fault, Watch};

use crate::session::job::{Job, Waker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    BackUp,
    CheckBackup,
    Restore,
    /// Reading a past game, or something pasted or dropped.
    Open,
    Export,
    Delete,
    Claim,
    KeepAnalysis,
    /// Solving a small board for its table.
    Solve(Shape),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Work {
    pub task: Task,
    /// How much of it is done, if the task can tell.
    pub share: Option<f32>,
}

enum Step<T> {
    Progress(f32),
    Done(T),
}

/// Dropping this cancels the work, and leaves no file half written.
pub struct Running<T> {
    pub work: Work,
    job: Job<Step<T>>,
}

impl<T: Send + 'static> Running<T> {
    pub fn start(task: Task, waker: &Waker, run: impl FnOnce(&mut Watch) -> T + Send + 'static) -> Self {
        // The channel has room for every percent and the result, so the work goes on even if no frame is drawn.
        let job = Job::streaming(waker, 102, |reporter| {
            let mut shown = 0;
            let result = run(&mut |share| {
                let percent = (share.min(1.0) * 100.0) as u32;
                if percent > shown {
                    shown = percent;
                    reporter.send(Step::Progress(share));
                }
                if reporter.cancel.is_cancelled() { Err(Fault::Cancelled) } else { Ok(()) }
            });
            reporter.send(Step::Done(result));
        });
        Self { work: Work { task, share: None }, job }
    }

    pub fn poll(&mut self) -> Option<T> {
        loop {
            match self.job.next_answer()? {
                Step::Progress(share) => self.work.share = Some(share),
                Step::Done(result) => return Some(result),
            }
        }
    }

    /// Whether the work has ended without a result, as a worker that panics does.
    pub fn has_failed(&self) -> bool {
        self.job.is_finished()
    }

    /// Cancels the work, and waits until it has removed what it had half written.
    pub fn stop(self) {
        self.job.stop();
    }
}
