//! The method's rules, and the facts by which one slide keeps a rule and another breaks it.

use coach::{Breach, Claim, Fact, Home, Rule};
use rules::{Board, Direction};

use super::{direction, named, say, sentences};

pub fn rule_name(rule: Rule) -> String {
    named("rule", rule.key())
}

/// The rule in one line.
pub fn rule_statement(rule: Rule) -> String {
    named("statement", rule.key())
}

/// As in "Rule 5 · Feed the chain".
pub fn rule_heading(rule: Rule) -> String {
    say!("rule-heading", number = rule.number(), name = rule_name(rule))
}

/// As in "right, then down".
pub(super) fn slides(slides: &[Direction]) -> String {
    let names = slides.iter().map(|&way| direction(way));
    names.reduce(|first, second| say!("slides-then", first, second)).unwrap_or_default()
}

/// What the two slides do. It is in the present tense, so it suits a try as well as a past move.
pub fn breach(board: &Board, home: Home, breach: &Breach) -> String {
    let (played, better) = (direction(breach.played), direction(breach.better));
    let claimed = breach.claim.as_ref().map(|claim| named_claim(board, home, claim));
    let instead = |is_avoided| if is_avoided { say!("fact-avoided", better) } else { say!("fact-rarer", better) };
    sentences(match breach.fact {
        Fact::Ends { is_avoided, .. } => [Some(say!("fact-ends", played)), Some(instead(is_avoided))],
        Fact::Blocks { is_avoided, .. } => {
            let (first, second) = (direction(home.to_row()), direction(home.to_corner()));
            [Some(say!("fact-blocks", played, first, second)), Some(instead(is_avoided))]
        }
        Fact::Moves { tile, square } if square == home.corner() => {
            [Some(say!("fact-leaves-corner", played, tile)), claimed]
        }
        Fact::Moves { tile, .. } => [Some(say!("fact-leaves-place", played, tile)), claimed],
        Fact::Builds { is_alone } => [claimed, is_alone.then(|| say!("fact-slower", played))],
    })
}

/// A claim with its slides, as in "Sliding right, then down makes 16 next to your 32."
pub fn named_claim(board: &Board, home: Home, claim: &Claim) -> String {
    claim_by(say!("claim-sliding", slides = slides(&claim.slides)), board, home, claim)
}

pub(super) fn claim_by(subject: String, board: &Board, home: Home, claim: &Claim) -> String {
    let (tile, square, makings) = (claim.tile, claim.square, claim.makings(board));
    let place = match claim.neighbour(board, home) {
        _ if square == home.corner() => say!("place-corner"),
        Some(neighbour) => say!("place-beside", neighbour),
        None => say!("place-marked"),
    };
    match makings[..] {
        [only] if only == square => say!("claim-keeps", subject, tile, place),
        [_] => say!("claim-puts", subject, tile, place),
        _ => say!("claim-makes", subject, tile, place),
    }
}
