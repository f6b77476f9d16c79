//! Which moves become cards. The rules find the better slide, and the judge says whether it mattered.

use engine::Judge;
use rules::{Board, Direction, Game, Turn};

use super::{Card, Course, Fate, Habits};
use crate::claim::{Route, SHORT};
use crate::review::{Judgement, Review, holds_corner};
use crate::tuning::{ALREADY_LOST, LEAST_COST, MOST_CARDS, SAME_FEW_MOVES, TELLING_COST, USUALLY};
use crate::{BIG, Breach, Claim, Fact, Home, Moment, Plan, Rule, is_expelled};

/// Two slides of one move, of which the game has one.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    index: usize,
    judgement: &'a Judgement,
    worse: Direction,
    better: Direction,
    /// The engine's candidates have no rule.
    rule: Option<Rule>,
    /// Whether the biggest tile is in the home corner.
    is_held: bool,
    /// Whether the better slide does something that can be seen, and that the worse one can't match.
    is_plain: bool,
}

impl Candidate<'_> {
    fn chance(&self, slide: Direction) -> f32 {
        self.judgement.appraisal.chances[slide].unwrap_or(0.0)
    }

    fn gain(&self) -> f32 {
        self.chance(self.better) - self.chance(self.worse)
    }
}

/// Each move with the home that the player had when making it.
pub(crate) fn turns_with_homes(game: &Game) -> impl Iterator<Item = (Turn, Home)> {
    game.turns_from(0).scan(Home::of(&game.standing_after(0).board), |home, turn| {
        *home = home.after(&turn.before);
        Some((turn, *home))
    })
}

pub(super) fn is_at_the_end(game: &Game, index: usize) -> bool {
    game.board().is_over() && index + SAME_FEW_MOVES >= game.moves()
}

/// A tile is plainly well placed if two slides are likely to put it in an unbroken chain from the corner, and the
/// other slide neither makes such a tile elsewhere nor gets it there one slide later.
fn is_plain(breach: &Breach, board: &Board, home: Home) -> bool {
    let is_placed = |claim: &Claim| {
        // A tile's place means little while a larger one is astray.
        let is_in_order = |end: Board| {
            let chain = Plan::of(&end, home).chain;
            let mut others = end.tiles().filter(|&(square, tile)| tile > claim.tile || square == claim.square);
            others.all(|link| chain.contains(&link))
        };
        let rivals = Route::all(board, breach.played, &Direction::ALL, claim.slides.len() + 1);
        let is_as_large = |rival: &Route| {
            rival.slides.len() <= claim.slides.len() && rival.merge().is_some_and(|merge| merge.tile >= claim.tile)
        };
        let is_late = |rival: &Route| rival.end.tile(claim.square) >= Some(claim.tile);
        let is_matched = |rival| is_late(rival) || claim.makings(board).len() > 1 && is_as_large(rival);
        let is_moot = matches!(breach.fact, Fact::Builds { .. }) && rivals.iter().any(is_matched);
        let is_near = claim.slides.len() <= SHORT && claim.chance(board) >= USUALLY;
        claim.tile >= BIG && is_near && claim.end(board).is_some_and(is_in_order) && !is_moot
    };
    match breach.fact {
        Fact::Ends { is_avoided, .. } => is_avoided,
        Fact::Blocks { is_avoided, spawn } => {
            is_avoided
                && board.slide(breach.played).is_some_and(|slid| is_expelled(&slid.board.with_spawn(spawn), home))
        }
        Fact::Builds { is_alone: false } => false,
        Fact::Moves { .. } | Fact::Builds { .. } => breach.claim.as_ref().is_some_and(is_placed),
    }
}

