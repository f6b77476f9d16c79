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
    /// The reason that cost most.
    pub takeaway: Option<String>,
    pub moments: Vec<StoredMoment>,
    /// A review by an earlier release has no story.
    #[serde(skip_serializing_if = "is_default")]
    pub story: Option<StoredStory>,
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
    /// How often each reason came up.
    pub habits: BTreeMap<String, u32>,
    /// The chances that each reason gave up in all, in hundredths of a percent.
    #[serde(skip_serializing_if = "is_default")]
    pub costs: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredMoment {
    /// How many moves came before it. The game has the position and the move that was played.
    pub index: usize,
    pub better: Direction,
    pub milestone: Tile,
    pub chance_played: Share,
    pub chance_better: Share,
    pub reason: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_exception: bool,
}

/// The rest of what a review tells. Its judge, which chose the moments too, need not be the verdict's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredStory {
    pub judge: String,
    pub judge_version: u32,
    pub turning_point: Option<StoredTurningPoint>,
    pub good_move: Option<StoredGoodMove>,
    /// This and the next three are the evidence for the takeaway.
    pub times: usize,
    pub share: Option<Share>,
    pub is_firm: bool,
    pub example: Option<StoredMoment>,
    pub reckoning: Option<StoredReckoning>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredTurningPoint {
    pub index: usize,
    pub is_luck: bool,
    pub milestone: Tile,
    pub chance_before: Share,
    pub chance_after: Share,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGoodMove {
    pub index: usize,
    pub tempting: Direction,
    pub milestone: Tile,
    pub chance_played: Share,
    pub chance_tempting: Share,
}

/// What the moves and the new tiles were worth, in hundredths of a percent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredReckoning {
    pub milestone: Tile,
    pub start: Share,
    pub moves: i32,
    pub luck: i32,
}
