//! The agents, and the search against a plain recomputation.

use proptest::prelude::*;

use super::engine::embedded_network;
use super::*;
use crate::cancel::Cancel;
use crate::rules::testing::{any_board, board, board_of, seeded};
use crate::rules::{Board, Dealer, Direction, FOUR_CHANCE, Game, Shape, Spawn};

const AGENTS: [AgentKind; 4] = [AgentKind::Random, AgentKind::Heuristic, AgentKind::Expectimax, AgentKind::Engine];

fn engine() -> Engine {
    Engine::new(Knowledge::default(), Cancel::default())
}

fn mean_score(kind: AgentKind, size: Shape, depth: Option<u8>, games: u64, move_limit: usize) -> u64 {
    let score = |seed| {
        let agent = kind.create(depth, &Knowledge::default(), &Cancel::default());
        let dealer = Dealer::new(seed);
        Playout::new(agent, &Game::deal(size, dealer), dealer).play_to(move_limit)
    };
    (0..games).map(score).sum::<u64>() / games
}

/// Expectimax straight from its definition: no packing, no tables, no pruning.
fn plain_value(board: &Board, direction: Direction, depth: u8) -> Option<f64> {
    let slide = board.slide(direction)?;
    let mut later = 0.0;
    if depth == 1 {
        evaluator::evaluate(embedded_network(board.shape()), &[slide.board], |value| later = value.into());
    }
    for square in slide.board.empty_squares().filter(|_| depth > 1) {
        for (four, chance) in [(false, 1.0 - FOUR_CHANCE), (true, FOUR_CHANCE)] {
            let next = slide.board.with_spawn(Spawn::new(square, four));
            let best =
                Direction::ALL.into_iter().filter_map(|reply| plain_value(&next, reply, depth - 1)).fold(0.0, f64::max);
            later += chance * best / slide.board.empty_count() as f64;
        }
    }
    Some(slide.points as f64 + later)
}

#[test]
fn the_agents_rank_as_they_should() {
    let scores = AGENTS.map(|kind| mean_score(kind, Shape::Four, Some(1), 10, usize::MAX));
    assert!(scores.windows(2).all(|pair| 2 * pair[0] < pair[1]), "{scores:?}");
}

#[test]
fn the_engine_plays_every_size_well() {
    assert!(mean_score(AgentKind::Engine, Shape::Three, Some(1), 100, usize::MAX) > 4000);
    assert!(mean_score(AgentKind::Engine, Shape::Four, Some(1), 30, usize::MAX) > 100_000);
    for size in [Shape::Five, Shape::Six] {
        assert!(mean_score(AgentKind::Engine, size, Some(1), 2, 5000) > 90_000, "{size}");
    }
}

#[test]
fn the_reflex_plays_the_same_games_as_the_general_engine() {
    let dealt = (0..12).map(|seed| Game::deal(Shape::Four, Dealer::new(seed)));
    let large = ["dd12 0000 0000 0000", "ff12 0000 0000 0000", "gg12 0000 0000 0000", "1212 2121 1212 2121"];
    for (seed, game) in (0..).zip(dealt.chain(large.map(|text| Game::from_position(board(text))))) {
        for move_limit in [0, 100, usize::MAX] {
            let [mut quick, mut general] = [(); 2].map(|()| {
                let agent = AgentKind::Engine.create(Some(1), &Knowledge::default(), &Cancel::default());
                Playout::new(agent, &game, Dealer::new(seed))
            });
            let points: u64 = general.by_ref().take(move_limit).map(|turn| turn.points).sum();
            assert_eq!(quick.play_to(move_limit), points);
            assert_eq!((quick.board(), quick.moves_made()), (general.board(), general.moves_made()));
        }
    }
}

#[test]
fn the_engine_merges_the_largest_tiles() {
    for (text, points) in [("ff12 1231 2312 1231", 65_536.0), ("gg12 1231 2312 1231", 131_072.0)] {
        for depth in 1..=3 {
            let values = engine().appraise(&board(text), depth).values;
            assert!(values[Direction::Left] > Some(points) && values[Direction::Up].is_none(), "{text}: {values:?}");
        }
    }
}

#[test]
fn the_engine_avoids_losing_at_once() {
    // "Down" frees a square among big tiles, where no new tile can merge. "Left" frees one beside a 2.
    let values = engine().appraise(&board("789a 3456 5187 0431"), 2).values;
    assert_eq!(values[Direction::Down], Some(0.0));
    assert_eq!(values.best().map(|(best, _)| best), Some(Direction::Left));
}

#[test]
fn deepening_goes_on_until_told_to_stop() {
    let mut depths = Vec::new();
    engine().deepen(&board("0000 0100 0023 0789"), |appraisal| {
        depths.push(appraisal.basis);
        depths.len() < 3
    });
    assert_eq!(depths, [1, 2, 3].map(|depth| Basis::Estimate { depth }));
}

#[test]
fn a_cancelled_search_reports_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    Engine::new(Knowledge::default(), cancel).deepen(&board("0000 0100 0023 0789"), |_| panic!("an answer was given"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn agents_value_and_choose_exactly_the_legal_moves(board in any_board(37)) {
        for kind in AGENTS {
            let mut agent = kind.create(Some(1 + u8::from(kind == AgentKind::Engine)), &Knowledge::default(), &Cancel::default());
            let values = agent.values(&board);
            prop_assert_eq!(values.0.map(|value| value.is_some_and(f64::is_finite)), board.slides().0.map(|slide| slide.is_some()));
            prop_assert_eq!(agent.choose(&board).map(|direction| board.slide(direction).is_some()), (!board.is_over()).then_some(true));
        }
    }

    #[test]
    fn the_search_agrees_with_plain_expectimax(three in board_of(Shape::Three, 9), four in board_of(Shape::Four, 13), five in board_of(Shape::Five, 13)) {
        for (board, depth) in [(three, 3), (four, 1), (four, 3), (five, 2)] {
            for (direction, value) in engine().appraise(&board, depth).values.present() {
                let plain = plain_value(&board, direction, depth).unwrap();
                prop_assert!((f64::from(value) - plain).abs() <= 1e-4 * plain + 0.01, "{value} against {plain}");
            }
        }
    }

    #[test]
    fn an_answer_does_not_depend_on_earlier_searches(first in board_of(Shape::Four, 17), second in board_of(Shape::Four, 17)) {
        let mut used = engine();
        used.appraise(&first, 3);
        used.appraise(&second, 2);
        prop_assert_eq!(used.appraise(&second, 3), engine().appraise(&second, 3));
    }
}
