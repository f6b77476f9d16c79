//! A judge's ever deeper opinion of one board.

use coach::{Hint, Home};
use engine::{Appraisal, Arrival, Judge};
use rules::{Board, Direction};

use super::job::Job;
use super::services::Services;

struct Opinion {
    appraisal: Appraisal,
    hint: Option<Hint>,
    arrivals: Vec<Arrival>,
}

/// The worker may get this many opinions ahead of the window.
const LEAD: usize = 16;

/// A pondering belongs to one board: to look at another, drop it and ask again.
pub struct Pondering {
    job: Option<Job<Opinion>>,
    latest: Option<Opinion>,
}

impl Pondering {
    /// The worker finds the judge and the player's home, since that may take reading the history and the whole game.
    pub fn start(board: Board, find: impl FnOnce() -> (Judge, Home) + Send + 'static, services: &Services) -> Self {
        let solve = services.tables.hold_solve();
        let job = Job::streaming(&services.waker, LEAD, move |reporter| {
            let (judge, home) = find();
            solve.engine(board.shape(), &reporter.cancel).deepen(&board, judge, |appraisal| {
                let hint = Hint::of(&board, home, &appraisal);
                reporter.send(Opinion { appraisal, hint, arrivals: Vec::new() })
            });
        });
        Self { job: Some(job), latest: None }
    }

    /// Instead of a hint, this gives the chance after each tile that may follow one slide.
    pub fn of_slide(board: Board, direction: Direction, judge: Judge, services: &Services) -> Self {
        let solve = services.tables.hold_solve();
        let job = Job::streaming(&services.waker, LEAD, move |reporter| {
            solve.engine(board.shape(), &reporter.cancel).deepen_slide(
                &board,
                direction,
                judge,
                |appraisal, arrivals| reporter.send(Opinion { appraisal, hint: None, arrivals: arrivals.to_vec() }),
            );
        });
        Self { job: Some(job), latest: None }
    }

    /// Stops thinking, and keeps the opinion so far.
    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    /// Returns whether it has a new opinion.
    pub fn poll(&mut self) -> bool {
        let newest = self.job.as_mut().and_then(|job| job.answers().last());
        self.job.take_if(|job| job.is_finished());
        newest.map(|opinion| self.latest = Some(opinion)).is_some()
    }

    pub fn latest(&self) -> Option<&Appraisal> {
        self.latest.as_ref().map(|opinion| &opinion.appraisal)
    }

    /// The move to make, and why.
    pub fn hint(&self) -> Option<&Hint> {
        self.latest.as_ref()?.hint.as_ref()
    }

    pub fn arrivals(&self) -> &[Arrival] {
        self.latest.as_ref().map_or(&[], |opinion| &opinion.arrivals)
    }
}
