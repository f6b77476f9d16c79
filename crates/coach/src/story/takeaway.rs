//! A game's slips by their kind, and the one habit to change, with the evidence for it.

use std::collections::BTreeMap;

use engine::Engine;
use rules::{Board, Game};

use crate::reasons::explanations;
use crate::review::{Review, holds_corner};
use crate::tuning::{
    CORNERLESS, FIRM_COST, FIRM_TIMES, LEAST_COST, LEAST_LOSS, OFTEN_CORNERLESS, SMALLEST_KEPT_CORNER,
};
use crate::{Habit, Moment, explain};

#[derive(Clone, Copy, Debug)]
pub(super) struct Slip {
    pub index: usize,
    pub board: Board,
    pub habit: Habit,
    pub cost: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HabitCost {
    pub times: usize,
    /// The sum of the chances that were given up.
    pub cost: f32,
}

pub type Habits = BTreeMap<Habit, HabitCost>;

/// The move that needlessly took a large biggest tile out of the corners, if it never came back.
pub(super) fn corner_lost_for_good(game: &Game, review: &Review) -> Option<usize> {
    let (index, turn) = game.turns_from(0).enumerate().filter(|(_, turn)| holds_corner(&turn.before)).last()?;
    let is_needless = review.judgements().get(index)?.loses_corner_needlessly(&turn.before);
    (is_needless && !holds_corner(&turn.after)).then_some(index)
}

pub(super) fn slips(game: &Game, review: &Review) -> Vec<Slip> {
    let lost_corner = corner_lost_for_good(game, review);
    let moves = game.turns_from(0).zip(review.judgements()).enumerate();
    let slips = moves.filter_map(|(index, (turn, judgement))| {
        let (board, played, cost) = (turn.before, turn.direction, judgement.signed_cost());
        let is_slip = judgement.grade_of(played).is_some()
            || (cost >= LEAST_COST && judgement.loss_of(played) >= LEAST_LOSS)
            || (cost > 0.0 && lost_corner == Some(index));
        let habit = is_slip.then(|| explain(&board, played, judgement.advice.direction).reason.habit())?;
        Some(Slip { index, board, habit, cost: cost.max(0.0) })
    });
    slips.collect()
}

fn sum(costs: impl Iterator<Item = (Habit, HabitCost)>) -> Habits {
    let mut habits = Habits::new();
    for (habit, HabitCost { times, cost }) in costs {
        let total = habits.entry(habit).or_default();
        *total = HabitCost { times: total.times + times, cost: total.cost + cost };
    }
    habits
}

pub(super) fn add_up(slips: &[Slip]) -> Habits {
    sum(slips.iter().map(|slip| (slip.habit, HabitCost { times: 1, cost: slip.cost })))
}

pub fn habits_of(game: &Game, review: &Review) -> Habits {
    add_up(&slips(game, review))
}

/// The three named habits that cost most over several games, or came up most where no costs are known.
pub fn costliest_habits(games: impl Iterator<Item = Habits>) -> Vec<Habit> {
    let mut named: Vec<_> = sum(games.flatten()).into_iter().filter(|&(habit, _)| habit != Habit::Other).collect();
    named.sort_by(|(_, a), (_, b)| b.cost.total_cmp(&a.cost).then(b.times.cmp(&a.times)));
    named.into_iter().take(3).map(|(habit, _)| habit).collect()
}

/// The habit that cost most in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Takeaway {
    pub habit: Habit,
    pub times: usize,
    /// The share of moves made with the biggest tile out of the corners, where that says more than the count.
    pub share: Option<f32>,
    /// Whether the evidence is enough to call it a habit.
    pub is_firm: bool,
    /// The costliest slip of this kind.
    pub example: Option<Moment>,
}

impl Takeaway {
    /// A game without a slip has no takeaway.
    pub(super) fn of(
        engine: &mut Engine,
        game: &Game,
        review: &Review,
        slips: &[Slip],
        moments: &[Moment],
    ) -> Option<Self> {
        let (habits, cornerless) = (add_up(slips), cornerless_share(game));
        let costliest = |fits: &dyn Fn(&Slip) -> bool| {
            slips.iter().filter(|slip| fits(slip)).max_by(|a, b| a.cost.total_cmp(&b.cost))
        };
        // One accident makes no habit, so each kind's costliest slip only breaks ties.
        let rank = |habit: Habit| {
            let (total, worst) = (habits[&habit].cost, costliest(&|slip| slip.habit == habit));
            (habit != Habit::Other, total - worst.map_or(0.0, |slip| slip.cost), total)
        };
        let habit = habits.keys().copied().reduce(|best, next| if rank(next) > rank(best) { next } else { best })?;
        // Without a corner, tiles get trapped and parted whatever one does, so the corner is what cost most.
        let for_corner = costliest_for_corner(game, review);
        let habit = if cornerless > CORNERLESS && for_corner.is_some() { Habit::LeftCorner } else { habit };
        let share = Some(cornerless).filter(|&share| share >= OFTEN_CORNERLESS && habit.is_about_corner());
        let example = match share {
            Some(_) => for_corner,
            None => costliest(&|slip| slip.habit == habit).copied(),
        };
        let example = example.and_then(|slip| {
            let told = moments.iter().find(|moment| (moment.index, moment.habit()) == (slip.index, slip.habit));
            let judgement = &review.judgements()[slip.index];
            told.cloned().or_else(|| Moment::of(engine, slip.index, slip.board, judgement, Some(slip.habit)))
        });
        let HabitCost { times, cost } = habits.get(&habit).copied().unwrap_or_default();
        let is_firm = share.is_some() || (habit != Habit::Other && times >= FIRM_TIMES && cost >= FIRM_COST);
        Some(Self { habit, times, share, is_firm, example })
    }
}

/// The costliest move that is about the corner. It needn't be a slip, since each of many such moves costs little.
fn costliest_for_corner(game: &Game, review: &Review) -> Option<Slip> {
    let moves = game.turns_from(0).zip(review.judgements()).enumerate();
    let about_corner = moves.filter_map(|(index, (turn, judgement))| {
        let (board, cost) = (turn.before, judgement.signed_cost());
        (cost > 0.0 && board.biggest_tile() >= Some(SMALLEST_KEPT_CORNER)).then_some(())?;
        let mut habits = explanations(&board, turn.direction, judgement.advice.direction).map(|why| why.reason.habit());
        Some(Slip { index, board, habit: habits.find(|habit| habit.is_about_corner())?, cost })
    });
    about_corner.max_by(|a, b| a.cost.total_cmp(&b.cost))
}

fn cornerless_share(game: &Game) -> f32 {
    let telling = game.turns_from(0).filter(|turn| turn.before.biggest_tile() >= Some(SMALLEST_KEPT_CORNER));
    let (out, all) = telling.fold((0, 0), |(out, all), turn| (out + u32::from(!holds_corner(&turn.before)), all + 1));
    out as f32 / all.max(1) as f32
}
