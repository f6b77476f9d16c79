//! The 4×4 engine near its largest tiles, against exact values and play-outs.

use rules::testing::board;
use rules::{Board, Direction, PerDirection};
use support::Cancel;

use super::engine;
use crate::solver::Solving;
use crate::{Effort, Engine, Judge, Resources};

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