/// The slips and the moves that were played well, each in the game's order.
fn candidates<'a>(game: &Game, review: &'a Review) -> (Vec<Candidate<'a>>, Vec<Candidate<'a>>) {
    let moves = turns_with_homes(game).zip(review.judgements()).enumerate();
    let all =
        moves.filter_map(|(index, ((Turn { before: board, direction: played, points, .. }, home), judgement))| {
            let is_held = home.holds(&board);
            let between =
                |worse, better, rule| Candidate { index, judgement, worse, better, rule, is_held, is_plain: true };
            if review.judge() == Judge::Engine {
                return (judgement.signed_cost() > 0.0).then(|| between(played, judgement.best(), None));
            }
            let choice = home.choose(&board)?;
            let (worse, better) = if choice.allows(played) {
                // A slide that gives up the corner tempts nobody who is following the rules.
                let richer =
                    board.slides().present().filter(|(_, slide)| slide.points > points && home.holds(&slide.board));
                (richer.max_by_key(|(_, slide)| slide.points)?.0, played)
            } else {
                (played, choice.direction)
            };
            let breach = Breach::of(&board, home, worse, better).filter(|breach| !breach.is_slight())?;
            let is_plain = is_plain(&breach, &board, home);
            Some(Candidate { is_plain, ..between(worse, better, Some(breach.rule)) })
        });
    all.partition(|one| one.worse == one.judgement.played)
}

/// The moments are in the game's order.
pub(super) fn moments_and_habits(game: &Game, review: &Review) -> (Vec<Moment>, Habits) {
    let (mut slips, mut good) = candidates(game, review);
    let mut habits = Habits::new();
    for rule in slips.iter().filter(|slip| slip.gain() >= LEAST_COST).filter_map(|slip| slip.rule) {
        *habits.entry(rule).or_default() += 1;
    }

    // The engine's chances are of one tile after another, so its games have no one best chance.
    let chances = review.judgements().iter().filter_map(|judgement| judgement.appraisal.chances[judgement.played]);
    let least_chance = if review.judge() == Judge::Engine { 0.0 } else { ALREADY_LOST * chances.fold(0.0, f32::max) };
    let is_alive = |one: &Candidate| one.chance(one.better) >= least_chance;
    let fate = if review.judge() == Judge::Engine { Fate::Held } else { Course::of(game).fate };
    // The judge needn't find a cost in the slip that lost the corner, but it must not clearly prefer it.
    let causes = slips.iter().filter(|slip| {
        slip.rule.is_some_and(|rule| fate.is_caused_by(game, slip.index, rule))
            && slip.gain() > -TELLING_COST
            && (slip.is_plain || slip.rule != Some(Rule::StayFree))
            && (slip.is_held || fate == Fate::NeverHeld)
            && (is_alive(slip) || !is_at_the_end(game, slip.index))
    });
    let broke = causes.max_by(|a, b| a.gain().total_cmp(&b.gain())).copied();

    // With the corner lost, only the way back to it is worth a card.
    let can_teach = |one: &Candidate| {
        one.is_plain
            && is_alive(one)
            && (one.is_held
                || one.rule.is_none()
                || one.rule == Some(Rule::KeepCorner) && !holds_corner(&game.standing_after(one.index).board))
    };
    slips.retain(|slip| can_teach(slip) && slip.gain() >= TELLING_COST * slip.judgement.stake());
    good.retain(|one| can_teach(one) && one.gain() >= TELLING_COST);
    for list in [&mut slips, &mut good] {
        list.sort_by(|a, b| b.gain().total_cmp(&a.gain()));
    }

    let mut chosen = Vec::from_iter(broke);
    let plain = Card::without_question(fate, game).filter(|_| broke.is_none()).map(|card| card.index);
    for list in [&slips, &good, &slips, &slips] {
        let taken = || chosen.iter().map(|one| one.index).chain(plain);
        let is_new = |one: &&Candidate| {
            let repeats_rule =
                |other: &Candidate| one.rule.is_some() && (other.rule, other.is_held) == (one.rule, one.is_held);
            taken().all(|index| index.abs_diff(one.index) >= SAME_FEW_MOVES) && !chosen.iter().any(repeats_rule)
        };
        let next = list.iter().find(is_new).filter(|_| taken().count() < MOST_CARDS);
        chosen.extend(next);
    }
    chosen.sort_by_key(|one| one.index);
    let moment = |one: &Candidate| {
        let chances = [one.worse, one.better].map(|slide| one.chance(slide));
        Moment::in_game(
            game,
            review.judge(),
            one.index,
            [one.worse, one.better],
            one.judgement.appraisal.milestone?,
            chances,
        )
    };
    (chosen.iter().filter_map(moment).collect(), habits)
}
