//! What is told of whole games.

use engine::{Appraisal, Measure, Source};
use proptest::prelude::*;
use rules::testing::{random_game, seeded};
use rules::{PerDirection, Shape};

use super::*;
use crate::review::{Judgement, Review, holds_corner, judge_game};
use crate::story::turns_with_homes;
use crate::tuning::{MOST_CARDS, SAME_FEW_MOVES};

fn review_by(judge: Judge, game: &Game) -> Review {
    let mut review = Review::new(judge);
    judge_game(game, judge, &Resources::default(), &Cancel::default(), |batch| review.extend(batch));
    review
}

/// A review whose chances are made up: that of each move's played slide, and that of all its others.
fn made_up(game: &Game, judge: Judge, chances_at: impl Fn(usize) -> [f32; 2]) -> Story {
    let mut review = Review::new(judge);
    for (index, turn) in game.turns_from(0).enumerate() {
        let chance = |way| chances_at(index)[usize::from(way != turn.direction)];
        let chances = PerDirection::from_fn(|way| turn.before.slide(way).map(|_| chance(way)));
        let (milestone, sources) = (Some(tile(2048)), Source::Search { depth: 1 }.of_all(&chances));
        let (values, measure) = (chances, Measure::Chance);
        let appraisal = Appraisal { judge, values, measure, milestone, chances, sources, solve: None, is_rough: false };
        review.push(Judgement::of(&turn.before, turn.direction, appraisal));
    }
    Story::of(game, &review)
}

fn with_slides(position: &str, slides: &[Direction]) -> Game {
    played_on(Game::from_position(board(position)), 1, |game| slides.get(game.moves()).copied())
}

#[test]
fn a_slide_that_gives_up_the_corner_for_good_is_the_card_and_the_rule_to_take_away() {
    let game = with_slides("0000 0100 0023 0789", &[Left]);
    let story = Story::of(&game, &review_by(Judge::Steady, &game));
    let [Card { index: 0, theme, rule, moment: Some(moment) }] = &story.cards[..] else { panic!("{story:?}") };
    assert_eq!((*theme, *rule), (Theme::CornerLost { is_next_move: false }, Some(Rule::KeepCorner)));
    assert_eq!((story.takeaway, moment.comparison.worse.end()), (Some(Rule::KeepCorner), *game.board()));
    assert!(moment.comparison.is_as_good(Down) && moment.comparison.is_as_good(Right));
    assert!(!moment.comparison.is_as_good(Left));
}

#[test]
fn a_forced_loss_and_a_corner_that_was_never_held_are_told_without_a_question() {
    let told = |position, slide| {
        let story = made_up(&with_slides(position, &[slide]), Judge::Steady, |_| [0.5; 2]);
        Vec::from_iter(story.cards.into_iter().map(|card| (card.theme, card.rule, card.moment)))
    };
    assert_eq!(
        told("0000 0000 1234 6789", Up),
        [(Theme::CornerLost { is_next_move: false }, Some(Rule::StayFree), None)]
    );
    assert_eq!(told("0000 0120 2931 1212", Up), [(Theme::NoCorner, Some(Rule::KeepCorner), None)]);
}

#[test]
fn a_game_by_the_rules_has_no_slip() {
    let mut home = Home::usual(Shape::Four);
    let game = played_on(Game::from_position(board("0000 0000 1000 7531")), 1, |game| {
        home = home.after(game.board());
        home.choose(game.board()).filter(|_| game.moves() < 200).map(|choice| choice.direction)
    });
    let story = made_up(&game, Judge::Steady, |_| [0.3, 0.6]);
    assert!(story.slips().count() == 0 && story.habits.is_empty(), "{story:?}");
    let praised = made_up(&game, Judge::Steady, |_| [0.6, 0.3]).cards;
    assert_eq!(praised.iter().filter(|card| card.theme == Theme::WellPlayed).count(), 1);
}

#[test]
fn the_engines_cards_are_its_three_costliest_slips_that_lie_apart_and_name_no_rule() {
    let costs = [(2, 0.04), (12, 0.2), (15, 0.15), (25, 0.1), (40, 0.06)];
    let cost = |index| costs.iter().find(|cost| cost.0 == index).map_or(0.0, |cost| cost.1);
    let story = made_up(&random_game(Shape::Four, 1, 1000), Judge::Engine, |index| [0.6 - cost(index), 0.6]);
    assert_eq!(Vec::from_iter(story.cards.iter().map(|card| card.index)), [12, 25, 40]);
    assert!(story.slips().all(|moment| moment.comparison.rule().is_none()));
    assert_eq!((story.turning_point().unwrap().index, story.takeaway, story.course.is_some()), (12, None, false));
}

#[test]
fn the_end_of_a_board_that_was_already_lost_is_no_card() {
    for game in (0..10).map(|seed| casual_game(seed, 0.0)) {
        let is_late = |index| index + SAME_FEW_MOVES >= game.moves();
        let story = made_up(&game, Judge::Steady, |index| if is_late(index) { [0.0, 0.1] } else { [0.6; 2] });
        let is_never_held = Course::of(&game).fate == Fate::NeverHeld;
        assert!(is_never_held || !story.cards.iter().any(|card| is_late(card.index)), "{story:?}");
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn cards_are_few_in_order_and_apart_and_one_is_where_the_corner_went(seed in any::<u64>()) {
        let game = casual_game(seed, 0.0);
        let story = made_up(&game, Judge::Steady, |index| [0.6 - (index * 7 % 11) as f32 / 100.0, 0.6]);
        prop_assert!(story.cards.len() <= MOST_CARDS);
        prop_assert!(story.cards.windows(2).all(|pair| pair[0].index + SAME_FEW_MOVES <= pair[1].index));
        let last_held = turns_with_homes(&game).enumerate().filter(|(_, (turn, _))| holds_corner(&turn.before)).last();
        for card in &story.cards {
            if let Theme::CornerLost { is_next_move } = card.theme {
                prop_assert_eq!(Some(card.index + usize::from(is_next_move)), last_held.map(|(index, _)| index));
            }
        }
        if let Some((index, _)) = last_held.filter(|(index, _)| index + SAME_FEW_MOVES < game.moves()) {
            let theme = story.turning_point().unwrap().theme;
            prop_assert!(matches!(theme, Theme::CornerLost { .. } | Theme::NoCorner), "{index}: {story:?}");
        }
        let moments = story.cards.iter().filter_map(|card| card.moment.clone()).collect();
        prop_assert_eq!(Story::of_moments(&game, Judge::Steady, moments, story.habits.clone()), story);
    }
}
