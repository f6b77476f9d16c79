//! What a solve's worths mean for the deep engine's chance, and how sure that is.
//!
//! A leaf gets a weaker player's value, and a narrow solve misses plans, so its worths are too low. Play can do with
//! that, since it only compares them. A chance that is shown can't.

use rules::PerDirection;

use super::layer::Worth;
use super::solve::{Answers, best_of};

/// A solve with this many boards ahead of a position is as good as the deep engine's play from there.
const UNBIASED_BOARDS: f32 = 8e6;

/// Each halving of those boards leaves the unproven part too low by this much in log-odds, up to `MOST_LIFT`.
const LIFT_A_HALVING: f32 = 0.13;
const MOST_LIFT: f32 = 0.6;

/// The unproven part may be off by this much, in log-odds.
const DOUBT: f32 = 0.5;

/// A lift closes at most this share of a slide's gap to the best, since the best has had the most care.
const MOST_CATCHING_UP: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The chance of surviving the stage.
    pub survival: f32,
    /// How much higher that may well be.
    pub doubt: f32,
    /// A lower bound on the slide's chance, if the stage makes the milestone.
    pub proven: Option<f32>,
}

impl Estimate {
    /// Whether the other slide is better even if this one is as good as it may well be.
    pub fn is_surely_below(self, other: Self) -> bool {
        other.survival > self.survival + self.doubt
    }
}

impl Worth {
    /// How far the chance moves for each unit of the log-odds of the part that isn't proven.
    fn leeway(self) -> f32 {
        (self.chance - self.proven).max(0.0) * (1.0 - self.chance) / (1.0 - self.proven).max(f32::EPSILON)
    }
}

/// How far the chances of a solve that hasn't settled must be raised, in log-odds.
pub(super) fn lift_for(boards_ahead: usize) -> f32 {
    (LIFT_A_HALVING * (UNBIASED_BOARDS / boards_ahead.max(1) as f32).log2()).clamp(0.0, MOST_LIFT)
}

pub(super) fn estimates(answers: &Answers, lift: f32, makes_milestone: bool) -> PerDirection<Option<Estimate>> {
    let lifted = |worth: Worth| worth.chance + lift * worth.leeway();
    PerDirection::from_fn(|direction| {
        let (worth, best) = (answers[direction]?.worth, answers[best_of(answers)?]?.worth);
        let ceiling = lifted(best) - (1.0 - MOST_CATCHING_UP) * (best.chance - worth.chance);
        Some(Estimate {
            survival: lifted(worth).min(ceiling),
            doubt: DOUBT * worth.leeway(),
            proven: makes_milestone.then_some(worth.proven),
        })
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rules::testing::seeded;

    use super::*;
    use crate::solver::funnel::Answer;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_lift_leaves_a_chance_the_best_slide_and_whatever_is_proven(
            shares in prop::array::uniform4((0..=20u8, 0..=4u8)),
            boards in 0..10_000_000usize,
        ) {
            let answers = PerDirection(shares.map(|(twentieths, quarters)| {
                let chance = f32::from(twentieths) / 20.0;
                Some(Answer { worth: Worth { chance, proven: chance * f32::from(quarters) / 4.0 }, is_solved: true })
            }));
            let (estimates, best) = (estimates(&answers, lift_for(boards), true), best_of(&answers).unwrap());
            for (direction, Answer { worth, .. }) in answers.present() {
                let Estimate { survival, doubt, .. } = estimates[direction].unwrap();
                prop_assert!(worth.chance - 1e-6 <= survival && survival <= estimates[best].unwrap().survival.min(1.0));
                prop_assert!(worth.proven < worth.chance || (survival - worth.chance).abs() + doubt < 1e-6);
            }
        }
    }
}
