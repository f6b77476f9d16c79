//! What is kept of a game's review. Judges and reasons stand by their names, so new ones need no new format.

use std::collections::BTreeMap;

use rules::{Direction, Tile};
use serde::{Deserialize, Serialize};

use crate::file::document::is_default;

/// A chance or an accuracy, in hundredths of a percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Share(pub u16);

impl Share {
    pub const WHOLE: f32 = 10_000.0;

    /// Takes a fraction from 0 to 1.
    pub fn of(fraction: f32) -> Self {
        Self((fraction * Self::WHOLE).round() as u16)
    }

    pub fn fraction(self) -> f32 {
        (f32::from(self.0) / Self::WHOLE).min(1.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredReview {
    pub verdict: ReviewSummary,
    /// The rule that the story ends on.
    pub takeaway: Option<String>,
    pub moments: Vec<StoredMoment>,
    /// Each is added as soon as it is solved, so a review that was cut short may have these and nothing else.
    #[serde(skip_serializing_if = "is_default")]
    pub solved: Vec<SolvedStage>,
}

/// What the solver found for the moves of one stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedStage {
    /// How many moves came before it.
    pub first: usize,
    pub judge_version: u32,
    /// For each legal slide of each move, its chance of surviving the stage and the doubt of that, each in four
    /// hexadecimal digits. What they mean goes with the judge's version.
    #[serde(rename = "survivals")]
    figures: String,
}

impl SolvedStage {
    pub fn new(first: usize, judge_version: u32, figures: impl Iterator<Item = f32>) -> Self {
        let digits = |share: f32| format!("{:04x}", (share * f32::from(u16::MAX)).round() as u16);
        Self { first, judge_version, figures: figures.map(digits).collect() }
    }

    /// Reads the figures, up to the first that is damaged.
    pub fn figures(&self) -> impl Iterator<Item = f32> {
        let read = |digits| u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok();
        self.figures.as_bytes().chunks_exact(4).map_while(read).map(|number| f32::from(number) / f32::from(u16::MAX))
    }
}

/// The part of a review that the history's rows carry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReviewSummary {
    pub judge: String,
    /// A review by another version of its judge is out of date.
    pub judge_version: u32,
    pub accuracy: Share,
    /// How often each rule was broken at a cost.
    pub habits: BTreeMap<String, u32>,
    /// Neither the engine nor an earlier release gives a gist.
    #[serde(skip_serializing_if = "is_default")]
    pub gist: Option<Gist>,
}

/// What became of a game's corner, for the history to say in one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gist {
    /// The game ended with its biggest tile in a corner, and this many moves left it in one.
    Held(usize),
    /// The corner was lost for good by the move with this index.
    Lost(usize),
    NeverHeld,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredMoment {
    /// How many moves came before it. The game has the position and the move that was played.
    pub index: usize,
    pub better: Direction,
    pub milestone: Tile,
    /// The chance after the worse slide.
    pub chance_played: Share,
    pub chance_better: Share,
    pub reason: String,
    /// The worse slide, if the game has the better.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tempting: Option<Direction>,
}
