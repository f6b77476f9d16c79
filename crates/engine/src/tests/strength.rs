//! Benchmarks of how well the engine plays and how true its chances are. `scripts/check-strength` runs them.

use std::sync::Arc;

use rules::Direction::{Down, Right, Up};
use rules::testing::board;
use rules::{Dealer, Direction, Game};
use support::Cancel;

use super::agent;
use crate::solver::Solve;
use crate::solver::tests::{games_sharing, network, settled, solving};
use crate::{AgentKind, Engine, Playout};

/// Narrow passes stay near 30% here for a long time.
#[test]
#[ignore = "a benchmark"]
fn a_solve_does_not_settle_before_it_has_found_the_plan() {
    let appraisal = settled("2211356739ab4cde");
    assert!(appraisal.chances[Down] > Some(0.708), "{appraisal:?}");
    assert!(appraisal.proven(Down) > Some(0.6), "{appraisal:?}");
}

/// The shares are of 300 deep games each. The network alone says 68% and 92%, and 73% and 65%.
#[test]
#[ignore = "a benchmark"]
fn with_four_large_tiles_the_usual_answer_is_near_what_deep_games_make() {
    for (text, made) in
        [("42005312689a7bcd", [(Right, 0.757), (Up, 0.997)]), ("8d52ca42b9333622", [(Down, 0.94), (Up, 0.943)])]
    {
        let appraisal = Engine::new(solving(), Cancel::default()).solve(&board(text), |_| {}).unwrap();
        let is_near = |(direction, made): (Direction, f32)| (appraisal.chances[direction].unwrap() - made).abs() < 0.05;
        assert!(!appraisal.is_rough && made.into_iter().all(is_near), "{text}: {appraisal:?}");
    }
}

#[test]
#[ignore = "a benchmark"]
fn games_that_share_a_solve_bear_it_out() {
    let start = board("0110244679ab8cde");
    let shared = Arc::new(Solve::of_start(network(), &start).unwrap());
    let claimed = shared.answers(network(), &start)[Right].unwrap().worth.chance;
    let made = games_sharing(&shared, start, 200, 2).iter().filter(|end| end.2).count() as f32 / 200.0;
    // The margin is three standard errors.
    assert!((made - claimed).abs() < 0.065, "{made}");
}

/// A block, a snake, the block under a 131072, and the last merges to a 131072. Each has the points of its large merge.
#[test]
#[ignore = "a benchmark"]
fn short_games_from_the_experts_formations_make_the_next_tile() {
    const GAMES: u64 = 20;
    let starts = [
        ("1000 0000 19ab 2cde", 32_768, 12),
        ("1000 2000 a931 bcde", 32_768, 12),
        ("1000 0000 19ab 2cdh", 16_384, 12),
        ("0000 1288 cba9 defg", 131_072, 18),
    ];
    for (text, points, floor) in starts {
        let game = Game::from_position(board(text));
        let is_made = |&seed: &u64| {
            let playout = Playout::new(agent(AgentKind::Engine, None), &game, Dealer::new(seed));
            playout.take(300).any(|turn| turn.points >= points)
        };
        let made = (0..GAMES).filter(is_made).count();
        println!("{text}: {made} of {GAMES}");
        assert!(made >= floor, "{text}: {made} of {GAMES}");
    }
}
