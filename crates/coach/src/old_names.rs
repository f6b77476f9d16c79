//! The names under which earlier releases stored slips, focuses and puzzles.

use crate::Rule;

/// The rule that a stored name stands for. An old kind of slip belongs to the rule that works against it.
pub fn rule_stored_as(name: &str) -> Option<Rule> {
    Rule::named(name).or(match name {
        "stayed_out" => Some(Rule::KeepCorner),
        "opened_edge" => Some(Rule::BuildRow),
        "broke_chain" | "buried_tile" | "greedy_merge" => Some(Rule::FeedChain),
        "scattered_copies" | "missed_merge" | "crowded" => Some(Rule::LineUp),
        _ => None,
    })
}

/// The names of the earlier lessons that a rule's lesson has replaced.
pub const fn earlier_lessons(rule: Rule) -> &'static [&'static str] {
    match rule {
        Rule::Survive => &["room"],
        Rule::KeepCorner => &["corner", "recovery"],
        Rule::BuildRow => &["edge"],
        Rule::StayFree => &["directions", "safe-slide"],
        Rule::FeedChain => &["chain", "merges"],
        Rule::LineUp => &["copies"],
    }
}
