//! How a game went: where it turned, its costliest slips, one good move, and what to take away.

mod good_move;
mod takeaway;
mod turning;

use engine::Engine;
pub use good_move::GoodMove;
use rules::Game;
pub use takeaway::{HabitCost, Habits, Takeaway, costliest_habits, habits_of};
pub use turning::{Cause, Reckoning, TurningPoint};

use self::takeaway::{Slip, corner_lost_for_good, slips};
use crate::review::Review;
use crate::tuning::{MOST_SLIPS, STEPS, TELLING_COST};
use crate::{Habit, Moment};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    /// Only a lost game has a turning point.
    pub turning_point: Option<TurningPoint>,
    /// The key moments are in the order of the game.
    pub moments: Vec<Moment>,
    pub good_move: Option<GoodMove>,
    /// A clean game has no takeaway.
    pub takeaway: Option<Takeaway>,
    pub habits: Habits,
    pub reckoning: Option<Reckoning>,
}

impl Story {
    /// `review` must have every move.
    pub fn of(engine: &mut Engine, game: &Game, review: &Review) -> Self {
        let (judgements, turning_point) = (review.judgements(), TurningPoint::of(game, review));
        let turned_at = turning_point.filter(|point| point.cause == Cause::Move).map(|point| point.index);
        let (lost_corner, mut slips) = (corner_lost_for_good(game, review), slips(game, review));
        let tell = |slip: &Slip| {
            let about = Some(Habit::LeftCorner).filter(|_| lost_corner == Some(slip.index));
            Moment::of(engine, slip.index, slip.board, &judgements[slip.index], about)
        };
        let moments: Vec<_> = key_slips(&slips, review, turned_at, lost_corner).iter().filter_map(tell).collect();
        // A slip counts under the reason that the player is given for it.
        for moment in &moments {
            slips.iter_mut().filter(|slip| slip.index == moment.index).for_each(|slip| slip.habit = moment.habit());
        }
        let takeaway = Takeaway::of(engine, game, review, &slips, &moments);
        // So does the example for a corner that was never held, although no single move lost it.
        if let Some(Takeaway { habit, times: 0, example: Some(example), .. }) = &takeaway {
            slips.retain(|slip| slip.index != example.index);
            slips.push(Slip { index: example.index, board: example.board, habit: *habit, cost: example.cost() });
        }
        Self {
            turning_point,
            good_move: GoodMove::of(engine, game, review),
            takeaway,
            habits: takeaway::add_up(&slips),
            reckoning: Reckoning::of(game, review),
            moments,
        }
    }

    /// The turning point's index among the moments, if a move turned the game.
    pub fn turning_moment(&self) -> Option<usize> {
        let point = self.turning_point.filter(|point| point.cause == Cause::Move)?;
        self.moments.iter().position(|moment| moment.index == point.index)
    }
}

/// The move that turned the game, the one that lost the corner, and the costliest others. One that comes within a
/// line's length of a costlier one would be the same lesson twice, unless it comes first and costs at least half as much.
fn key_slips(slips: &[Slip], review: &Review, turned_at: Option<usize>, lost_corner: Option<usize>) -> Vec<Slip> {
    let is_telling = |slip: &Slip| slip.cost >= TELLING_COST * review.judgements()[slip.index].stake();
    let is_due = |slip: &Slip| Some(slip.index) == lost_corner || (Some(slip.index) == turned_at && is_telling(slip));
    let (mut chosen, mut others): (Vec<Slip>, Vec<Slip>) = slips.iter().partition(|slip| is_due(slip));
    others.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    for slip in others.into_iter().filter(is_telling) {
        let has_room = chosen.iter().filter(|other| Some(other.index) != turned_at).count() < MOST_SLIPS;
        let is_apart_from = |other: &Slip| {
            let least_cost = if slip.index < other.index { other.cost / 2.0 } else { other.cost };
            slip.cost > least_cost || other.index.abs_diff(slip.index) >= STEPS
        };
        if has_room && chosen.iter().all(is_apart_from) {
            chosen.push(slip);
        }
    }
    chosen.sort_by_key(|slip| slip.index);
    chosen
}
