//! The agents, and what holds of the engine on every board.

mod endgames;
mod search;
mod strength;

use proptest::prelude::*;
use rules::testing::{board, board_of, seeded};
use rules::{Board, Dealer, Direction, Game, Shape, Tile};
use support::Cancel;

use super::dice::Dice;
use super::position::losing_chance;
use super::*;

fn engine() -> Engine {
    Engine::new(Resources::default(), Cancel::default())
}

fn agent(kind: AgentKind, depth: Option<u8>) -> Box<dyn Agent> {
    kind.create(depth, &Resources::default(), &Cancel::default())
}

fn mean_score(kind: AgentKind, shape: Shape, depth: Option<u8>, games: u64, move_limit: usize) -> u64 {
    let score = |seed| {
        let dealer = Dealer::new(seed);
        Playout::new(agent(kind, depth), &Game::deal(shape, dealer), dealer)
            .take(move_limit)
            .map(|turn| turn.points)
            .sum::<u64>()
    };
    (0..games).map(score).sum::<u64>() / games
}

fn board_of_any_shape(top_exponent: u8) -> impl Strategy<Value = Board> {
    proptest::sample::select(&Shape::ALL[..]).prop_flat_map(move |shape| board_of(shape, top_exponent))
}

#[test]
fn the_engine_opens_by_the_method_but_not_into_danger() {
    let by_method = |board: Board| steady::Player::on(Shape::Four).facing(&board).careful_choice(board).unwrap().0;
    let (dealer, mut engine) = (Dealer::new(1), engine());
    let opening = Playout::new(agent(AgentKind::Engine, None), &Game::deal(Shape::Four, dealer), dealer).take(200);
    assert!(opening.filter(|turn| turn.direction == by_method(turn.before)).count() > 190);

    let mut dice = Dice::new(1);
    for board in std::iter::successors(Some(dice.opening(Shape::Four)), |&board: &Board| dice.random_move(board)) {
        let risks = engine.search(&board, Effort::Depth(2)).values;
        let Some(chosen) = engine.choose(&board, Effort::Usual) else { break };
        assert!(risks.present().all(|(_, risk)| risks[chosen] < Some(risk + 0.02)), "{board:?}");
    }
}

/// The bare network likes right best here, although nine new tiles in ten then end the game.
#[test]
fn the_engine_sees_a_trap_that_its_network_overlooks() {
    assert_ne!(engine().choose(&board("78a7 3675 4540 2121"), Effort::Usual), Some(Direction::Right));
}

#[test]
fn the_agents_rank_as_they_should() {
    let ranked = [AgentKind::Random, AgentKind::Heuristic, AgentKind::Expectimax, AgentKind::Engine];
    let scores = ranked.map(|kind| mean_score(kind, Shape::Four, Some(1), 10, usize::MAX));
    assert!(scores.windows(2).all(|pair| 2 * pair[0] < pair[1]), "{scores:?}");
}

/// Each floor is about three standard errors below the bare network's mean.
#[test]
fn the_bare_networks_play_as_well_as_they_did() {
    let floors = [
        (Shape::TwoByFour, 200, 1700),
        (Shape::Three, 100, 4000),
        (Shape::ThreeByFour, 100, 26_000),
        (Shape::Four, 100, 225_000),
    ];
    for (shape, games, floor) in floors {
        let score = mean_score(AgentKind::Engine, shape, Some(1), games, usize::MAX);
        assert!(score > floor, "{shape}: {score}");
    }
    for shape in [Shape::Five, Shape::Six] {
        assert!(mean_score(AgentKind::Engine, shape, Some(1), 2, 5000) > 90_000, "{shape}");
    }
}

#[test]
fn a_playout_stops_at_the_tile_that_it_was_given() {
    let (dealer, tile) = (Dealer::new(1), Tile::from_exponent(7));
    let playout = Playout::new(agent(AgentKind::Engine, Some(1)), &Game::deal(Shape::Four, dealer), dealer);
    let last = playout.until(Some(tile)).last().unwrap();
    assert!(last.before.biggest_tile() < Some(tile) && last.after.biggest_tile() == Some(tile));
}

#[test]
fn an_agent_that_fails_or_cheats_forfeits_its_game_and_the_series_goes_on() {
    struct Stubborn(Option<Direction>);
    impl Agent for Stubborn {
        fn values(&mut self, _: &Board) -> rules::PerDirection<Option<f64>> {
            rules::PerDirection::from_fn(|direction| (Some(direction) == self.0).then_some(1.0))
        }
    }
    let (shape, start) = (Shape::Four, Some(board("0000 0000 0000 0021")));
    let series = Series {
        shape,
        start,
        first_move: None,
        first_seed: 5,
        games: 3,
        until: None,
        move_limit: 99,
        keeps_games: false,
    };
    let blocked = Forfeit::Illegal(rules::TurnError::Blocked(Direction::Down));
    for (answer, forfeit) in [(None, Forfeit::NoMove), (Some(Direction::Down), blocked)] {
        let mut ends = Vec::new();
        let keep = |result: GameResult| {
            ends.push((result.seed, result.moves, result.forfeit));
            Ok::<(), ()>(())
        };
        series.play(2, &Cancel::default(), |_| Box::new(Stubborn(answer)), keep).unwrap();
        ends.sort_by_key(|end| end.0);
        assert_eq!(ends, [5, 6, 7].map(|seed| (seed, 0, Some(forfeit.clone()))));
    }
}

