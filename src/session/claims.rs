//! Imported games that the player says are their own, and the reviews that turn those into puzzles, a focus and plots.

use std::collections::{HashSet, VecDeque};

use store::{GameId, GameKind, SavedGame};

use super::learn::MOST_UNTRIED;
use super::library::Done;
use super::reviews::measure;
use super::{Attempt, GameReview, Job, Session, Task};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    /// With the story, whose moments become puzzles.
    Whole,
    /// Only the accuracy and the habits, which are a small part of the work. The story comes when the game is opened.
    Figures,
}

#[derive(Default)]
pub(super) struct Claims {
    latest_import: HashSet<GameId>,
    /// They are reviewed one at a time, and each only once in a run.
    to_review: VecDeque<(GameId, Depth)>,
    queued: HashSet<GameId>,
    /// How many have had their turn since the queue was last empty.
    started: usize,
    /// Answers with a game that needs a whole review.
    reading: Option<Job<SavedGame>>,
    /// Of the last listing that was searched for games without a review.
    revision: u64,
}

impl Claims {
    /// Older games could add no puzzle that stays, so they get only their figures. The others go from the oldest on,
    /// since the latest puzzles are the ones that stay.
    fn enqueue(&mut self, oldest_first: &[GameId]) {
        let (older, latest) = oldest_first.split_at(oldest_first.len().saturating_sub(MOST_UNTRIED));
        self.to_review.extend(latest.iter().map(|&id| (id, Depth::Whole)));
        self.to_review.extend(older.iter().rev().map(|&id| (id, Depth::Figures)));
    }
}

impl Session {
    /// The games that were last imported together in this run.
    pub fn latest_import(&self) -> &HashSet<GameId> {
        &self.claims.latest_import
    }

    /// How many of the claimed games have been reviewed, and of how many, while some are still to come.
    pub fn claim_progress(&self) -> Option<(usize, usize)> {
        let Claims { to_review, started, .. } = &self.claims;
        (*started > 0 || !to_review.is_empty()).then(|| (started.saturating_sub(1), started + to_review.len()))
    }

    pub(super) fn note_import(&mut self, games: &[SavedGame]) {
        self.claims.latest_import = games.iter().map(|game| game.id).collect();
    }

    /// The others wait for the next launch.
    pub(super) fn stop_reviewing_claims(&mut self) {
        self.claims.to_review.clear();
        (self.claims.reading, self.claims.started) = (None, 0);
        self.refresh_history();
    }

    pub(super) fn claim(&mut self, ids: Vec<GameId>, is_own: bool) {
        // A listing that is made meanwhile must not queue some of them.
        self.claims.queued.extend(&ids);
        let archived = self.play.writer().barrier();
        self.library.start(Task::Claim, move |history, watch| {
            archived.wait();
            for (done, &id) in ids.iter().enumerate() {
                let marked = watch(done as f32 / ids.len() as f32).and_then(|()| history.claim(id, is_own));
                marked.map_err(|cause| Attempt::Claim.failed(cause))?;
            }
            Ok(Some(Done::Claimed(ids, is_own)))
        });
    }

    pub(super) fn take_claims(&mut self, mut ids: Vec<GameId>, is_own: bool) {
        let kind = if is_own { GameKind::Claimed } else { GameKind::Imported };
        self.replay
            .iter_mut()
            .filter(|replay| ids.contains(&replay.saved().id))
            .for_each(|replay| replay.set_kind(kind));
        let under_review = self.set_kind_in_reviews(&ids, kind);
        self.claims.to_review.retain(|(id, _)| !ids.contains(id));
        ids.retain(|id| is_own && !under_review.contains(id));
        self.claims.enqueue(&ids);
        self.refresh_history();
        self.refresh_path();
    }

    pub(super) fn poll_claims(&mut self) {
        let claims = &mut self.claims;
        // Those whose turn hadn't come when the window last closed.
        if std::mem::replace(&mut claims.revision, self.library.revision()) != claims.revision {
            let games = self.library.listing().into_iter().flat_map(|listing| &listing.games);
            let waiting = games.filter(|game| game.kind == GameKind::Claimed && game.review.is_none());
            let waiting: Vec<_> = waiting.map(|game| game.id).filter(|&id| claims.queued.insert(id)).collect();
            claims.enqueue(&waiting);
        }
        let read = claims.reading.as_mut().and_then(Job::next_answer);
        claims.reading.take_if(|job| read.is_some() || job.is_finished());
        read.into_iter().for_each(|saved| self.review_claimed(saved));
        if self.claims.reading.is_some() || self.reviews.iter().any(GameReview::is_running) {
            return;
        }
        let Some((id, depth)) = self.claims.to_review.pop_front() else {
            if self.claims.started > 0 {
                self.stop_reviewing_claims();
            }
            return;
        };
        let (history, tables) = (self.play.writer().history().clone(), self.tablebase.tables().clone());
        self.claims.started += 1;
        self.claims.reading = Some(Job::streaming(&self.waker, 1, move |reporter| {
            let Ok(saved) = history.read(id) else { return };
            if depth == Depth::Whole || !measure(&saved, &history, &tables, &reporter.cancel) {
                reporter.send(saved);
            }
        }));
    }
}
