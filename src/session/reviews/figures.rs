//! A game's accuracy and habits alone, which are all that the plots need.

use coach::review::{Review, judge_game};
use coach::{Story, habits_of};
use store::{History, SavedGame, StoredReview};
use support::Cancel;

use super::findings::Findings;
use super::own_judge;
use crate::session::tablebase::SolvedTables;

/// Leaves them in the history, unless that has a review. Returns `false` if they would cost as much as a whole one.
pub fn measure(saved: &SavedGame, history: &History, tables: &SolvedTables, cancel: &Cancel) -> bool {
    let (game, judge) = (&saved.game, own_judge(saved));
    if saved.review.is_some() {
        return true;
    } else if judge.yardstick() == judge || game.moves() == 0 {
        return false;
    }
    let (resources, mut review) = (tables.resources(game.shape()), Review::new(judge.yardstick()));
    judge_game(game, review.judge(), &resources, cancel, |batch| batch.into_iter().for_each(|one| review.push(one)));
    if !cancel.is_cancelled() {
        let (accuracy, habits) = (review.accuracy() as f32 / 100.0, habits_of(game, &review));
        let findings = Findings { accuracy, habits, story: Story::default() };
        let verdict = findings.to_stored(judge, game.shape(), Vec::new()).verdict;
        // What can't be kept is measured again at the next launch.
        let _ = history.attach_review(saved, StoredReview { verdict, ..StoredReview::default() });
    }
    true
}
