//! Turns a search's raw values into chances and points that play-outs bear out.

mod curve;
mod evidence;
mod stages;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rules::Shape;
use serde::{Deserialize, Serialize};

pub use self::curve::Curve;
pub use self::evidence::{Case, Evidence};
pub use self::stages::{Stages, deep_survival, searched_survival};
use crate::Profile;

const VERSION: u32 = 2;

/// Belongs to one network and the usual search, and is fitted again when either changes.
#[derive(Serialize, Deserialize)]
pub struct Calibration {
    version: u32,
    /// The checksum of the network that it was fitted to.
    network: u32,
    pub curves: BTreeMap<Case, Curve>,
    /// With a risk network, the share of whole stages that the engine survives, by their number of large tiles.
    pub stage_survival: Vec<f32>,
}

impl Calibration {
    /// For a board's built-in network.
    pub fn new(shape: Shape, curves: BTreeMap<Case, Curve>, stage_survival: Vec<f32>) -> Self {
        Self { version: VERSION, network: Profile::of(shape).network.checksum(), curves, stage_survival }
    }

    pub fn to_text(&self) -> String {
        let style = ron::ser::PrettyConfig::new().compact_arrays(true).new_line("\n");
        ron::ser::to_string_pretty(self, style).unwrap_or_default() + "\n"
    }

    /// The chance of what the evidence's case is about. `None` for a case that it wasn't fitted to.
    pub fn chance(&self, evidence: &Evidence) -> Option<f32> {
        let curve = self.curves.get(&evidence.case)?;
        Some(if evidence.is_lost() { 0.0 } else { (1.0 - evidence.fatal) * curve.chance(evidence) })
    }
}

pub struct BuiltInCalibration {
    text: &'static str,
    read: OnceLock<Calibration>,
}

impl BuiltInCalibration {
    pub(crate) const fn new(text: &'static str) -> Self {
        Self { text, read: OnceLock::new() }
    }

    pub fn get(&self) -> &Calibration {
        self.read.get_or_init(|| ron::from_str(self.text).expect("the built-in calibrations are tested to load"))
    }

    pub fn checksum(&self) -> u32 {
        crc32fast::hash(self.text.as_bytes())
    }
}

#[cfg(test)]
mod tests;
