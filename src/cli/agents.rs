//! The agents and judges as the command line names and explains them.

use clap::builder::PossibleValue;

use super::Failure;
use crate::ai::{AgentKind, Judge};
use crate::rules::Shape;

pub fn known_judge(judge: Judge, shape: Shape) -> Result<Judge, Failure> {
    let refusal = || Failure::input(format!("{shape} has no {} judge; the engine judges it", judge.name()));
    judge.knows(shape).then_some(judge).ok_or_else(refusal)
}

impl clap::ValueEnum for AgentKind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Random => "Any legal move",
            Self::Heuristic => "The slide that leaves the best snake of tiles",
            Self::Expectimax => "The best snake a few moves ahead",
            Self::Steady => "A careful person, who keeps a corner and looks one move ahead",
            Self::Engine => "A trained network under search; perfect on 2×4, and on 3×3 after `solve`",
        }))
    }
}

impl clap::ValueEnum for Judge {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Steady => "Assumes that a careful person plays on; 4×4 and larger",
            Self::Engine => "Assumes that the engine plays on",
        }))
    }
}
