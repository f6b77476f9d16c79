//! A judge's opinion of a board's slides, as far as a hint needs it: which are good enough to advise.

use engine::{Appraisal, Judge, Profile, negligible_risk};
use rules::{Board, Direction};

use crate::tuning::{ALIKE, CORNER_ALLOWANCE, EXCEPTION};

/// Near certainty or despair the threshold shrinks no further than to this share, since the judge errs there too.
const LEAST_SCALE: f32 = 0.25;

pub(crate) struct Verdict<'a> {
    appraisal: &'a Appraisal,
    highest: f32,
    /// How much less than the highest value an advised slide may have.
    slack: f32,
}

impl<'a> Verdict<'a> {
    pub(crate) fn of(board: &Board, appraisal: &'a Appraisal) -> Option<Self> {
        let (best, highest) = appraisal.values.best()?;
        let doubt = Profile::of(board.shape()).steady.as_ref().map_or(0.0, |steady| steady.doubt);
        let slack = match appraisal.judge {
            // Those who are judged by the engine play for more than the rules can give.
            Judge::Engine => negligible_risk(board).map_or(0.0, |share| share * highest),
            // A peer that has made its tile has no opinion.
            _ if appraisal.chances[best].is_none() => f32::INFINITY,
            _ => doubt + EXCEPTION * (4.0 * highest * (1.0 - highest)).max(LEAST_SCALE),
        };
        Some(Self { appraisal, highest, slack })
    }

    fn cost(&self, direction: Direction) -> Option<f32> {
        Some(self.highest - self.appraisal.values[direction]?)
    }

    pub(crate) fn accepts(&self, direction: Direction) -> bool {
        self.cost(direction).is_some_and(|cost| cost <= self.slack)
    }

    /// A corner is worth more to a person than a judge can see, since play without one is hard to follow.
    pub(crate) fn accepts_for_corner(&self, direction: Direction) -> bool {
        self.cost(direction).is_some_and(|cost| cost <= CORNER_ALLOWANCE * self.slack)
    }

    /// Whether a slide may be named beside the advised one.
    pub(crate) fn finds_fine(&self, direction: Direction) -> bool {
        let is_alike = self.cost(direction).is_some_and(|cost| cost <= ALIKE * self.highest);
        self.accepts(direction) || self.appraisal.judge == Judge::Engine && is_alike
    }

    /// Sorts the legal ones among some slides, the best first. Equals keep their order.
    pub(crate) fn ranked(&self, slides: impl IntoIterator<Item = Direction>) -> Vec<Direction> {
        let mut costs: Vec<_> = slides.into_iter().filter_map(|way| Some((way, self.cost(way)?))).collect();
        costs.sort_by(|one, other| one.1.total_cmp(&other.1));
        costs.into_iter().map(|(way, _)| way).collect()
    }
}
