//! A past game on the board: stepping through it, its review, and retrying its mistakes.

use std::time::{Duration, Instant};

use super::event::Events;
use super::job::{Job, Waker};
use super::tablebase::Brain;
use super::{Activity, BoardEvent};
use crate::ai::Judge;
use crate::review::{Grade, Judgement, Review, judge_game};
use crate::rules::{Direction, Standing};
use crate::store::{GameKind, GoalAnswer, SavedGame, random_seed};

const PLAYBACK_INTERVAL: Duration = Duration::from_millis(220);

/// Enough for one sitting; the costliest are taken.
const MOST_RETRIES: usize = 20;

pub struct Replay {
    saved: SavedGame,
    /// How many moves have been made on the board. The review speaks of the next one.
    cursor: usize,
    standing: Standing,
    next_frame: Option<Instant>,
    review: Option<Review>,
    reviewing: Option<Job<Vec<Judgement>>>,
    retry: Option<Retry>,
    events: Events,
}

pub struct Retry {
    /// The indices of the moves to try again, in the order of the game.
    moves: Vec<usize>,
    pub number: usize,
    /// Until there is one, the answer stays hidden.
    pub attempt: Option<Direction>,
}

impl Retry {
    pub fn total(&self) -> usize {
        self.moves.len()
    }
}

impl Replay {
    /// Opens at the end of the game.
    pub fn new(saved: SavedGame, events: Events) -> Self {
        events.board(Activity::Replay, BoardEvent::Jumped);
        let cursor = saved.game.moves();
        let standing = saved.game.standing_after(cursor);
        Self { saved, cursor, standing, next_frame: None, review: None, reviewing: None, retry: None, events }
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn is_reviewing(&self) -> bool {
        self.reviewing.is_some()
    }

    /// Whether moves are left to judge, and nothing is judging them.
    pub fn can_start_review(&self) -> bool {
        !self.is_reviewing()
            && self.review.as_ref().map_or(0, |review| review.judgements().len()) < self.saved.game.moves()
    }

    pub fn is_playing(&self) -> bool {
        self.next_frame.is_some()
    }

    pub fn retry(&self) -> Option<&Retry> {
        self.retry.as_ref()
    }

    /// The judgement of the move that comes next, unless it is a puzzle still to be tried.
    pub fn judgement(&self) -> Option<Judgement> {
        let hidden = self.retry.as_ref().is_some_and(|retry| retry.attempt.is_none());
        self.review.as_ref()?.judgements().get(self.cursor).copied().filter(|_| !hidden)
    }

    /// Goes to a move, and stops playback and retrying.
    pub fn seek(&mut self, cursor: usize) {
        (self.next_frame, self.retry) = (None, None);
        self.move_cursor(cursor);
    }

    fn move_cursor(&mut self, cursor: usize) {
        let game = &self.saved.game;
        let cursor = cursor.min(game.moves());
        if cursor != self.cursor {
            let turn = (cursor == self.cursor + 1).then(|| game.turn(self.cursor)).flatten();
            self.events.board(Activity::Replay, turn.map_or(BoardEvent::Jumped, BoardEvent::Moved));
            (self.cursor, self.standing) = (cursor, game.standing_after(cursor));
        }
    }

    /// Goes to the next error of the review, or with `forward` false to the one before.
    pub fn seek_error(&mut self, forward: bool) {
        let mut indices = self.review.iter().flat_map(Review::errors).map(|error| error.index);
        let found = if forward {
            indices.find(|&index| index > self.cursor)
        } else {
            indices.rfind(|&index| index < self.cursor)
        };
        if let Some(index) = found {
            self.seek(index);
        }
    }

    pub fn toggle_playback(&mut self, now: Instant) {
        let was_playing = self.is_playing();
        self.seek(if !was_playing && self.cursor == self.saved.game.moves() { 0 } else { self.cursor });
        self.next_frame = (!was_playing).then(|| now + PLAYBACK_INTERVAL);
    }

    pub fn start_review(&mut self, brain: &Brain, waker: &Waker) {
        let (game, brain) = (self.saved.game.clone(), brain.clone());
        self.review = Some(Review::new(Judge::Engine));
        self.reviewing = Some(Job::streaming(waker, 1024, move |reporter| {
            judge_game(&game, Judge::Engine, &brain.knowledge(game.shape()), &reporter.cancel, |judgements| {
                reporter.send(judgements);
            });
        }));
    }

    /// What has been judged so far stays.
    pub fn cancel_review(&mut self) {
        self.reviewing = None;
        self.review.take_if(|review| review.judgements().is_empty());
    }

    /// Stops whatever would go on unseen.
    pub fn pause(&mut self) {
        self.next_frame = None;
        self.cancel_review();
    }

    /// Mistakes and blunders, or the inaccuracies of a game that has none.
    pub fn start_retry(&mut self) {
        let mut errors = self.review.as_ref().map(|review| review.costliest(MOST_RETRIES)).unwrap_or_default();
        if errors.iter().any(|error| error.grade >= Grade::Mistake) {
            errors.retain(|error| error.grade >= Grade::Mistake);
        }
        let mut moves: Vec<_> = errors.iter().map(|error| error.index).collect();
        moves.sort_unstable();
        self.pose(Retry { moves, number: 0, attempt: None });
    }

    pub fn attempt(&mut self, direction: Direction) {
        match &mut self.retry {
            Some(retry) if retry.attempt.is_none() && self.standing.board.slide(direction).is_some() => {
                retry.attempt = Some(direction)
            }
            Some(_) => self.events.board(Activity::Replay, BoardEvent::Blocked(direction)),
            None => {}
        }
    }

    /// Ends the retrying after the last mistake.
    pub fn next_retry(&mut self) {
        if let Some(retry) = self.retry.take() {
            self.pose(Retry { number: retry.number + 1, attempt: None, ..retry });
        }
    }

    pub fn end_retry(&mut self) {
        self.retry = None;
    }

    fn pose(&mut self, retry: Retry) {
        if let Some(&index) = retry.moves.get(retry.number) {
            self.seek(index);
            self.retry = Some(retry);
        }
    }

    /// A practice game that has this one's moves up to the cursor, and other spawns after it.
    pub fn practice_from_here(&self) -> SavedGame {
        let mut game = self.saved.game.clone();
        game.truncate(self.cursor);
        let goal_answer = game.goal_milestone().map(|_| GoalAnswer::KeepGoing);
        SavedGame { goal_answer, ..SavedGame::new(game, random_seed(), GameKind::Practice) }
    }

    /// Returns when it next needs a frame.
    pub fn poll(&mut self, now: Instant) -> Option<Instant> {
        if let (Some(job), Some(review)) = (&mut self.reviewing, &mut self.review) {
            std::iter::from_fn(|| job.next_answer()).flatten().for_each(|judgement| review.push(judgement));
            if job.is_finished() {
                // Start where it went most wrong, unless the player is already looking around.
                let costliest = review.costliest(1).pop().filter(|_| self.cursor == self.saved.game.moves());
                self.reviewing = None;
                costliest.into_iter().for_each(|error| self.seek(error.index));
            }
        }
        if self.next_frame.is_some_and(|due| due <= now) {
            self.move_cursor(self.cursor + 1);
            self.next_frame = (self.cursor < self.saved.game.moves()).then(|| now + PLAYBACK_INTERVAL);
        }
        self.next_frame
    }
}
