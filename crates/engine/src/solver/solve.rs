//! One stage's funnel with its memory, and the passes that give its chances: for the coach, an analysis or a review.

use rules::{Board, Direction, PerDirection, Turn};
use support::Cancel;

use super::Stage;
use super::estimate::{Estimate, estimates, lift_for};
use super::funnel::{Answer, AnyFunnel, Root, funnel};
use super::lease::{Lease, MIB};
use super::pace::{Pace, RESCUE, Refinement};
use crate::network::{AnyNetwork, Predicts};

/// The first passes open this many boards in each layer. Later ones grow so that every two double the work.
const FIRST_WIDTH: usize = 100;

/// A solve has settled once doubling its work moves the best slide's chance by less than the first figure, and the
/// other slides' chances by less than the second.
const SETTLED: [f32; 2] = [0.005, 0.02];

/// A position gets at least this much work of its own, since earlier positions' passes neglect its poor slides.
const LEAST_OWN_WORK: usize = 800;

/// A position's chances are rough until this many open boards lie ahead of it, or they have settled.
const ENOUGH_BOARDS: usize = 1_100_000;

/// The weight of the other slides beside the best one's, where only the best is wanted.
pub(super) const RIVALS_WEIGHT: f32 = 0.05;

/// Where play leaves the solved boards, a pass of this width over so many layers finds the way back.
const PATCH_WIDTH: usize = 100;
const PATCH_LAYERS: usize = 16;

/// This much memory is set aside for the layers that patches copy or add to.
const PATCH_BYTES: usize = 16 * MIB;

/// This many layers are kept behind a game, so that taking back a few moves needs no new solve.
const LAYERS_FOR_UNDO: usize = 24;

/// How far to go, as the sum of the passes' widths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Extent {
    /// A narrow solve can be far too low and still look steady, so it never stops with less work than this.
    least: usize,
    most: usize,
    bytes: usize,
}

impl Extent {
    /// This is enough to judge moves, and takes a few seconds. Three such solves fit in a process's memory.
    pub(super) const PLAY: Self = Self { least: 2400, most: 2400, bytes: 320 * MIB };
    /// An analysis goes on until it settles or fills its memory.
    pub(super) const ANALYSIS: Self = Self { least: 4800, most: 60_000, bytes: 680 * MIB };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// The number of boards that have been opened.
    pub boards: u32,
    /// Whether its chances can be trusted. Until then they are rough.
    pub is_wide: bool,
    pub is_settled: bool,
    /// No more passes will follow.
    pub is_finished: bool,
}

pub(crate) type Answers = PerDirection<Option<Answer>>;

pub struct Solve {
    stage: Stage,
    extent: Extent,
    funnel: Box<dyn AnyFunnel>,
    /// It comes after the funnel, so that it is dropped only once the funnel's memory is free.
    lease: Lease,
    status: Status,
    /// The sum of all passes' widths.
    work: usize,
    /// It knows nothing of the layers before this one.
    first_layer: usize,
    /// It is `None` in a fork and in a review, whose solves are wide already.
    pace: Option<Pace>,
}

/// The widths of the passes, each with the work that is done after it.
fn schedule(extent: Extent) -> impl Iterator<Item = (usize, usize)> {
    let next = |&(_, work): &(usize, usize)| {
        let width = ((work as f64 * (std::f64::consts::SQRT_2 - 1.0)).ceil() as usize).max(FIRST_WIDTH);
        Some((width, work + width))
    };
    std::iter::successors(Some((FIRST_WIDTH, FIRST_WIDTH)), next)
        .take_while(move |(width, work)| work - width < extent.most)
}

pub(super) fn roots(board: &Board, weight: impl Fn(Direction) -> f32) -> Vec<Root> {
    board
        .slides()
        .present()
        .map(|(direction, _)| Root { board: *board, direction, weight: weight(direction) })
        .collect()
}

pub(super) fn best_of(answers: &Answers) -> Option<Direction> {
    answers.best().map(|(direction, _)| direction)
}

