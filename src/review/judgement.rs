//! One move against the best in the same position, so that luck doesn't count.

use std::fmt;

use serde::Serialize;

use crate::rules::{Direction, PerDirection, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

/// How strictly a size is judged. `docs/review.md` has the evidence for these figures.
struct Scale {
    /// The least loss for each grade.
    thresholds: [f32; 3],
    /// Where even the best move expects fewer points than this, the game is lost and no move is blamed.
    hopeless: f32,
}

const fn scale(size: Shape) -> Scale {
    match size {
        Shape::TwoByFour | Shape::Three | Shape::ThreeByFour => {
            Scale { thresholds: [0.02, 0.05, 0.15], hopeless: 100.0 }
        }
        Shape::Four => Scale { thresholds: [0.02, 0.05, 0.15], hopeless: 2000.0 },
        Shape::Five | Shape::Six => Scale { thresholds: [0.05, 0.10, 0.20], hopeless: 100.0 },
    }
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub fn of(loss: f32, size: Shape) -> Option<Self> {
        Self::ALL
            .into_iter()
            .zip(scale(size).thresholds)
            .rev()
            .find_map(|(grade, least)| (loss >= least).then_some(grade))
    }

    pub const fn plural(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracies",
            Self::Mistake => "mistakes",
            Self::Blunder => "blunders",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub played: Direction,
    pub values: PerDirection<Option<f32>>,
    pub exact: bool,
}

impl Judgement {
    /// The best move, or the played one if that is as good.
    pub fn best(&self) -> Direction {
        self.values
            .best()
            .filter(|&(_, value)| Some(value) > self.values[self.played])
            .map_or(self.played, |(direction, _)| direction)
    }

    pub fn value_of(&self, direction: Direction) -> f32 {
        self.values[direction].unwrap_or(0.0)
    }

    pub fn is_hopeless(&self, size: Shape) -> bool {
        self.value_of(self.best()) < scale(size).hopeless
    }

    /// `1 − value / best`, or 0 in a hopeless position. A forced move is the best, so it loses nothing.
    pub fn loss_of(&self, direction: Direction, size: Shape) -> f32 {
        if self.is_hopeless(size) { 0.0 } else { 1.0 - self.value_of(direction) / self.value_of(self.best()) }
    }

    pub fn worst_loss(&self, size: Shape) -> f32 {
        self.values.present().map(|(direction, _)| self.loss_of(direction, size)).fold(0.0, f32::max)
    }
}
