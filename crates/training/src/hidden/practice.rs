//! Plays short lines with the network, and finds a better risk for each afterstate on the way.

use std::hint::select_unpredictable;
use std::ops::Range;

use engine::dice::Dice;
use engine::hidden::{HiddenNetwork, View};
use engine::network::logistic;
use engine::position::{Packed, Position, SPAWNS, set_bits, slot_of};

use super::descent::Sample;
use super::pools::{Pool, Pools, Start};

/// The share of what later moves show beyond the network's value that counts for a sample, as in TD(λ).
const LAMBDA: f32 = 0.7;

/// After so many moves a line ends as soon as it is in another pool than it began in.
const LEAST_MOVES: usize = 40;

/// After this share of the moves a slide that wasn't played is learnt too: the second best, or any.
const RIVALS: f32 = 0.25;

/// With more empty squares than this, a 4 is tried on only one of them, which saves a third of the work.
const FEW_SQUARES: usize = 2;

/// Where a blocked slide's value is kept, after those of up to 15 + 2 positions' slides.
const BLOCKED: usize = 127;

#[derive(Default)]
pub(super) struct Practice {
    pub samples: Vec<Sample>,
    pub met: Vec<(Pool, Packed<4>)>,
    /// How many tidy lines came to the end of a stage, and how many were lost.
    pub survived: u64,
    pub lost: u64,
}

/// A position, with what the network makes of its slides.
#[derive(Clone, Copy)]
struct Choice {
    afterstates: [Packed<4>; 4],
    /// They are infinite for blocked slides.
    log_odds: [f32; 4],
}

impl Choice {
    fn risk(&self) -> f32 {
        logistic(self.log_odds.into_iter().fold(f32::INFINITY, |least, own| if own < least { own } else { least }))
    }

    /// The legal slide with the least risk among those that lead elsewhere than `except`.
    fn safest(&self, except: Option<Packed<4>>) -> Option<Packed<4>> {
        let slides = self.afterstates.into_iter().zip(self.log_odds);
        let open = slides.filter(|&(afterstate, log_odds)| log_odds.is_finite() && Some(afterstate) != except);
        open.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(afterstate, _)| afterstate)
    }

    /// `None` if the slide that it draws is blocked.
    fn any(&self, dice: &mut Dice) -> Option<Packed<4>> {
        let slide = dice.below(4);
        self.log_odds[slide].is_finite().then_some(self.afterstates[slide])
    }
}

struct Step {
    afterstate: Packed<4>,
    /// The mean risk of the best replies to all new tiles.
    mean: f32,
    /// The risk of the reply to the tile that came, if the line went on by it in the same stage.
    followed: Option<f32>,
}

struct Pupil<'a> {
    network: &'a HiddenNetwork,
    dice: Dice,
    practice: Practice,
    /// The distinct afterstates of the latest replies, their values, and a hash table of their places.
    distinct: [Packed<4>; BLOCKED + 1],
    log_odds: [f32; BLOCKED + 1],
    places: [u8; 1024],
}

pub(super) fn practise(network: &HiddenNetwork, pools: &Pools, lines: Range<u64>, pace: f32) -> Practice {
    let (dice, distinct, log_odds) = (Dice::new(lines.start), [Packed(0); _], [f32::INFINITY; _]);
    let mut pupil = Pupil { network, dice, practice: Practice::default(), distinct, log_odds, places: [0; _] };
    for _ in lines {
        let start = pools.draw(pace, &mut pupil.dice);
        let steps = pupil.play(start);
        let mut later = None;
        for Step { afterstate, mean, followed } in steps.into_iter().rev() {
            let risk = mean + later.zip(followed).map_or(0.0, |(later, followed)| LAMBDA * (later - followed));
            pupil.practice.samples.push((afterstate, risk));
            later = Some(risk);
        }
    }
    pupil.practice
}

