//! Losses, grades and accuracy, on made-up values and on real games.

use engine::exact::{self, Solvable};
use engine::solver::{Estimate, Solving};
use engine::{AgentKind, Appraisal, Effort, Engine, Measure, Playout, Resources, Source};
use rules::Direction::{Down, Left, Right, Up};
use rules::testing::{board, random_game};
use rules::{Board, Dealer, Direction, Game, PerDirection, Shape, Tile};
use support::Cancel;

use super::*;

fn judged(played: Direction, values: [Option<f32>; 4]) -> Judgement {
    let (judge, values, chances) = (Judge::Engine, PerDirection(values), PerDirection::default());
    let appraisal = Appraisal {
        judge,
        values,
        measure: Measure::Points,
        milestone: None,
        chances,
        sources: Source::Table.of_all(&values),
        solve: None,
        is_rough: false,
    };
    Judgement::of(&Board::empty(Shape::Three), played, appraisal)
}

fn review_of(game: &Game) -> Review {
    let mut review = Review::new(if Judge::Steady.knows(game.shape()) { Judge::Steady } else { Judge::Engine });
    judge_game(game, review.judge(), &Resources::default(), &Cancel::default(), |batch| review.extend(batch));
    review
}

fn game_by(kind: AgentKind, size: Shape, moves: usize) -> Game {
    let dealer = Dealer::new(3);
    let mut game = Game::deal(size, dealer);
    let agent = kind.create(None, &Resources::default(), &Cancel::default());
    for turn in Playout::new(agent, &game, dealer).take(moves) {
        game.push(turn.into()).unwrap();
    }
    game
}

#[test]
fn random_play_on_a_roomy_board_is_inaccurate_by_the_engine_too() {
    for shape in [Shape::Five, Shape::Six] {
        let (game, mut review) = (game_by(AgentKind::Random, shape, 200), Review::new(Judge::Engine));
        judge_game(&game, Judge::Engine, &Resources::default(), &Cancel::default(), |batch| review.extend(batch));
        assert!(review.accuracy() < 50.0, "{shape:?}: {}", review.accuracy());
    }
}

#[test]
fn a_loss_is_the_share_of_the_best_value_given_up() {
    let mut review = Review::new(Judge::Engine);
    for played in [Up, Right, Down, Left] {
        review.push(judged(played, [1000.0, 970.0, 900.0, 500.0].map(Some)));
    }
    let errors: Vec<_> =
        review.errors().iter().map(|error| (error.index, error.grade, (error.loss * 100.0).round())).collect();
    assert_eq!(errors, [(1, Grade::Inaccuracy, 3.0), (2, Grade::Mistake, 10.0), (3, Grade::Blunder, 50.0)]);
    assert_eq!(review.costliest(2, 0..usize::MAX).iter().map(|error| error.index).collect::<Vec<_>>(), [3, 2]);
    assert!((review.accuracy() - 100.0 * (1.0 - (0.63 / 2.0f64).sqrt())).abs() < 1e-3);
}

#[test]
fn forced_moves_equal_moves_and_hopeless_endings_are_not_blamed() {
    let mut review = Review::new(Judge::Engine);
    review.push(judged(Down, [None, None, Some(3000.0), None]));
    review.push(judged(Left, [None, Some(3000.0), None, Some(3000.0)]));
    review.push(judged(Left, [None, Some(40.0), None, Some(0.0)]));
    review.push(judged(Left, [None, Some(0.0), None, Some(0.0)]));
    assert_eq!(review.judgements()[1].best(), Left);
    assert_eq!((review.errors(), review.accuracy()), (&[][..], 100.0));
}

#[test]
fn every_move_is_judged_in_order() {
    let game = random_game(Shape::Four, 5, 1000);
    let played: Vec<_> = review_of(&game).judgements().iter().map(|judgement| judgement.played).collect();
    assert_eq!(played, game.steps_from(0).map(|step| step.direction).collect::<Vec<_>>());
    assert!(review_of(&random_game(Shape::Four, 5, 0)).judgements().is_empty());
}

