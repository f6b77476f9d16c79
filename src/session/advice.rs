//! The engine's ever deeper opinion of one board.

use super::job::{Job, Waker};
use super::tablebase::Brain;
use crate::ai::{Appraisal, Engine, Judge};
use crate::rules::Board;

/// It belongs to one board: to look at another, drop it and ask again.
pub struct Advice {
    job: Job<Appraisal>,
    latest: Option<Appraisal>,
}

impl Advice {
    pub fn ask(board: Board, brain: &Brain, waker: &Waker) -> Self {
        let brain = brain.clone();
        let job = Job::streaming(waker, 16, move |reporter| {
            Engine::new(brain.knowledge(board.shape()), reporter.cancel.clone()).deepen(
                &board,
                Judge::Engine,
                |appraisal| reporter.send(appraisal),
            );
        });
        Self { job, latest: None }
    }

    pub fn poll(&mut self) {
        while let Some(appraisal) = self.job.next_answer() {
            self.latest = Some(appraisal);
        }
    }

    pub fn latest(&self) -> Option<&Appraisal> {
        self.latest.as_ref()
    }
}
