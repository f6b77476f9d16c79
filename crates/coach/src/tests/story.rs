//! What is told of whole games, and what the live coach says of one move.

use engine::{Appraisal, Measure, Source};
use rules::testing::random_game;
use rules::{PerDirection, Shape};

use super::*;
use crate::review::{Judgement, Review, judge_game};

fn review_by(judge: Judge, game: &Game) -> Review {
    let mut review = Review::new(judge);
    judge_game(game, judge, &Resources::default(), &Cancel::default(), |batch| {
        batch.into_iter().for_each(|judgement| review.push(judgement))
    });
    review
}

fn story_of(game: &Game) -> Story {
    Story::of(&mut new_engine(), game, &review_by(Judge::like_player(game.board(), None), game))
}

/// A lost game whose chance is made up: it starts at 60%, and each change is (index, by the move, by the new tile).
fn made_up(changes: &[(usize, f32, f32)]) -> Story {
    let (game, judge) = (random_game(Shape::Four, 1, 1000), Judge::Engine);
    let (mut review, mut chance) = (Review::new(judge), 0.6);
    for (index, turn) in game.turns_from(0).enumerate() {
        let (_, by_move, by_tile) = changes.iter().copied().find(|change| change.0 == index).unwrap_or_default();
        let chances = PerDirection::from_fn(|way| {
            turn.before.slide(way).map(|_| if way == turn.direction { chance + by_move } else { chance })
        });
        let (milestone, sources) = (Some(tile(2048)), Source::Search { depth: 1 }.of_all(&chances));
        let appraisal = Appraisal {
            judge,
            values: chances,
            measure: Measure::Chance,
            milestone,
            chances,
            sources,
            solve: None,
            is_rough: false,
        };
        review.push(Judgement::of(&turn.before, turn.direction, appraisal));
        chance += by_move + by_tile;
    }
    Story::of(&mut new_engine(), &game, &review)
}

fn turning(story: &Story) -> (usize, Cause, [i32; 2]) {
    let TurningPoint { index, cause, chance_before, chance_after, .. } = story.turning_point.unwrap();
    (index, cause, [chance_before, chance_after].map(|chance| (100.0 * chance).round() as i32))
}

#[test]
fn the_game_turns_where_the_chance_fell_and_stayed_down() {
    // The largest drop is made good again, and the last slide loses only what little was left.
    let story = made_up(&[(5, -0.5, 0.0), (12, 0.0, 0.5), (20, -0.3, 0.0), (22, 0.0, -0.1), (40, 0.0, -0.15)]);
    assert_eq!(turning(&story), (20, Cause::Move, [60, 30]));
    assert_eq!(Vec::from_iter(story.moments.iter().map(|moment| moment.index)), [5, 20]);
    assert_eq!(story.turning_moment(), Some(1));
}

#[test]
fn a_board_that_was_already_lost_is_not_where_the_game_turned() {
    let story = made_up(&[(10, -0.15, 0.0), (20, -0.1, 0.0), (30, -0.1, 0.0), (40, 0.0, -0.24)]);
    assert_eq!(turning(&story), (10, Cause::Move, [60, 45]));
}

#[test]
fn a_small_step_is_not_blamed_for_the_fall_of_a_lost_board_just_after_it() {
    let story = made_up(&[(10, -0.15, 0.0), (20, -0.14, 0.0), (30, -0.02, 0.0), (32, 0.0, -0.28)]);
    assert_eq!(turning(&story), (10, Cause::Move, [60, 45]));
}

#[test]
fn a_game_that_made_its_judge_s_tile_did_not_lose_it_by_bad_luck() {
    let game = game_by(Peer::Of2048, 1, |_| None);
    assert!(game.board().is_over() && game.board().biggest_tile() >= Some(tile(512)));
    let story = Story::of(&mut new_engine(), &game, &review_by(Judge::Peer(Peer::Of512), &game));
    assert_eq!(story.turning_point, None);
}

#[test]
fn a_new_tile_can_be_the_turning_point_and_moves_and_luck_add_up() {
    let story = made_up(&[(10, -0.1, 0.0), (30, 0.0, -0.45)]);
    assert_eq!((turning(&story), story.turning_moment()), ((30, Cause::Luck, [50, 5]), None));
    let Reckoning { start, moves, luck, .. } = story.reckoning.unwrap();
    assert_eq!([start, moves, luck].map(|part| (100.0 * part).round()), [60.0, -10.0, -50.0]);
}

#[test]
fn the_slips_are_the_four_costliest_that_are_a_line_apart_and_cost_three_points() {
    let told = |slips: &[(usize, f32)]| {
        let changes: Vec<_> = slips.iter().map(|&(index, cost)| (index, -cost, cost)).collect();
        Vec::from_iter(made_up(&changes).moments.iter().map(|moment| moment.index))
    };
    assert_eq!(told(&[(2, 0.04), (10, 0.2), (13, 0.15), (20, 0.1), (30, 0.05), (40, 0.06)]), [10, 20, 30, 40]);
    assert_eq!(told(&[(10, 0.15), (13, 0.2), (30, 0.05), (33, 0.2)]), [10, 13, 33]);
    assert_eq!(told(&[(10, 0.029), (20, 0.031)]), [20]);
}

