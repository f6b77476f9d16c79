//! Fits the calibration to play-outs by the engine at its usual effort.

use std::collections::BTreeMap;

use engine::calibration::{Calibration, Case, Curve, Evidence};
use engine::dice::Dice;
use engine::risk::most_large_tiles;
use engine::steady::Player;
use engine::{Effort, Engine, Kind, Profile, Resources};
use rayon::prelude::*;
use rules::{Board, Shape};
use support::Cancel;

use crate::starts::{Starts, formation, untidy};

/// How many whole stages are played with each number of large tiles.
const WHOLE_STAGES: [usize; 6] = [500, 1000, 1000, 500, 120, 40];

/// How many play-outs start with a slip or from an untidy board, to cover the low chances.
const DISTURBED: usize = 4000;

/// Along a play-out, about one position in `EVIDENCE_EVERY` becomes evidence, and one in `KEEP_EVERY` a later start.
const EVIDENCE_EVERY: usize = 150;
const KEEP_EVERY: usize = 30;

/// The seeds start here so that they differ from those of training.
const FIRST_SEED: u64 = 1 << 48;

#[derive(Default)]
struct Played {
    outcomes: Vec<(Evidence, bool)>,
    met: Vec<Board>,
    /// The boards on which play-outs succeeded.
    ends: Vec<Board>,
}

struct Fitter {
    /// Scales the number of play-outs.
    percent: usize,
    next_seed: u64,
    outcomes: Vec<(Evidence, bool)>,
    met: Vec<Board>,
}

/// Fits a calibration to a board's built-in network, on the current thread pool. `None` if it needs none.
pub fn calibrate(shape: Shape, percent: usize) -> Option<Calibration> {
    let profile = Some(Profile::of(shape)).filter(|profile| profile.calibration.is_some())?;
    let mut fitter = Fitter { percent, next_seed: FIRST_SEED, outcomes: Vec::new(), met: Vec::new() };
    let mut stage_survival = Vec::new();
    match profile.kind {
        Kind::Staged => stage_survival = fitter.play_stages(shape),
        _ => fitter.play_milestones(shape),
    }
    let mut cases = BTreeMap::<Case, Vec<_>>::new();
    for outcome in fitter.outcomes {
        cases.entry(outcome.0.case).or_default().push(outcome);
    }
    let curves = cases.iter().map(|(&case, outcomes)| (case, Curve::fit(outcomes)));
    Some(Calibration::new(shape, curves.collect(), stage_survival))
}

impl Fitter {
    fn play_stages(&mut self, shape: Shape) -> Vec<f32> {
        let (mut starts, mut survival) = (Starts::default(), Vec::new());
        for (large_tiles, count) in WHOLE_STAGES.into_iter().take(most_large_tiles(shape) + 1).enumerate() {
            if large_tiles > 0
                && !starts.boards().any(|board| engine::risk::large_tiles(board).count_ones() as usize == large_tiles)
            {
                break;
            }
            let (played, ends) = self.play(count, false, |dice| match large_tiles {
                0 => dice.opening(shape),
                _ => starts.own(shape, large_tiles, dice),
            });
            // A tenth of a loss is added, since no stage is quite safe, however often it was survived.
            survival.push(ends.len() as f32 / (played as f32 + 0.1));
            for board in ends {
                starts.keep(board);
            }
        }
        self.play(DISTURBED / 10, false, |dice| formation(shape, dice));
        self.disturb();
        // People lose on boards far smaller than the engine's.
        self.play(DISTURBED / 5, true, |dice| near_random_end(shape, dice));
        self.play(DISTURBED, true, |dice| near_careless_end(shape, dice));
        survival
    }

    fn play_milestones(&mut self, shape: Shape) {
        let (_, mut ends) = self.play(DISTURBED / 10, false, |dice| dice.opening(shape));
        while !ends.is_empty() {
            (_, ends) = self.play(DISTURBED / 10, false, |dice| dice.pick(&ends));
        }
        self.disturb();
        self.play(DISTURBED / 5, true, |dice| near_random_end(shape, dice));
    }