#[test]
fn a_cancelled_review_stops_early() {
    let (game, cancel, mut judged) = (random_game(Shape::Six, 1, 100_000), Cancel::default(), 0);
    judge_game(&game, Judge::Steady, &Resources::default(), &cancel, |batch| {
        judged += batch.len();
        cancel.cancel();
    });
    assert!(judged > 0 && judged < game.moves());
}

#[test]
fn a_careless_game_is_shown_its_errors_and_scores_far_below_the_engine() {
    // The boards that need a table have a test of their own.
    for size in Shape::ALL.into_iter().filter(|&size| Solvable::of(size).is_none()) {
        let [careless, engine] = [(AgentKind::Random, usize::MAX), (AgentKind::Engine, 300)]
            .map(|(kind, moves)| review_of(&game_by(kind, size, moves)));
        assert!(careless.errors().iter().any(|error| error.grade >= Grade::Mistake), "{size}");
        assert!(
            careless.accuracy() + 25.0 < engine.accuracy(),
            "{size}: {} and {}",
            careless.accuracy(),
            engine.accuracy()
        );
    }
}

#[test]
fn a_game_that_was_never_in_danger_is_not_marked_by_the_engines_noise() {
    let (game, mut review) = (game_by(AgentKind::Heuristic, Shape::Four, 50), Review::new(Judge::Engine));
    judge_game(&game, Judge::Engine, &Resources::default(), &Cancel::default(), |batch| review.extend(batch));
    assert!(review.errors().is_empty() && review.accuracy() > 95.0, "{}", review.accuracy());
}

#[test]
fn with_a_solved_table_a_review_is_exact() {
    let folder = tempfile::tempdir().unwrap();
    let table =
        exact::open_or_solve(Solvable::TwoByFour, &folder.path().join("table"), &Cancel::default(), |_| {}).unwrap();
    let (resources, mut review) =
        (Resources { table: table.map(Into::into), ..Resources::default() }, Review::new(Judge::Engine));
    judge_game(&random_game(Shape::TwoByFour, 1, 1000), Judge::Engine, &resources, &Cancel::default(), |batch| {
        review.extend(batch)
    });
    assert!(review.is_exact() && review.count(Grade::Blunder) > 0 && review.accuracy() < 60.0);
}

/// The engine's own moves from a position, but for the first.
fn engine_game(start: &str, first: Direction, moves: usize) -> Game {
    let (mut game, mut engine) =
        (Game::from_position(board(start)), Engine::new(Resources::default(), Cancel::default()));
    let mut next = Some(first);
    while let Some(step) =
        next.filter(|_| game.moves() < moves).and_then(|way| game.next_step(way, Dealer::new(3), None))
    {
        game.push(step).unwrap();
        next = engine.choose(game.board(), Effort::Usual);
    }
    game
}

#[test]
fn a_review_from_the_end_blames_nothing_in_a_hard_stage_until_it_is_solved() {
    let game = engine_game("0110244679ab8cde", Direction::Up, 120);
    let (stages, mut review, mut seen) = (stages_of(&game, Judge::Engine), Review::new(Judge::Engine), Vec::new());
    judge_progressively(
        &game,
        Judge::Engine,
        &Resources::default(),
        |_| None,
        &Cancel::default(),
        |progress| {
            if let Progress::Judged { first, judgements, .. } = progress {
                review.put(first, judgements);
                seen.extend(
                    stages[0].figures(&game, &review).map(|figures| (figures.basis, review.errors_in(0..1).len())),
                );
            }
        },
    );
    assert_eq!((seen, review.moves()), (vec![(Basis::Rough, 0), (Basis::Solved, 1)], 0..game.moves()));
    let (worst, figures) = (review.costliest(1, review.moves())[0], stages[0].figures(&game, &review).unwrap());
    assert!(
        worst.index == 0 && worst.grade == Grade::Blunder && (0.6..=figures.cost).contains(&worst.cost),
        "{worst:?}"
    );

    let start = review.judgements()[0].appraisal.chances.best().unwrap().1;
    let result = f32::from(game.board().biggest_tile() >= Some(stages[0].milestone));
    assert!(game.board().is_over() || result == 1.0);
    assert!((figures.luck - figures.cost - (result - start)).abs() < 1e-4, "{figures:?}");
}