#[test]
fn one_blunder_among_hinted_moves_is_the_one_moment_and_thin_evidence_of_a_habit() {
    let (start, judge) = (Game::from_position(board("0000 0100 0023 0789")), Judge::Peer(Peer::Of2048));
    let game = played_on(start, 1, |game| match game.moves() {
        0 => Some(Up),
        moves => advice(judge, game.board()).filter(|_| moves < 30),
    });
    let story = Story::of(&mut new_engine(), &game, &review_by(judge, &game));
    let told: Vec<_> = story.moments.iter().map(|moment| (moment.index, moment.habit())).collect();
    assert_eq!((told, story.turning_point), (vec![(0, Habit::LeftCorner)], None));
    assert_eq!(Vec::from_iter(story.habits.iter().map(|(&habit, cost)| (habit, cost.times))), [(Habit::LeftCorner, 1)]);
    assert!(story.takeaway.is_some_and(|takeaway| takeaway.is_firm == takeaway.share.is_some()));
}

#[test]
fn a_player_without_a_corner_is_told_the_share_of_the_game_and_one_who_keeps_it_is_not() {
    // It never puts its biggest tile in a corner by choice, and keeps like beside like, so that it gets beyond 64.
    let adrift = |game: &Game| {
        let pairs = |board: &Board| board.slides().present().filter(|(_, slide)| slide.points > 0).count();
        let appeal = |board: &Board| (!holds_corner(board), 2 * board.empty_count() + pairs(board));
        game.board().slides().present().max_by_key(|(_, slide)| appeal(&slide.board)).map(|(direction, _)| direction)
    };
    for seed in 0..2 {
        let Takeaway { habit, share, is_firm, example, .. } =
            story_of(&game_by(Peer::Of512, seed, adrift)).takeaway.unwrap();
        assert!(habit == Habit::LeftCorner && share > Some(0.9) && is_firm, "{seed}");
        assert!(example.unwrap().board.biggest_tile() >= Some(tile(64)), "{seed}");
        assert!(!story_of(&game_by(Peer::Of512, seed, |_| None)).takeaway.unwrap().habit.is_about_corner(), "{seed}");
    }
}

#[test]
fn the_good_move_passed_up_points_for_a_far_better_chance() {
    let game = game_by(Peer::Of1024, 1, |_| None);
    let GoodMove { index, chance_played, chance_tempting, comparison, .. } = story_of(&game).good_move.unwrap();
    let (played, tempting) = (game.turn(index).unwrap(), comparison.worse.turns()[0]);
    assert_eq!((comparison.better.start(), comparison.better.direction()), (played.before, played.direction));
    assert!(tempting.points > played.points && chance_played >= chance_tempting + 0.06);
}

#[test]
fn a_game_with_a_graded_move_is_never_clean() {
    // On 3×4 a grade is for points, and with 4096 made hardly any chance is at stake.
    let start = board("0001 0123 c876");
    let values = new_engine().appraise(&start, Effort::Usual).values;
    let worst = values.present().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, _)| direction);
    let game = played_on(Game::from_position(start), 1, |game| worst.filter(|_| game.moves() == 0));
    let review = review_by(Judge::Engine, &game);
    let story = Story::of(&mut new_engine(), &game, &review);
    assert!(review.errors().len() == 1 && story.moments.is_empty() && story.takeaway.is_some());
}

#[test]
fn the_live_coach_minds_the_corner_of_a_256_however_little_it_costs() {
    let remark = |text, direction| {
        let turn = Turn::play(board(text), direction, |slid| Dealer::new(1).spawn(0, slid.empty_mask())).unwrap();
        Moment::remark(&mut new_engine(), Judge::Peer(Peer::Of2048), 0, &turn).map(|moment| moment.habit())
    };
    assert_eq!(remark("0000 3100 5201 8630", Up), Some(Habit::LeftCorner));
    assert_eq!(remark("0000 3100 5201 8630", Left), None);
    assert_eq!(remark("0000 0000 1000 5300", Up), None);
}

#[test]
fn the_records_get_the_three_costliest_habits_that_have_a_name() {
    let game = |costs: &[(Habit, f32)]| {
        Habits::from_iter(costs.iter().map(|&(habit, cost)| (habit, HabitCost { times: 1, cost })))
    };
    let games = [
        game(&[(Habit::Other, 0.9), (Habit::Crowded, 0.2), (Habit::BuriedTile, 0.3)]),
        game(&[(Habit::Crowded, 0.2), (Habit::LeftCorner, 0.1), (Habit::OpenedEdge, 0.05)]),
    ];
    assert_eq!(costliest_habits(games.into_iter()), [Habit::Crowded, Habit::BuriedTile, Habit::LeftCorner]);
}
