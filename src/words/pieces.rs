//! The small pieces that many sentences are made of.

use rules::Direction;

use super::{named, say};

/// As it stands in a sentence, after a verb of moving.
pub fn direction(direction: Direction) -> String {
    named("direction", direction.name())
}

pub fn whole_percent(share: f32) -> String {
    say!("percent", number = (f64::from(share) * 100.0).round_ties_even() as u32)
}

pub fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().reduce(|first, second| say!("two-sentences", first, second)).unwrap_or_default()
}
