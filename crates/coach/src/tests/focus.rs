//! The focus is kept by a player who changes, and not by one who doesn't.

use super::*;

fn heed(rule: Rule, seeds: std::ops::Range<u64>, care: f32) -> Heed {
    seeds.map(|seed| Heed::of(rule, &casual_game(seed, care))).sum()
}

#[test]
fn only_a_player_who_changes_is_clearly_above_their_earlier_games() {
    for rule in [Rule::KeepCorner, Rule::BuildRow, Rule::FeedChain] {
        let before = heed(rule, 0..3, 0.0);
        assert!(!heed(rule, 3..6, 0.0).is_clearly_above(before), "{rule:?}");
        assert!(heed(rule, 3..6, 1.0).is_clearly_above(before), "{rule:?}");
    }
}

#[test]
fn nothing_is_clearly_above_or_below_no_moves() {
    let some = Heed { followed: 50, moves: 50 };
    assert!(!some.is_clearly_above(Heed::default()) && !Heed::default().is_clearly_above(some));
}

#[test]
fn the_focus_is_the_rule_of_the_last_story_unless_that_has_just_been_kept() {
    let lately = [(casual_game(1, 0.0), Some(Rule::BuildRow)), (casual_game(2, 0.0), Some(Rule::KeepCorner))];
    let path = Path::of(Ladder::default(), &lately);
    let focuses = [None, Some(Rule::BuildRow)].map(|kept| path.focus_after(kept));
    assert_eq!(focuses, [Some(Rule::BuildRow), Some(Rule::KeepCorner)]);
    assert_eq!(Path::of(Ladder::default(), &[]).focus_after(None), None);
}

#[test]
fn every_kind_of_slip_that_was_stored_has_its_rule() {
    let names = "left_corner stayed_out forced_out opened_edge broke_chain buried_tile scattered_copies greedy_merge \
        missed_merge crowded risked_losing";
    let numbers = Vec::from_iter(names.split(' ').map(|name| rule_stored_as(name).unwrap().number()));
    assert_eq!((numbers, rule_stored_as("other")), (vec![2, 2, 4, 3, 5, 5, 6, 5, 6, 6, 1], None));
}
