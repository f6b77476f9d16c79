//! The engine's ever deeper opinion of one board.

use std::time::{Duration, Instant};

use super::job::{Job, Waker};
use super::tablebase::Brain;
use crate::ai::{Appraisal, Engine};
use crate::rules::Board;

/// No deeper search starts after this. Each takes several times as long as the last, so the
/// engine is done within a couple of seconds and the window goes idle.
const THINKING_TIME: Duration = Duration::from_millis(250);

/// It belongs to one board: to look at another, drop it and ask again.
pub struct Advice {
    job: Job<Appraisal>,
    latest: Option<Appraisal>,
}

impl Advice {
    pub fn ask(board: Board, brain: &Brain, waker: &Waker) -> Self {
        let brain = brain.clone();
        let job = Job::streaming(waker, 16, move |reporter| {
            let knowledge = brain.knowledge(board.shape());
            knowledge.prepare(board.shape());
            let started = Instant::now();
            Engine::new(knowledge, reporter.cancel.clone())
                .deepen(&board, |appraisal| reporter.send(appraisal) && started.elapsed() < THINKING_TIME);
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
