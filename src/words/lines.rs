//! Hints and comparisons: what a slide does, and what its line achieves.

use coach::review::holds_corner;
use coach::{Comparison, Consequence, Line, Moment, Promise, Reason, Safe};
use rules::Tile;

use super::{direction, say, why_worse};

pub fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().reduce(|first, second| say!("two-sentences", first, second)).unwrap_or_default()
}

/// A smaller tile comes of itself, and is no reason for a slide.
const SMALLEST_GAIN: Tile = Tile::from_exponent(5);

fn promise(line: &Line) -> Option<String> {
    let Promise { tile, is_sure, .. } = line.promise()?;
    let (better, moves) = (direction(line.direction()), line.turns().len());
    Some(if is_sure { say!("promise", better, tile, moves) } else { say!("promise-usually", better, tile, moves) })
}

fn safe(safe: Safe) -> String {
    let (direction, tile) = (direction(safe.direction), safe.tile);
    if safe.direction.is_vertical() { say!("safe-column", direction, tile) } else { say!("safe-row", direction, tile) }
}

/// What the two slides do, and how their lines differ. It is in the present tense, so it suits a try too.
pub fn comparison_text(comparison: &Comparison) -> String {
    let (line, reason) = (&comparison.better, comparison.explanation.reason);
    let (played, better) = (direction(comparison.worse.direction()), direction(line.direction()));
    let is_slight = line.promise().is_some_and(|promise| promise.tile < SMALLEST_GAIN);
    let outcome = match comparison.outcome {
        None if is_slight && !matches!(reason, Reason::ScatteredCopies(_)) => None,
        Some(Consequence::Makes(_)) if reason == Reason::Other => {
            Some(sentences([promise(line), Some(say!("outcome-missed", played))]))
        }
        Some(Consequence::LosesCorner { tile, .. }) if !holds_corner(&line.start()) => {
            (!matches!(reason, Reason::StayedOut(_))).then(|| say!("outcome-corner-back", better, played, tile))
        }
        // The reason has said so already.
        None | Some(Consequence::Makes(_)) if matches!(reason, Reason::MissedMerge(_)) && line.turns().len() == 1 => {
            None
        }
        None | Some(Consequence::Makes(_)) => promise(line),
        Some(Consequence::Ends { .. }) if matches!(reason, Reason::RiskedLosing(_)) => None,
        Some(Consequence::Frees { small, behind }) if reason == (Reason::BuriedTile { small, behind }) => None,
        Some(Consequence::Ends { is_usual: false }) => Some(say!("outcome-ends-often", played)),
        Some(Consequence::Ends { is_usual: true }) => Some(say!("outcome-ends-usually", played)),
        Some(Consequence::LosesCorner { tile, is_usual: false }) => Some(say!("outcome-corner-often", played, tile)),
        Some(Consequence::LosesCorner { tile, is_usual: true }) => Some(say!("outcome-corner-usually", played, tile)),
        Some(Consequence::Frees { small, behind }) => Some(say!("outcome-frees", better, small, behind)),
        Some(Consequence::WinsRoom(more)) => Some(say!("outcome-room", better, more)),
    };
    let is_worth_saying = reason != Reason::Other || comparison.outcome.is_none();
    let why = is_worth_saying.then(|| why_worse(reason, comparison.worse.direction(), line.direction()));
    let is_dire = match comparison.outcome {
        Some(Consequence::LosesCorner { .. }) => holds_corner(&line.start()),
        outcome => matches!(outcome, Some(Consequence::Ends { .. })),
    };
    let instead = (is_dire && why.is_none()).then(|| say!("outcome-rarer", better));
    sentences([why, outcome, instead, comparison.safe.map(safe)])
}

pub fn moment_sentence(moment: &Moment) -> String {
    let why = comparison_text(&moment.comparison);
    if moment.is_exception { say!("why-exception", why) } else { why }
}