/// How far each slide has moved, as a share of what counts as settled.
fn unrest(now: &Answers, before: &Answers) -> PerDirection<Option<f32>> {
    PerDirection::from_fn(|direction| {
        let moved = (now[direction]?.worth.chance - before[direction]?.worth.chance).abs();
        Some(moved / SETTLED[usize::from(Some(direction) != best_of(now))])
    })
}

impl Solve {
    /// Waits for its memory. `None` if it is cancelled meanwhile, or unless the stage [is hard](Stage::is_hard).
    pub(super) fn begin(board: &Board, extent: Extent, cancel: &Cancel) -> Option<Self> {
        let (stage, status) = (Stage::hard(board)?, Status::default());
        let lease = Lease::take(extent.bytes, || cancel.is_cancelled())?;
        let (first_layer, pace) = (stage.layer_of(board), Some(Pace::default()));
        Some(Self { stage, extent, funnel: funnel(stage), lease, status, work: 0, first_layer, pace })
    }

    /// Makes a solve for all the games that start from this position. They share its cost, so it can be as wide as an
    /// analysis, and they bear out an analysis's chances. Returns `None` unless the stage [is hard](Stage::is_hard).
    pub fn of_start(network: &AnyNetwork, board: &Board) -> Option<Self> {
        let cancel = &Cancel::default();
        if network.predicts() != Predicts::Risk {
            return None;
        }
        let mut solve = Self::begin(board, Extent::ANALYSIS, cancel)?;
        solve.settle(network, board, cancel, |_| true);
        Some(solve)
    }

    /// Makes a copy that one game can play by and patch. The original stays as it is.
    pub(super) fn fork(&self, cancel: &Cancel) -> Option<Self> {
        Some(Self {
            funnel: self.funnel.fork(),
            lease: Lease::take(PATCH_BYTES, || cancel.is_cancelled())?,
            pace: None,
            ..*self
        })
    }

    pub(crate) fn is_for(&self, board: &Board) -> bool {
        Stage::of(board) == Some(self.stage) && self.stage.layer_of(board) >= self.first_layer
    }

    /// Whether an analysis of this board should go on from here. One that never came this way would only take up room.
    pub(super) fn suits_analysis(&self, network: &AnyNetwork, board: &Board) -> bool {
        let has_room = self.extent == Extent::ANALYSIS && self.funnel.bytes() < self.lease.granted / 8 * 7;
        has_room && self.answers(network, board).present().any(|(_, answer)| answer.is_solved)
    }

    /// Frees the layers before this board only once memory gets short, since an analysis often goes back.
    pub(super) fn make_room_for(&mut self, board: &Board) {
        if self.funnel.bytes() > self.lease.granted / 2 {
            self.forget_before(board);
        }
    }

    pub(crate) fn status(&self) -> Status {
        self.status
    }

    /// The board must be one that it [is for](Self::is_for).
    pub(crate) fn answers(&self, network: &AnyNetwork, board: &Board) -> Answers {
        self.funnel.answers(network, board)
    }

    /// The [answers](Self::answers), turned into chances that are fit to be shown.
    pub(crate) fn estimates(&self, network: &AnyNetwork, board: &Board) -> PerDirection<Option<Estimate>> {
        let lift = if self.status.is_settled { 0.0 } else { lift_for(self.boards_ahead_of(board)) };
        estimates(&self.answers(network, board), lift, self.stage.makes_milestone())
    }

    fn boards_ahead_of(&self, board: &Board) -> usize {
        self.funnel.boards_from(self.stage.layer_of(board))
    }

    /// Makes a pass with a width for each layer. Returns false if it had no room or was cancelled.
    fn pass_by_layer(&mut self, network: &AnyNetwork, roots: &[Root], widths: &[usize], cancel: &Cancel) -> bool {
        let (bytes, boards) = (self.funnel.bytes(), self.funnel.boards_from(0));
        // Some layers hold little but their leaves' worths, so a small funnel's mean would be far too high.
        let bytes_each = (bytes / boards.max(1)).clamp(80, 160);
        if bytes + widths.iter().sum::<usize>() * bytes_each + PATCH_BYTES > self.lease.granted {
            return false;
        }
        self.funnel.pass(network, roots, widths, cancel);
        self.status.boards = self.funnel.boards_from(0) as u32;
        !cancel.is_cancelled()
    }