#[test]
fn a_game_falls_into_stages_that_end_with_their_merges_and_each_gets_the_review_that_the_whole_would() {
    let game = engine_game("0000 4322 5678 dba9", Direction::Left, 60);
    let stages = stages_of(&game, Judge::Engine);
    let tiles: Vec<Vec<_>> = stages.iter().map(|part| part.stage.tiles().map(Tile::value).collect()).collect();
    assert_eq!(tiles, [vec![8192, 2048, 1024], vec![8192, 4096]]);
    assert!(game.turn(stages[1].moves.start - 1).unwrap().points >= 4096 && stages[1].moves.end == game.moves());

    let (resources, cancel) = (Resources { solving: Solving::Alone(None), ..Resources::default() }, Cancel::default());
    let (mut forward, mut backward) = (Vec::new(), Review::new(Judge::Engine));
    judge_game(&game, Judge::Engine, &resources, &cancel, |batch| forward.extend(batch));
    judge_progressively(
        &game,
        Judge::Engine,
        &resources,
        |_| None,
        &cancel,
        |progress| {
            if let Progress::Judged { first, judgements, .. } = progress {
                backward.put(first, judgements);
                assert_eq!(backward.moves().end, game.moves());
            }
        },
    );
    assert_eq!(backward.judgements(), forward);
}

/// Of sliding up, where right is best.
fn solved_judgement(position: &str, [up, right]: [f32; 2], doubt: f32) -> Judgement {
    let (start, survivals) = (board(position), PerDirection([up, right, 0.0, 0.0]));
    let estimate = |way| start.slide(way).map(|_| Estimate { survival: survivals[way], doubt, proven: None });
    Judgement::of(&start, Up, Appraisal::of_estimates(&start, PerDirection::from_fn(estimate)))
}

#[test]
fn no_move_is_blamed_in_a_solved_stage_that_is_lost_anyway() {
    let grade = |best: f32| solved_judgement("1334157839ab3cde", [best / 2.0, best], 0.0).grade_of(Up);
    assert_eq!([0.011, 0.11].map(grade), [None, Some(Grade::Blunder)]);
}

#[test]
fn a_small_chance_of_65536_can_still_be_thrown_away() {
    let slip = solved_judgement("1034157bacd3ef21", [0.008, 0.012], 0.001);
    assert_eq!((slip.grade_of(Up), slip.is_as_good_as_best()), (Some(Grade::Blunder), false));
}

#[test]
fn a_difference_within_the_solves_doubt_is_no_error_and_costs_nothing() {
    let [unsure, sure] = [0.08, 0.04].map(|doubt| solved_judgement("1334157839ab3cde", [0.7, 0.76], doubt));
    assert_eq!((unsure.grade_of(Up), unsure.cost(), sure.grade_of(Up)), (None, 0.0, Some(Grade::Mistake)));
    assert!((sure.cost() - 0.06).abs() < 1e-6);
}

#[test]
fn no_verdict_rests_on_a_rough_answer() {
    let games = [random_game(Shape::Three, 1, 1000), engine_game("42005312689a7bcd", Direction::Up, 30)];
    for game in games {
        let (resources, cancel, mut review) = (Resources::default(), Cancel::default(), Review::new(Judge::Engine));
        judge_game(&game, Judge::Engine, &resources, &cancel, |batch| {
            batch.into_iter().for_each(|one| review.push(one))
        });
        assert!(review.judgements()[0].appraisal.is_rough && review.judgements()[0].cost() == 0.0);
        let story = crate::Story::of(&game, &review);
        assert!(review.errors().is_empty() && story.cards.is_empty(), "{story:?}");
    }
}
