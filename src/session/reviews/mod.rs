//! The reviews that are wanted just now: of the game that has ended, and of the replay that is open.

mod figures;
mod findings;
mod game_review;
mod scenes;
mod trend;
mod worker;

use engine::Judge;
pub(super) use figures::measure;
pub use game_review::{GameReview, StageRow};
use rules::{Game, Shape};
pub use scenes::Scene;
use store::{GameId, GameKind, Purpose, SavedGame};
pub use trend::{Trend, Usual};

use super::assists::Permission;
use super::{Activity, Assist, Replay, Session};

/// A longer game on the large boards would keep every core busy for minutes, so it is reviewed only on request.
const LONGEST_UNASKED: usize = 20_000;

/// A game on 4×4 can't be much longer, and its review starts with the stage that decided it.
fn is_reviewed_unasked(game: &Game) -> bool {
    game.moves() > 0 && (game.moves() <= LONGEST_UNASKED || game.shape() == Shape::Four)
}

/// The peer of the tile that the game was reaching for, where there is one. Only its review is kept.
fn own_judge(saved: &SavedGame) -> Judge {
    Judge::like_player(saved.game.board(), None)
}

impl Session {
    /// The review of the game in play, once that has ended.
    pub fn review_of_ending(&self) -> Option<&GameReview> {
        let saved = self.play.current();
        self.find_review(saved, own_judge(saved)).filter(|_| saved.has_ended())
    }

    /// The review that the open replay shows.
    pub fn review(&self) -> Option<&GameReview> {
        let replay = self.replay.as_ref()?;
        self.find_review(replay.saved(), replay.judge()?)
    }

    fn find_review(&self, saved: &SavedGame, judge: Judge) -> Option<&GameReview> {
        self.reviews.iter().find(|review| review.is_of(saved, judge))
    }

    pub(super) fn review_unasked(&mut self) {
        let is_due = self.replay.as_ref().is_some_and(|replay| is_reviewed_unasked(&replay.saved().game));
        if is_due && self.permission(Assist::Review) == Permission::Free {
            self.show_review(None);
        }
    }

    pub(super) fn ask_for_review(&mut self, judge: Option<Judge>) {
        match self.permission(Assist::Review) {
            Permission::Free => self.show_review(judge),
            _ => self.ask_for(Assist::Review),
        }
    }

    /// Without a `judge`, by the one that is showing, or else by the game's own.
    pub(super) fn show_review(&mut self, judge: Option<Judge>) {
        let Some(replay) = self.replay.as_mut().filter(|replay| replay.saved().game.moves() > 0) else { return };
        let saved = replay.saved().clone();
        let judge = judge.or(replay.judge()).filter(|judge| judge.knows(saved.game.shape()));
        let judge = judge.unwrap_or_else(|| own_judge(&saved));
        let is_first_look = replay.judge().is_none();
        replay.show_review(judge);
        if saved.id == self.play.current().id {
            self.assists.saw_review(saved.id);
        }
        if !self.find_review(&saved, judge).is_some_and(GameReview::will_have_every_move) {
            self.start_review(saved, judge, true);
        }
        // Whoever has got as far as a hard stage wants to see that, and the story is one step away.
        if is_first_look && self.review().is_some_and(|review| review.stages().iter().any(|row| !row.part.is_easy())) {
            self.replay.iter_mut().for_each(Replay::open_by_stage);
            self.follow_deciding_stage();
        }
        // For the comparison with earlier games.
        self.refresh_history();
    }

    fn start_review(&mut self, saved: SavedGame, judge: Judge, wants_every_move: bool) {
        let earlier = self.reviews.extract_if(.., |review| review.is_of(&saved, judge)).last();
        let mut review = GameReview::new(saved, judge, earlier.and_then(GameReview::into_findings));
        review.start(wants_every_move, self.play.writer(), self.tablebase.tables(), &self.waker);
        self.reviews.push(review);
    }

    /// For a game that has become the player's own. A review that the history has already is as good as a new one.
    pub(super) fn review_claimed(&mut self, saved: SavedGame) {
        let (id, judge) = (saved.id, own_judge(&saved));
        if is_reviewed_unasked(&saved.game) && self.find_review(&saved, judge).is_none() {
            self.start_review(saved, judge, false);
        }
        self.set_kind_in_reviews(&[id], GameKind::Claimed);
    }

    /// Returns those of the games whose own judge is at work or done.
    pub(super) fn set_kind_in_reviews(&mut self, ids: &[GameId], kind: GameKind) -> Vec<GameId> {
        self.waker.wake();
        self.reviews.iter_mut().filter_map(|review| review.set_kind(ids, kind)).collect()
    }

    pub(super) fn cancel_review(&mut self) {
        let Some((saved, judge)) = self.replay.as_ref().and_then(|replay| Some((replay.saved(), replay.judge()?)))
        else {
            return;
        };
        self.reviews.iter_mut().filter(|review| review.is_of(saved, judge)).for_each(GameReview::cancel);
    }

    pub(super) fn review_ending(&mut self) {
        let saved = self.play.current();
        let is_due = saved.has_ended() && is_reviewed_unasked(&saved.game);
        if is_due && self.review_of_ending().is_none() {
            self.start_review(saved.clone(), own_judge(saved), false);
        }
    }

    pub(super) fn poll_reviews(&mut self) {
        self.review_ending();
        for index in 0..self.reviews.len() {
            if self.reviews[index].poll() {
                self.take_finished_review(index);
            }
        }
        let (current, replayed) = (self.play.current(), self.replay.as_ref().map(Replay::saved));
        self.reviews.retain(|review| {
            let is_shown =
                [Some(current), replayed].into_iter().flatten().any(|saved| review.is_of(saved, review.judge()));
            is_shown || (review.is_owed_to_history() && is_reviewed_unasked(review.game()))
        });

        self.follow_deciding_stage();
        self.follow_story();
    }

    /// A game has been reviewed by its own judge, and the history has been given the result.
    fn take_finished_review(&mut self, index: usize) {
        let review = &self.reviews[index];
        let moves_path = review.counts_for(Purpose::Path);
        if review.counts_for(Purpose::Puzzles) {
            let (judge, moments) = (review.judge(), review.own_moments());
            self.collect_puzzles(judge, &moments);
        }
        if moves_path {
            self.refresh_path();
        }
        if matches!(self.activity(), Activity::History | Activity::Records) {
            self.refresh_history();
        }
    }
}