    /// Makes a pass of one width to the end of the stage.
    fn pass(&mut self, network: &AnyNetwork, roots: &[Root], width: usize, cancel: &Cancel) -> bool {
        let Some((first, last)) = roots.first().zip(roots.last()) else { return false };
        let layers = self.stage.layer_of(&first.board)..self.stage.layers_from(&last.board).end;
        let is_made = self.pass_by_layer(network, roots, &vec![width; layers.len()], cancel);
        self.work += if is_made { width } else { 0 };
        is_made
    }

    /// Makes a refinement's passes, with most of the work spent on the best slide and on `other`.
    fn refine(
        &mut self,
        network: &AnyNetwork,
        board: &Board,
        refinement: Refinement,
        other: Option<Direction>,
        cancel: &Cancel,
    ) {
        for widths in refinement.passes(self.stage.layers_from(board).len()) {
            let heeded = [best_of(&self.answers(network, board)), other];
            let weight = |direction| if heeded.contains(&Some(direction)) { 1.0 } else { RIVALS_WEIGHT };
            if !self.pass_by_layer(network, &roots(board, weight), &widths, cancel) {
                break;
            }
        }
    }

    /// Solves as much as the next move of a game calls for, which is mostly nothing, and returns the answers.
    pub(super) fn keep_pace(&mut self, network: &AnyNetwork, board: &Board, cancel: &Cancel) -> Answers {
        let best_chance = |answers: &Answers| answers.best().map(|(_, answer)| answer.worth.chance);
        let mut answers = self.answers(network, board);
        let Some((mut pace, chance)) = self.pace.zip(best_chance(&answers)) else { return answers };
        if let Some(refinement) = pace.refinement_for(self.stage.parked_tiles(board), chance) {
            self.refine(network, board, refinement, None, cancel);
            answers = self.answers(network, board);
            pace.restart_at(best_chance(&answers).unwrap_or(chance));
        }
        if !cancel.is_cancelled() {
            self.pace = Some(pace);
        }
        answers
    }

    /// Solves the slides of one position. `heed` gives each its weight, from its direction, its unrest and the best.
    fn widen(
        &mut self,
        network: &AnyNetwork,
        board: &Board,
        extent: Extent,
        heed: impl Fn(Direction, f32, Option<Direction>) -> f32,
        cancel: &Cancel,
        mut go_on: impl FnMut(&Self) -> bool,
    ) {
        self.status = Status { boards: self.status.boards, ..Status::default() };
        let mut history = vec![(0, self.answers(network, board))];
        let mut unrests = PerDirection(board.slides().0.map(|slide| slide.map(|_| 1.0)));
        for (width, work) in schedule(extent) {
            let best = history.last().and_then(|(_, answers)| best_of(answers));
            let root = |(direction, unrest)| Root { board: *board, direction, weight: heed(direction, unrest, best) };
            if !self.pass(network, &unrests.present().map(root).collect::<Vec<_>>(), width, cancel) {
                break;
            }
            let answers = self.answers(network, board);
            if let Some((_, before)) = history.iter().rfind(|(earlier, _)| 2 * earlier <= work) {
                unrests = unrest(&answers, before);
            }
            history.push((work, answers));
            let has_own_work = work >= extent.least.min(LEAST_OWN_WORK);
            let is_steady = self.work >= extent.least && unrests.present().all(|(_, unrest)| unrest < 1.0);
            self.status.is_settled = has_own_work && is_steady && extent != Extent::PLAY;
            self.status.is_wide = self.status.is_settled
                || work >= extent.most
                || (has_own_work && self.boards_ahead_of(board) >= ENOUGH_BOARDS);
            if self.status.is_settled {
                break;
            }
            if !go_on(self) {
                return;
            }
        }
        self.status.is_finished = !cancel.is_cancelled();
    }