    fn disturb(&mut self) {
        let met = std::mem::take(&mut self.met);
        self.play(DISTURBED, true, |dice| {
            // The fullest of several boards is taken, since slips cost most where room is short.
            let board = (0..4).map(|_| dice.pick(&met)).min_by_key(Board::empty_count).unwrap_or(met[0]);
            if dice.toss() { board } else { untidy(board, dice) }
        });
    }

    /// Returns how many play-outs there were, and where the successful ones ended.
    fn play(&mut self, count: usize, slips: bool, start: impl Fn(&mut Dice) -> Board + Sync) -> (usize, Vec<Board>) {
        let count = (count * self.percent).div_ceil(100);
        let seeds = self.next_seed..self.next_seed + count as u64;
        self.next_seed = seeds.end;
        let new_engine = || Engine::new(Resources::default(), Cancel::default());
        let all = seeds.into_par_iter().map_init(new_engine, |engine, seed| {
            let mut dice = Dice::new(seed);
            play_out(engine, start(&mut dice), slips, &mut dice).unwrap_or_default()
        });
        let mut ends = Vec::new();
        for played in all.collect::<Vec<_>>() {
            self.outcomes.extend(played.outcomes);
            self.met.extend(played.met);
            ends.extend(played.ends);
        }
        (count, ends)
    }
}

/// `None` if there is nothing to play for.
fn play_out(engine: &mut Engine, start: Board, slips: bool, dice: &mut Dice) -> Option<Played> {
    let values = engine.search(&start, Effort::Usual).values;
    let first = if slips {
        values.present().nth(dice.below(values.present().count()))?.0
    } else {
        engine.choose(&start, Effort::Usual)?
    };
    let mut noted = vec![engine.evidence(&start, first, &values)?];
    let (case, mut played, mut last_move_is_evidence) = (noted[0].case, Played::default(), true);
    let mut board = dice.spawn(start.slide(first)?.board);
    while !case.is_achieved(&start, &board)
        && let Some(direction) = engine.choose(&board, Effort::Usual)
    {
        last_move_is_evidence = false;
        if dice.below(EVIDENCE_EVERY) == 0 {
            let values = engine.search(&board, Effort::Usual).values;
            let evidence = engine.evidence(&board, direction, &values).filter(|evidence| evidence.case == case);
            last_move_is_evidence = evidence.is_some();
            noted.extend(evidence);
        }
        if dice.below(KEEP_EVERY) == 0 {
            played.met.push(board);
        }
        board = dice.spawn(board.slide(direction)?.board);
    }
    // A curve is for the games that the next tile doesn't end.
    if last_move_is_evidence && board.is_over() {
        noted.pop();
    }
    let won = case.is_achieved(&start, &board);
    played.outcomes = noted.into_iter().map(|evidence| (evidence, won)).collect();
    played.ends.extend(won.then_some(board));
    Some(played)
}

fn near_random_end(shape: Shape, dice: &mut Dice) -> Board {
    near_end(shape, dice, |board, dice| dice.random_move(board))
}

/// The steady player with a random slide now and then, whose games end on boards like people's.
fn near_careless_end(shape: Shape, dice: &mut Dice) -> Board {
    let mut player = Player::careless(shape, dice.pick(&[0.01, 0.03, 0.1, 0.2, 0.4]));
    near_end(shape, dice, |board, dice| player.choice(board, dice).map(|(_, afterstate)| dice.spawn(afterstate)))
}

/// A board from the last moves of a game.
fn near_end(shape: Shape, dice: &mut Dice, mut next: impl FnMut(Board, &mut Dice) -> Option<Board>) -> Board {
    let opening: Board = dice.opening(shape);
    let boards: Vec<_> = std::iter::successors(Some(opening), |&board| next(board, dice)).collect();
    boards[boards.len().saturating_sub(2 + dice.pick(&[0, 0, 0, 1, 1, 2, 3, 5, 10, 30]))]
}
