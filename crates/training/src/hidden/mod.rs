//! Trains the network with a hidden layer. A *game* here is one short line of play. `docs/engine.md` has the method.

mod descent;
mod pools;
mod practice;

use std::io::{self, Read, Write};

use engine::dice::Dice;
use engine::hidden::{HiddenNetwork, StageKind, View};
use engine::network::{Experience, OverBudget};
use rayon::prelude::*;
use rules::Shape;

use self::descent::{Descent, Sample};
use self::pools::{PATHS, Pools, laid_out};
use self::practice::{Practice, practise};
use crate::checkpoint::{Summed, invalid};
use crate::{Round, Skill, Training, pieces};

pub(crate) const CHECKPOINT_VERSION: u32 = 3;

/// The rates of learning at so many lines, as a share of the full ones. They fall in a straight line between.
const PACES: [(u64, f32); 3] = [(0, 1.0), (LINES * 9 / 10, 0.05), (LINES, 0.005)];
const LINES: u64 = 56_000_000;

/// Play is reported after the first number of lines. It goes on with newer weights after the second, and a thread
/// takes the third at a time.
const LINES_A_ROUND: u64 = 400_000;
const LINES_A_TURN: u64 = 1024;
const LINES_A_PIECE: u64 = 16;

/// A row is stored in steps of this, divided by the root of what it has seen, since an error in it costs that much more.
const STORED_STEP: f32 = 8.0;

pub(crate) struct HiddenTrainer {
    descent: Descent,
    /// The rounded weights, which play while the next ones are learnt.
    network: HiddenNetwork,
    pools: Pools,
}

impl HiddenTrainer {
    pub(crate) fn new() -> io::Result<Self> {
        Self::filled_by(|_| Ok(()))
    }

    pub(crate) fn from_network(network: &HiddenNetwork) -> io::Result<Self> {
        Self::filled_by(|trainer| {
            trainer.descent.adopt(network);
            trainer.network.experience = network.experience;
            Ok(())
        })
    }

    /// Only the first publishing takes every row, so `fill` comes before it.
    fn filled_by(fill: impl FnOnce(&mut Self) -> io::Result<()>) -> io::Result<Self> {
        let mut trainer = Self { descent: Descent::new()?, network: HiddenNetwork::blank()?, pools: Pools::made_up() };
        fill(&mut trainer)?;
        trainer.publish();
        Ok(trainer)
    }

    /// A *good start* of a stage has its large tiles in the best of the known formations, and few small ones.
    fn publish(&mut self) {
        self.descent.publish(&mut self.network);
        let mut good_starts = [f32::INFINITY; StageKind::COUNT];
        for (large_tiles, path) in (0..64).flat_map(|large_tiles| PATHS.map(|path| (large_tiles, path))) {
            let (boards, mut mean) = ([6, 10, 12, 14].map(|small| laid_out(1024 * large_tiles + small, path)), 0.0);
            self.network.evaluate(&boards, None, |log_odds| mean += log_odds / boards.len() as f32);
            let best = &mut good_starts[View::of(boards[0]).kind.index()];
            *best = best.min(mean);
        }
        self.network.good_starts = good_starts.map(|log_odds| log_odds.clamp(-20.0, 20.0));
    }

    /// Reads what follows a checkpoint's version.
    pub(crate) fn read_checkpoint(input: &mut Summed<impl Read>) -> io::Result<Self> {
        Self::filled_by(|Self { descent: Descent { rows, seen, heads, .. }, network, pools }| {
            network.experience = Experience::read(input).ok_or_else(|| invalid("the checkpoint is cut short"))?;
            input.fill(bytemuck::cast_slice_mut(&mut heads[..]))?;
            input.fill(bytemuck::cast_slice_mut(&mut pools.0))?;
            input.fill_sparse(seen, |row, seen, input| {
                *seen = f32::from_le_bytes(input.array()?);
                input.fill(bytemuck::cast_slice_mut(&mut rows[row]))
            })
        })
    }
}

fn pace_at(lines: u64) -> f32 {
    let stretch = PACES.array_windows().find(|[_, (end, _)]| lines < *end);
    stretch.map_or(PACES[PACES.len() - 1].1, |&[(start, first), (end, last)]| {
        first + (last - first) * (lines - start) as f32 / (end - start) as f32
    })
}

impl Training for HiddenTrainer {
    fn shape(&self) -> Shape {
        Shape::Four
    }

    fn planned_games(&self) -> u64 {
        LINES
    }

    fn experience(&self) -> Experience {
        self.network.experience
    }

    /// One thread learns from the last turn's lines while the others play this turn's. So no result depends on the
    /// number of threads.
    fn play_round(&mut self, game_limit: u64) -> Round {
        let (before, mut samples, mut ends) = (self.experience(), Vec::<Sample>::new(), [0, 0]);
        let lines = before.games..before.games + LINES_A_ROUND.min(game_limit);
        // The last turn plays nothing, and only learns.
        for turn in pieces(lines.clone(), LINES_A_TURN).into_iter().chain(Some(lines.end..lines.end)) {
            let (network, pools, mut dice) = (&self.network, &self.pools, Dice::new(!turn.start));
            let pace = pace_at(turn.start);
            let play = |piece| practise(network, pools, piece, pace);
            let ((), practices): (_, Vec<Practice>) = rayon::join(
                || self.descent.learn(&samples, pace),
                || pieces(turn.clone(), LINES_A_PIECE).into_par_iter().with_max_len(1).map(play).collect(),
            );
            self.publish();
            samples.clear();
            for practice in practices {
                samples.extend(practice.samples);
                practice.met.into_iter().for_each(|(pool, afterstate)| self.pools.keep(pool, afterstate, &mut dice));
                ends = [ends[0] + practice.survived, ends[1] + practice.lost];
            }
            (1..samples.len()).for_each(|last| samples.swap(last, dice.below(last + 1)));
            self.network.experience.moves += samples.len() as u64;
        }
        self.network.experience.games = lines.end;
        let played = Experience { games: lines.end - lines.start, moves: self.experience().moves - before.moves };
        Round { played, skill: Skill::Survival(ends[0] as f64 / (ends[0] + ends[1]).max(1) as f64) }
    }

    fn write_checkpoint(&self, out: &mut dyn Write) -> io::Result<()> {
        let (mut out, Descent { rows, seen, heads, .. }) = (Summed::begin(out, CHECKPOINT_VERSION)?, &self.descent);
        out.put(&self.experience().to_bytes())?;
        out.put(bytemuck::cast_slice(&heads[..]))?;
        out.put(bytemuck::cast_slice(&self.pools.0))?;
        out.put_sparse(seen, |row, seen, out| {
            out.put(&seen.to_le_bytes())?;
            out.put(bytemuck::cast_slice(&rows[row]))
        })?;
        out.finish()
    }

    fn weights_file(&self) -> Result<Vec<u8>, OverBudget> {
        Ok(self.network.to_file(|row| (STORED_STEP / self.descent.seen[row].sqrt()).min(128.0)))
    }
}