    /// Solves what a verdict on one move of a game in progress needs: the best slide as the deep engine would, and the
    /// played one too if it seems to be an error, since a slide that has had no care looks worse than it is.
    pub(super) fn prepare_verdict(&mut self, network: &AnyNetwork, board: &Board, played: Direction, cancel: &Cancel) {
        if self.pace.is_none() {
            return;
        }
        if !self.status.is_wide {
            let heed = |direction, _, best| if Some(direction) == best { 1.0 } else { RIVALS_WEIGHT };
            self.widen(network, board, Extent::PLAY, heed, cancel, |_| true);
        }
        self.keep_pace(network, board, cancel);
        let estimates = self.estimates(network, board);
        let is_error = |own: Estimate| estimates.present().any(|(_, other)| own.is_surely_below(other));
        if estimates[played].is_some_and(is_error) {
            self.refine(network, board, RESCUE, Some(played), cancel);
        }
    }

    /// Solves every slide, with most care for those whose chance still moves. `go_on` hears of each pass but the last.
    pub(super) fn settle(
        &mut self,
        network: &AnyNetwork,
        board: &Board,
        cancel: &Cancel,
        go_on: impl FnMut(&Self) -> bool,
    ) {
        let heed = |way, unrest: f32, best| unrest.clamp(0.3, 3.0) * if Some(way) == best { 1.0 } else { 0.5 };
        self.widen(network, board, self.extent, heed, cancel, go_on);
    }

    /// Solves a game's way through the stage, with most care for the moves that look costly. It has settled when
    /// its moves have, on average. `progress` hears the share done.
    pub(super) fn follow_game(
        &mut self,
        network: &AnyNetwork,
        turns: &[Turn],
        cancel: &Cancel,
        mut progress: impl FnMut(f32),
    ) {
        let mut history: Vec<(usize, Vec<Answers>)> = Vec::new();
        self.pace = None;
        for (width, work) in schedule(self.extent) {
            let roots = turns.iter().enumerate().flat_map(|(index, turn)| {
                let answers = self.answers(network, &turn.before);
                let chance = |direction: Direction| answers[direction].map_or(0.0, |answer| answer.worth.chance);
                let best = best_of(&answers).unwrap_or(turn.direction);
                let doubt =
                    if index == 0 { 1.0 } else { (5.0 * (chance(best) - chance(turn.direction))).clamp(0.01, 0.5) };
                answers.present().map(move |(direction, _)| Root {
                    board: turn.before,
                    direction,
                    weight: if [best, turn.direction].contains(&direction) { doubt } else { 0.002 },
                })
            });
            if !self.pass(network, &roots.collect::<Vec<_>>(), width, cancel) {
                break;
            }
            progress((work as f32 / self.extent.most as f32).min(1.0));
            let now: Vec<_> = turns.iter().map(|turn| self.answers(network, &turn.before)).collect();
            let is_steady = |(_, before): &(usize, Vec<Answers>)| {
                let unrests = turns.iter().zip(&now).zip(before);
                unrests.filter_map(|((turn, now), before)| unrest(now, before)[turn.direction]).sum::<f32>()
                    < turns.len() as f32
            };
            let halfway = history.iter().rfind(|(earlier, _)| 2 * earlier <= work);
            self.status.is_wide = work >= Extent::PLAY.least;
            self.status.is_settled = work >= Extent::ANALYSIS.least && halfway.is_some_and(is_steady);
            history.push((work, now));
            if self.status.is_settled {
                break;
            }
        }
        self.status.is_finished = !cancel.is_cancelled();
    }

    /// A short pass from a position's slides.
    pub(super) fn patch(
        &mut self,
        network: &AnyNetwork,
        board: &Board,
        weight: impl Fn(Direction) -> f32,
        cancel: &Cancel,
    ) {
        self.funnel.pass(network, &roots(board, weight), &[PATCH_WIDTH; PATCH_LAYERS], cancel);
    }

    /// Frees the layers that a game has left behind.
    pub(super) fn forget_before(&mut self, board: &Board) {
        self.first_layer = self.first_layer.max(self.stage.layer_of(board).saturating_sub(LAYERS_FOR_UNDO));
        self.funnel.forget_before(self.first_layer);
    }
}
