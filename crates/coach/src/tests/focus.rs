//! Players with one planted habit: the focus names it, and is kept once the habit is gone.

use engine::dice::Dice;
use engine::losing_chance;
use rules::Slide;

use super::*;
use crate::order::Order;
use crate::reasons::largest_merge;
use crate::review::{Review, glance, judge_move};
use crate::tuning::SMALLEST_THAT_MATTERS;

/// How often a player gives in to a habit, and whether a slide tempts them away from the advised one.
fn temptation(habit: Focus, before: &Board, [slide, advised]: [Slide; 2]) -> (f32, bool) {
    let snake = Order::of(before).snake;
    let [after, instead] = [slide, advised].map(|slide| Order { board: slide.board, snake });
    let [made, passed] = [slide, advised].map(|slide| largest_merge(before, &slide).max(Some(Tile::FOUR)));
    let opens_edge = after.edge_gaps().len() > instead.edge_gaps().len();
    let is_parted = |(_, tile)| tile >= SMALLEST_THAT_MATTERS && instead.has_pair_of(tile) && !after.has_pair_of(tile);
    // Giving up the corner would be a second habit.
    let keeps = holds_corner(&after.board) >= holds_corner(&instead.board);
    match habit {
        Focus::Corner => (0.05, instead.holds_corner() && !after.holds_corner()),
        Focus::Edge => (0.7, keeps && opens_edge),
        Focus::Pairs => (1.0, keeps && !opens_edge && made == passed && after.board.tiles().any(is_parted)),
        Focus::Merges => (0.5, keeps && made < passed),
        Focus::Order => (1.0, keeps && made > passed),
    }
}

/// Up to 2048, by the steady judge's advice but for the habit, which starts at 128 and never risks the game.
fn game_with(habit: Option<Focus>, seed: u64) -> Game {
    let (mut engine, mut dice) = (new_engine(), Dice::new(seed));
    played_on(Game::deal(Peer::SHAPE, Dealer::new(seed)), seed, |game| {
        let board = Some(game.board()).filter(|board| board.biggest_tile() < Some(tile(2048)))?;
        let advice = advised(board, &glance(&mut engine, Judge::Steady, board))?.direction;
        let (sound, roll) = (board.slide(advice)?, dice.share());
        let tempts = |(_, slide): &(Direction, Slide)| {
            let tempted = habit.map(|habit| temptation(habit, board, [*slide, sound]));
            tempted.is_some_and(|(share, tempts)| tempts && roll < share)
                && losing_chance(slide.board) <= losing_chance(sound.board)
                && board.biggest_tile() >= Some(tile(128))
        };
        let tempting: Vec<_> = board.slides().present().filter(tempts).map(|(direction, _)| direction).collect();
        Some(if tempting.is_empty() { advice } else { dice.pick(&tempting) })
    })
}

fn costs_in(game: &Game) -> Habits {
    let (mut engine, mut review) = (new_engine(), Review::new(Judge::Steady));
    game.turns_from(0)
        .for_each(|turn| review.push(judge_move(&mut engine, Judge::Steady, &turn.before, turn.direction)));
    habits_of(game, &review)
}

/// For each habit, of so many games: in how many the focus names it, is kept with it, and is kept without it.
fn counts(games: u64) -> [[u64; 3]; 5] {
    let clean: Vec<_> = (1..=games).map(|seed| game_with(None, seed)).collect();
    Focus::ALL.map(|habit| {
        let is_kept = |game: &Game| u64::from(habit.share_in(game) >= Some(habit.bar()));
        let (mut named, mut kept) = (0, 0);
        for game in (1..=games).map(|seed| game_with(Some(habit), seed)) {
            kept += is_kept(&game);
            let path = Path::of(Ladder::default(), &[(game.clone(), costs_in(&game))]);
            named += u64::from(path.focus_after(None).is_some_and(|(focus, _)| focus == habit));
        }
        [named, kept, clean.iter().map(is_kept).sum()]
    })
}

#[test]
fn one_game_shows_a_planted_habit_and_the_focus_is_kept_only_without_it() {
    assert_eq!(counts(1), [[1, 0, 1]; 5]);
}

#[test]
#[ignore = "a minute of play, for the table in docs/story.md"]
fn ten_players_of_each_planted_habit() {
    let counts = counts(10);
    Focus::ALL
        .iter()
        .zip(counts)
        .for_each(|(habit, counts)| println!("{habit:?}: named, kept, kept without {counts:?}"));
    assert!(counts.iter().all(|&[named, kept, kept_without]| named >= 8 && kept <= 2 && kept_without >= 8));
}

#[test]
fn a_player_without_a_corner_gets_that_focus_first() {
    let adrift = |game: &Game| {
        let slides = game.board().slides().present();
        slides.max_by_key(|(_, slide)| (!holds_corner(&slide.board), slide.points)).map(|(direction, _)| direction)
    };
    let costs = [(Habit::GreedyMerge, HabitCost { times: 9, cost: 2.0 })].into();
    let path = Path::of(Ladder::default(), &[(game_by(Peer::Of512, 1, adrift), costs)]);
    assert!(matches!(path.focus_after(None), Some((Focus::Corner, ..0.1))));
    assert_eq!(Path::of(Ladder::default(), &[]).focus_after(None), None);
}

#[test]
fn a_focus_comes_twice_running_only_if_no_other_was_at_stake() {
    let after_corner = |position| {
        let mut game = Game::from_position(board(position));
        game.push(game.next_step(Direction::Left, Dealer::new(1), None).unwrap()).unwrap();
        Path::of(Ladder::default(), &[(game, Habits::default())]).focus_after(Some(Focus::Corner)).unwrap().0
    };
    assert_eq!(after_corner("0000 0001 0270 0000"), Focus::Corner);
    assert_ne!(after_corner("7330 0001 0000 0000"), Focus::Corner);
}