impl Pupil<'_> {
    fn play(&mut self, Start { mut afterstate, is_tidy, carelessness }: Start) -> Vec<Step> {
        let (mut steps, mut view, mut calm) = (Vec::with_capacity(3 * LEAST_MOVES), View::of(afterstate), 1f32);
        let first_pool = Pool::of(&view, is_tidy);
        let kept_move = LEAST_MOVES / 4 + self.dice.below(LEAST_MOVES * 3 / 4);
        loop {
            let (mean, choice) = self.expand(afterstate, view.stage_end);
            let (risk, best) = (choice.risk(), choice.safest(None));
            steps.push(Step { afterstate, mean, followed: None });
            let is_hopeless = risk > 0.995 && steps.len() > 8 && view.kind.large_tiles() < 6;
            let Some(best) = best.filter(|_| !is_hopeless) else {
                self.practice.lost += u64::from(is_tidy);
                return steps;
            };
            let slip = (self.dice.share() < carelessness).then(|| choice.any(&mut self.dice)).flatten();
            let next = slip.unwrap_or(best);
            let (next_view, moves) = (View::of(next), steps.len());
            let (pool, goes_on) = (Pool::of(&next_view, is_tidy), next_view.stage_end == view.stage_end);
            steps[moves - 1].followed = (next == best && goes_on).then_some(risk);
            self.practice.survived += u64::from(is_tidy && !goes_on);

            if is_tidy && (0.05 + 2.0 * calm..0.95).contains(&risk) {
                self.practice.met.push((Pool::of_crises(view.kind.large_tiles()), afterstate));
                calm = risk;
            }
            calm = calm.min(risk);
            if pool != Pool::of(&view, is_tidy) || !is_tidy && moves == kept_move {
                self.practice.met.push((pool, next));
            }
            if moves >= LEAST_MOVES && pool != first_pool || moves == 3 * LEAST_MOVES {
                return steps;
            }
            if self.dice.share() < RIVALS {
                let rival = if self.dice.toss() { choice.safest(Some(best)) } else { choice.any(&mut self.dice) };
                if let Some(rival) = rival.filter(|&rival| rival != next) {
                    let (mean, _) = self.expand(rival, View::of(rival).stage_end);
                    self.practice.samples.push((rival, mean));
                }
            }
            (afterstate, view) = (next, next_view);
        }
    }

    /// The mean risk of the best replies to the new tiles, and the choice after one such tile, drawn at random.
    fn expand(&mut self, afterstate: Packed<4>, stage_end: u8) -> (f32, Choice) {
        let empty = afterstate.empty_slots();
        let (squares, [(_, two), (_, four)]) = (empty.count_ones() as usize, SPAWNS);
        let drawn = self.dice.below(squares);
        let with_fours = if squares <= FEW_SQUARES { 0..squares } else { drawn..drawn + 1 };
        let twos = set_bits(empty).map(|slot| afterstate.with_exponent(slot, 1));
        let fours =
            set_bits(empty).take(with_fours.end).skip(with_fours.start).map(|slot| afterstate.with_exponent(slot, 2));

        let (mut slides, mut count) = ([([Packed(0); 4], [0; 4]); 17], 0);
        for (position, (afterstates, places)) in twos.chain(fours).zip(&mut slides) {
            for ((slide, afterstate), place) in position.slides().0.iter().zip(afterstates).zip(places) {
                (*afterstate, *place) =
                    (slide.position, self.place_of(slide.position, slide.position != position, &mut count));
            }
        }
        let mut values = self.log_odds.iter_mut();
        self.network.evaluate(&self.distinct[..count], Some(stage_end), |log_odds| {
            values.next().into_iter().for_each(|value| *value = log_odds);
        });

        let choice = |index: usize| {
            let (afterstates, places) = slides[index];
            Choice {
                afterstates,
                log_odds: std::array::from_fn(|slide| self.log_odds[usize::from(places[slide]) & BLOCKED]),
            }
        };
        let mean =
            |range: Range<usize>| range.clone().map(|index| choice(index).risk()).sum::<f32>() / range.len() as f32;
        // The 4s that were tried tell how much worse than a 2 on its square a 4 is.
        let risk = mean(0..squares) + four * (mean(squares..squares + with_fours.len()) - mean(with_fours.clone()));
        (risk, choice(if self.dice.share() < two { drawn } else { squares + drawn - with_fours.start }))
    }

    /// Finds or adds an afterstate among the first `count`. No branch depends on the board.
    #[inline]
    fn place_of(&mut self, afterstate: Packed<4>, is_legal: bool, count: &mut usize) -> u8 {
        let place = &mut self.places[slot_of(afterstate.0, 10)];
        self.distinct[*count & BLOCKED] = afterstate;
        let is_known = (usize::from(*place) < *count) & (self.distinct[usize::from(*place) & BLOCKED] == afterstate);
        *place = select_unpredictable(is_known, *place, *count as u8);
        *count += usize::from(is_legal & !is_known);
        select_unpredictable(is_legal, *place, BLOCKED as u8)
    }
}
