//! Imported games that the player says are their own, and the reviews that turn those into puzzles, a focus and plots.
//! Past games whose reviews no longer fit the plots join the same queue.

use std::collections::{HashSet, VecDeque};

use store::{GameId, GameKind, History, Purpose, SavedGame, Summary};

use super::command::LibraryCommand;
use super::job::Job;
use super::learn::MOST_UNTRIED;
use super::library::{Library, Task};
use super::message::Message;
use super::notice::Attempt;
use super::play::Play;
use super::reviews::{Scope, has_other_judge, review_unseen};
use super::services::Services;

pub struct Claims {
    latest_import: HashSet<GameId>,
    /// The games are reviewed one at a time, and each only once in a run.
    to_review: VecDeque<(GameId, Scope)>,
    queued: HashSet<GameId>,
    /// How many games have been reviewed since the queue was last empty.
    done: usize,
    job: Option<Job<Vec<Message>>>,
    history: History,
    services: Services,
}

impl Claims {
    pub fn new(history: History, services: &Services) -> Self {
        let (latest_import, to_review, queued) = Default::default();
        Self { latest_import, to_review, queued, done: 0, job: None, history, services: services.clone() }
    }

    /// The games that were last imported together in this run.
    pub fn latest_import(&self) -> &HashSet<GameId> {
        &self.latest_import
    }

    /// How many of the claimed games have been reviewed, and of how many, while some are still to come.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let left = self.to_review.len() + usize::from(self.job.is_some());
        (left > 0).then_some((self.done, self.done + left))
    }

    pub fn note_import(&mut self, games: &[SavedGame]) {
        self.latest_import = games.iter().map(|game| game.id).collect();
    }

    /// The games that are left wait for the next launch.
    pub fn stop(&mut self) {
        self.to_review.clear();
        (self.job, self.done) = (None, 0);
    }

    /// Has the history mark the games, and answers with [`Message::Claimed`].
    pub fn claim(&mut self, ids: Vec<GameId>, is_own: bool, library: &mut Library, play: &Play) {
        // A listing that is made meanwhile must not queue some of them.
        self.queued.extend(&ids);
        let archived = play.writer().barrier();
        library.start(Task::Claim, move |history, watch| {
            archived.wait();
            for (done, &id) in ids.iter().enumerate() {
                let marked = watch(done as f32 / ids.len() as f32).and_then(|()| history.claim(id, is_own));
                marked.map_err(|cause| Attempt::Claim.failed(cause))?;
            }
            Ok(vec![Message::Claimed(ids, is_own)])
        });
    }

    pub fn note_claimed(&mut self, ids: &[GameId], is_own: bool) {
        self.to_review.retain(|(id, _)| !ids.contains(id));
        if is_own {
            self.enqueue(ids);
        }
    }

    /// Queues the claimed games whose turn hadn't come when the window last closed, and then the player's games that
    /// another judge reviewed, latest first.
    pub fn resume(&mut self, games: &[Summary]) {
        let waiting = games.iter().filter(|game| game.kind == GameKind::Claimed && game.review.is_none());
        let waiting: Vec<_> = waiting.map(|game| game.id).filter(|&id| self.queued.insert(id)).collect();
        let outdated = games.iter().rev().filter(|game| game.counts_for(Purpose::Plots) && has_other_judge(game));
        let outdated: Vec<_> = outdated.map(|game| game.id).filter(|&id| self.queued.insert(id)).collect();
        self.enqueue(&waiting);
        self.to_review.extend(outdated.into_iter().map(|id| (id, Scope::Figures)));
    }

    /// Only the latest puzzles are kept. So the latest games are reviewed in their order, and older ones give none.
    fn enqueue(&mut self, oldest_first: &[GameId]) {
        let (older, latest) = oldest_first.split_at(oldest_first.len().saturating_sub(MOST_UNTRIED));
        self.to_review.extend(latest.iter().map(|&id| (id, Scope::Story)));
        self.to_review.extend(older.iter().rev().map(|&id| (id, Scope::Figures)));
        self.services.waker.wake();
    }

    /// A review that the player is waiting for has the processor first, and may be of the very game that is next.
    pub fn poll(&mut self, is_other_review_running: bool) {
        if let Some(job) = &mut self.job {
            job.answers().flatten().for_each(|message| self.services.post(message));
            if job.is_finished() {
                (self.job, self.done) = (None, self.done + 1);
                self.services.waker.wake();
            }
        } else if let Some((id, scope)) = self.to_review.pop_front_if(|_| !is_other_review_running) {
            let (history, tables) = (self.history.clone(), self.services.tables.clone());
            let review = move |cancel: &_| review_unseen(id, scope, &history, &tables, cancel);
            self.job = Some(Job::once(&self.services.waker, review));
        } else if self.to_review.is_empty() && self.done > 0 {
            self.services.post(Message::Command(LibraryCommand::StopReviewingClaims.into()));
        }
    }
}