#[test]
fn the_engine_merges_the_largest_tiles() {
    for (text, points) in [("ff12 1231 2312 1231", 65_536.0), ("gg12 1231 2312 1231", 131_072.0)] {
        for depth in 1..=3 {
            let appraisal = engine().appraise(&board(text), Effort::Depth(depth));
            assert!(appraisal.values[Direction::Left] > Some(points), "{text}: {appraisal:?}");
            assert_eq!((appraisal.chances[Direction::Left], appraisal.chances[Direction::Up]), (Some(1.0), None));
        }
    }
}

#[test]
fn a_move_that_loses_at_once_has_no_chance_and_no_points() {
    // "Down" frees a square among big tiles, where no new tile can merge. "Left" frees one beside a 2.
    let appraisal = engine().appraise(&board("789a 3456 5187 0431"), Effort::Usual);
    assert_eq!((appraisal.values[Direction::Down], appraisal.chances[Direction::Down]), (Some(0.0), Some(0.0)));
    assert_eq!(appraisal.best(), Some(Direction::Left));
}

#[test]
fn the_milestone_is_the_goal_and_then_each_next_tile() {
    let milestones =
        ["0000 0000 0000 0011", "0000 0000 0000 001b", "0000 0000 0000 001h", "000 000 019", "000 000 01a"];
    assert_eq!(
        milestones.map(|text| milestone(&board(text)).map(Tile::value)),
        [Some(2048), Some(4096), None, Some(1024), None]
    );
}

#[test]
fn deepening_goes_on_until_told_to_stop() {
    let mut depths = Vec::new();
    engine().deepen(&board("0000 0100 0023 0789"), Judge::Engine, |appraisal| {
        depths.extend(if let Some(Source::Search { depth }) = appraisal.source() { Some(depth) } else { None });
        depths.len() < 3
    });
    assert!(depths.len() == 3 && depths.is_sorted() && depths[0] < depths[2], "{depths:?}");
}

#[test]
fn a_cancelled_search_reports_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    Engine::new(Resources::default(), cancel)
        .deepen(&board("0000 0100 0023 0789"), Judge::Engine, |_| panic!("an answer was given"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn agents_value_and_choose_exactly_the_legal_moves(board in board_of_any_shape(37)) {
        for kind in AgentKind::ALL {
            let mut agent = agent(kind, Some(1 + u8::from(kind == AgentKind::Engine)));
            let values = agent.values(&board);
            prop_assert_eq!(values.0.map(|value| value.is_some_and(f64::is_finite)), board.slides().0.map(|slide| slide.is_some()));
            prop_assert_eq!(agent.choose(&board).map(|direction| board.slide(direction).is_some()), (!board.is_over()).then_some(true));
        }
    }

    #[test]
    fn every_legal_move_has_a_chance_while_a_milestone_is_left(board in board_of_any_shape(17)) {
        let appraisal = engine().appraise(&board, Effort::Nodes(100));
        let has_chance = appraisal.chances.0.map(|chance| chance.is_some_and(|chance| (0.0..=1.0).contains(&chance)));
        prop_assert_eq!(has_chance, board.slides().0.map(|slide| slide.is_some() && appraisal.milestone.is_some()));
    }

    #[test]
    fn no_chance_is_above_that_of_surviving_the_next_tile(seed: u64, shape in prop::sample::select(&Shape::ALL[..4])) {
        let mut dice = Dice::new(seed);
        let opening: Board = dice.opening(shape);
        let boards = std::iter::successors(Some(opening), |&board| dice.random_move(board));
        let board = boards.filter(|board| !board.is_over()).last().unwrap();
        let appraisal = engine().appraise(&board, Effort::Depth(2));
        for (direction, chance) in appraisal.chances.present() {
            let after = board.slide(direction).unwrap().board;
            prop_assert!(chance <= 1.0 - losing_chance(after) || after.biggest_tile() >= appraisal.milestone);
        }
    }

    #[test]
    fn an_answer_does_not_depend_on_earlier_searches(first in board_of_any_shape(17), second in board_of_any_shape(17)) {
        let mut used = engine();
        used.appraise(&first, Effort::Depth(2));
        used.choose(&second, Effort::Nodes(50));
        prop_assert_eq!(used.appraise(&second, Effort::Nodes(300)), engine().appraise(&second, Effort::Nodes(300)));
    }
}

#[test]
fn a_cancelled_expectimax_does_not_search_on_for_days() {
    let cancel = Cancel::default();
    cancel.cancel();
    let mut agent = AgentKind::Expectimax.create(Some(crate::MAX_DEPTH), &Resources::default(), &cancel);
    assert!(agent.choose(&board("0000 0000 0000 0021")).is_some());
}
