//! The reviews that are wanted just now: of the game that has ended, and of the replay that is open.

mod findings;
mod game_review;
mod trend;
mod worker;

use engine::Judge;
use store::{Purpose, SavedGame, Summary};

pub use self::findings::has_other_judge;
pub use self::game_review::{GameReview, StageRow};
pub use self::trend::Trend;
pub use self::worker::{Scope, is_reviewed_unasked, review_unseen};
use super::play::Play;
use super::services::Services;

pub struct Reviews {
    pub(super) all: Vec<GameReview>,
    services: Services,
}

impl Reviews {
    pub fn new(services: &Services) -> Self {
        Self { all: Vec::new(), services: services.clone() }
    }

    pub fn find(&self, saved: &SavedGame, judge: Judge) -> Option<&GameReview> {
        self.all.iter().find(|review| review.is_of(saved, judge))
    }

    pub fn of_ending(&self, play: &Play) -> Option<&GameReview> {
        let saved = play.current();
        self.find(saved, Judge::for_game(&saved.game)).filter(|_| saved.has_ended())
    }

    pub fn is_running(&self) -> bool {
        self.all.iter().any(GameReview::is_running)
    }

    /// Whether the history is about to get a review that the player's path depends on.
    pub fn is_owed_to_path(&self) -> bool {
        let counts = |review: &GameReview| Summary::of(&review.saved).counts_for(Purpose::Path);
        self.all.iter().any(|review| review.is_owed_to_history() && counts(review))
    }

    /// The new review replaces an earlier one of the same game and judge, and shows its findings meanwhile.
    pub fn start(&mut self, saved: &SavedGame, judge: Judge, scope: Scope, play: &Play) {
        let earlier = self.all.extract_if(.., |review| review.is_of(saved, judge)).last();
        let mut review = GameReview::start(saved.clone(), judge, scope, play.writer(), &self.services);
        review.findings = earlier.and_then(|earlier| earlier.findings);
        self.all.push(review);
    }

    pub fn cancel(&mut self, saved: &SavedGame, judge: Judge) {
        self.all.iter_mut().filter(|review| review.is_of(saved, judge)).for_each(GameReview::cancel);
    }

    pub fn review_ending(&mut self, play: &Play) {
        let saved = play.current();
        if saved.has_ended() && is_reviewed_unasked(&saved.game) && self.of_ending(play).is_none() {
            self.start(saved, Judge::for_game(&saved.game), Scope::Story, play);
        }
    }

    /// Starts the review of a game that has ended, and drops those that neither the player nor the history waits for.
    pub fn follow(&mut self, play: &Play, replayed: Option<&SavedGame>) {
        self.review_ending(play);
        self.all.retain(|review| {
            let is_shown = replayed.into_iter().chain([play.current()]).any(|game| review.is_of(game, review.judge()));
            is_shown || (review.is_owed_to_history() && is_reviewed_unasked(&review.saved.game))
        });
    }

    pub fn poll(&mut self) {
        for review in &mut self.all {
            review.poll(&self.services);
        }
    }
}
