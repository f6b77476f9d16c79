//! Hints and comparisons: their lines follow the rules, keep their promises and ring what they name.

use rules::Square;

use super::*;

fn compare(text: &str, worse: Direction, better: Direction) -> Comparison {
    let board = board(text);
    Comparison::of(&mut new_engine(), Judge::like_player(&board, None), &board, worse, better).unwrap()
}

fn ringed(line: &Line, steps: usize) -> Vec<u64> {
    let board = steps.checked_sub(1).map_or(line.start(), |last| line.turns()[last].after);
    line.rings(steps).iter().map(|&square| board.tile(square).map_or(0, Tile::value)).collect()
}

#[test]
fn the_reason_is_the_pair_that_leads_to_the_large_tile_and_not_the_small_merge() {
    let Comparison { better, explanation, outcome, .. } = compare("0000 3201 7330 9875", Down, Right);
    assert_eq!(
        (explanation.reason, outcome),
        (Reason::ScatteredCopies(tile(128)), Some(Consequence::Makes(tile(1024))))
    );
    assert_eq!(Vec::from_iter(better.turns().iter().map(|turn| turn.direction)), [Right, Down, Left, Left]);
    assert_eq!([0, 1, 4].map(|steps| ringed(&better, steps)), [vec![128, 128], vec![128, 128], vec![1024]]);
}

#[test]
fn a_line_that_runs_into_the_end_shows_it() {
    let Comparison { worse, explanation, outcome, .. } = compare("789a 3456 5187 0431", Down, Left);
    assert!(matches!(outcome, Some(Consequence::Ends { .. }) | None) && worse.end().is_over());
    assert_eq!((explanation.reason, worse.rings(1)), (Reason::RiskedLosing(1.0), &[Square::new(0)][..]));
}

#[test]
fn a_small_risk_is_not_given_as_the_reason_for_a_large_loss() {
    let board = board("0000 0000 2301 6789");
    let reason = |loss| comparison::borne_out(&board, [Right, Left], None, loss).reason.habit();
    assert_eq!(reason(0.1), Habit::ForcedOut);
    assert_ne!(reason(0.9), Habit::ForcedOut);
}
