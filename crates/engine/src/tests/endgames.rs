//! The 4×4 engine near its largest tiles, against exact values and in short games.

use std::sync::Arc;

use rules::testing::board;
use rules::{Board, Dealer, Direction, Game, PerDirection};
use support::Cancel;

use super::{agent, engine};
use crate::dice::Dice;
use crate::solver::Solving;
use crate::{AgentKind, Effort, Engine, Judge, Network, Playout, Resources};

/// Each slide's exact chance of making `target` while the block of six large tiles stays still.
struct Endgame {
    board: Board,
    target: u32,
    exact: PerDirection<Option<f32>>,
}

fn endgames() -> Vec<Endgame> {
    let row = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let exact = PerDirection::from_fn(|direction| fields[2 + direction as usize].parse().ok());
        Endgame { board: board(fields[0]), target: fields[1].parse().unwrap(), exact }
    };
    include_str!("../../../../tests/data/endgames.tsv").lines().skip(1).map(row).collect()
}

#[test]
fn choices_and_chances_agree_with_the_exact_endgames() {
    let (endgames, mut engine) = (endgames(), engine());
    let (mut costly, mut block_moved, mut errors) = (0, 0, Vec::new());
    for Endgame { board, target, exact } in &endgames {
        let appraisal = engine.appraise(board, Effort::Usual);
        match exact[appraisal.best().unwrap()] {
            Some(chance) => costly += usize::from(exact.best().unwrap().1 - chance > 0.1),
            None => block_moved += 1,
        }
        if *target == 512 {
            errors.extend(
                exact.present().map(|(direction, chance)| (appraisal.chances[direction].unwrap() - chance).abs()),
            );
        }
    }
    let error = errors.iter().sum::<f32>() / errors.len() as f32;
    println!(
        "{} endgames: {costly} costly choices, {block_moved} move the block, chances off by {error}",
        endgames.len()
    );
    assert!(100 * costly <= endgames.len() && 10 * block_moved <= endgames.len() && error < 0.1);
}

/// In 100 play-outs each, right makes 32768 in 92 and up in 9.
#[test]
fn the_move_that_nearly_always_loses_is_seen_to() {
    let (resources, mut seen) = (Resources { solving: Solving::Alone(None), ..Resources::default() }, Vec::new());
    Engine::new(resources, Cancel::default()).deepen(&board("0110244679ab8cde"), Judge::Engine, |appraisal| {
        seen.push(appraisal);
        true
    });
    assert!(seen.iter().all(|appraisal| appraisal.best() == Some(Direction::Right)));
    let chances = seen.last().unwrap().chances;
    assert!(chances[Direction::Right] > Some(0.8) && chances[Direction::Up] < Some(0.25), "{chances:?}");
}

/// A network from a file gets no corrections, so the built-in one's own file shows what they add.
#[test]
fn what_the_solver_taught_saves_games_with_four_large_tiles_and_with_five() {
    let untaught = Network::from_file(include_bytes!("../../../../assets/networks/4x4.weights")).unwrap();
    let untaught = Resources { network: Some(Arc::new(untaught)), ..Resources::default() };
    for text in ["0000 0012 9843 abcd", "0001 0024 a983 bcde"] {
        let start = board(text);
        let [before, after] = [&untaught, &Resources::default()].map(|resources| {
            let mut engine = Engine::new(resources.clone(), Cancel::default());
            let is_lost = |&seed: &u64| {
                let mut dice = Dice::new(seed);
                let next =
                    |board: &Board| Some(dice.spawn(board.slide(engine.choose(board, Effort::Depth(1))?)?.board));
                !std::iter::successors(Some(start), next).any(|board| board.top_exponent() > start.top_exponent())
            };
            (0..4000).filter(is_lost).count()
        });
        println!("{text}: {before} of 4000 are lost untaught, and {after} taught");
        assert!(10 * after < 9 * before, "{text}: {before} and {after}");
    }
}

/// A block, a snake, the block under a 131072, and the last merges to a 131072. Each has the points of its large merge.
#[test]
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
