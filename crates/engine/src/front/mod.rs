//! The engine's front: a board and limits go in, and each legal move's prospects come out.

mod arrivals;
mod solving;

use rules::{Board, Direction, PerDirection, PerShape, Shape};
use support::Cancel;

pub use self::arrivals::Arrival;
use crate::appraisal::{Appraisal, Effort, Judge, Limits, Measure, Source, chances_of, milestone};
use crate::calibration::{Evidence, Stages, searched_survival};
use crate::network::Predicts;
use crate::points::Escapes;
use crate::position::losing_chance;
use crate::resources::Resources;
use crate::search::{Memory, Searched, Work};
use crate::solver::{Solver, Solving, Stage, Status};
use crate::steady::{Player, Reach};
use crate::{Profile, Staging, risk, steady};

/// The budget of [`Effort::Usual`] with a risk network.
const USUAL_NODES: u64 = 2000;

/// A hint is redone with each of these budgets. The last takes a second or two.
const HINT_NODES: [u64; 5] = [500, 4000, 30_000, 150_000, 600_000];

/// The coach asks for a peer's hint hundreds of times for one line, so it looks far only where the board is crowded.
const PEER_REACH: Reach = Reach { slides: 4, least_likelihood: 0.12, play_outs: 0 };

/// One thread's engine.
pub struct Engine {
    resources: Resources,
    /// Each board's search tables are made at their first use.
    memories: PerShape<Option<Memory>>,
    cancel: Cancel,
    /// It is `None` in an engine that doesn't solve the hard stages.
    solver: Option<Solver>,
}

impl Engine {
    /// Once `cancel` is set, searches end early and their values must be thrown away.
    pub fn new(resources: Resources, cancel: Cancel) -> Self {
        let solver = match &resources.solving {
            Solving::Never => None,
            Solving::Alone(_) => Some(Solver::default()),
            Solving::With(solver) => Some(solver.clone()),
        };
        Self { resources, memories: PerShape::default(), cancel, solver }
    }

    /// Values each legal move. It never waits for the solver, so in a hard stage the answer [is
    /// rough](Appraisal::is_rough).
    pub fn appraise(&mut self, board: &Board, limits: impl Into<Limits>) -> Appraisal {
        let Limits { judge, effort } = limits.into();
        let for_person = self.appraise_for_person(board, judge, effort);
        for_person.unwrap_or_else(|| self.appraise_for_engine(board, effort))
    }

    fn appraise_for_person(&self, board: &Board, judge: Judge, effort: Effort) -> Option<Appraisal> {
        let (player, steady) = (judge.player(board.shape())?, Profile::of(board.shape()).steady.as_ref()?);
        let (network, tile) = match judge {
            Judge::Peer(peer) => (peer.judge(), peer.tile()),
            _ => (&steady.network, milestone(board)?),
        };
        let reach = match (effort, judge) {
            (Effort::Depth(depth), _) => Reach::of_slides(depth),
            (Effort::Usual, Judge::Peer(_)) => PEER_REACH,
            (Effort::Nodes(play_outs), Judge::Peer(_)) => Reach { play_outs, ..PEER_REACH },
            _ => Reach::of_slides(steady.depth),
        };
        let (values, chances) = if board.biggest_tile() < Some(tile) {
            let chances = steady::chances(network.get(), player, board, tile, reach, &self.cancel);
            (chances, chances)
        } else {
            (player.facing(board).odds_on(board), PerDirection::default())
        };
        let sources = Source::Search { depth: reach.slides }.of_all(&values);
        Some(Appraisal {
            judge,
            values,
            measure: Measure::Chance,
            milestone: Some(tile),
            chances,
            sources,
            solve: None,
            is_rough: false,
        })
    }

    /// The answer is exact if a table knows the position, and otherwise comes from a search.
    fn appraise_for_engine(&mut self, board: &Board, effort: Effort) -> Appraisal {
        if let Some(exact) = self.look_up(board) {
            return exact;
        }
        let escapes = Escapes::of(board);
        let Searched { values, depth } = self.search_with(board, effort, &escapes);
        let (milestone, profile) = (milestone(board), Profile::of(board.shape()));
        let success = |direction| match profile.calibration() {
            Some(calibration) => calibration.chance(&self.evidence(board, direction, &values)?),
            None if profile.is_roomy() => escapes.chance(direction),
            None => Some(searched_survival(board, losing_chance(board.slide(direction)?.board), values[direction]?)),
        };
        let (values, chances) = if self.predicts_risk(board) {
            let stages = Stages::ahead_of(board);
            let points = |direction| {
                let own = board.slide(direction)?.points as f32;
                Some(stages.further_points(success(direction)?, values[direction]?).max(own))
            };
            let chance = |direction| Some(success(direction)? * stages.later_chance(milestone?));
            (PerDirection::from_fn(points), chances_of(milestone, board, chance))
        } else {
            (values, chances_of(milestone, board, success))
        };
        let measure = if profile.is_roomy() { Measure::CarelessPoints } else { Measure::Points };
        Appraisal {
            judge: Judge::Engine,
            values,
            measure,
            milestone,
            chances,
            sources: Source::Search { depth }.of_all(&values),
            solve: self.solves(board).then(Status::default),
            is_rough: !is_network_trusted(board),
        }
    }

    /// The move to play. With the usual effort and a risk network it spends only what the danger calls for, which is
    /// far less than valuing every move.
    pub fn choose(&mut self, board: &Board, effort: Effort) -> Option<Direction> {
        if let Some(exact) = self.look_up(board) {
            return exact.best();
        }
        if !self.predicts_risk(board) {
            return self.search(board, effort).values.best().map(|(direction, _)| direction);
        }
        if let Some(solved) = self.solver.as_ref().and_then(|solver| solver.choose(board, self.solve_context(board))) {
            return Some(solved);
        }
        let plan = match effort {
            Effort::Usual if let Some(tidy) = self.tidy_opening(board) => return Some(tidy),
            Effort::Usual => risk::Plan::ByNeed { nodes_for_danger: Staging::of(board.shape()).nodes_for_danger },
            _ => Self::risk_plan(effort),
        };
        risk::safest(&self.search_risk(board, plan).values)
    }

    /// The method's slide, if the risk that it adds is [negligible](negligible_risk). A network of tuples has a toll
    /// that keeps it tidy.
    fn tidy_opening(&mut self, board: &Board) -> Option<Direction> {
        let negligible = negligible_risk(board).filter(|_| self.resources.network(board.shape()).tuples().is_none())?;
        let (tidy, _) = Player::on(board.shape()).facing(board).careful_choice(*board)?;
        let risks = self.search_risk(board, risk::Plan::Depth(2)).values;
        (risks[tidy]? - risks[risk::safest(&risks)?]? <= negligible).then_some(tidy)
    }

    /// Reports ever deeper appraisals, for a few seconds or until the solver has settled, or until `go_on` says no.
    pub fn deepen(&mut self, board: &Board, judge: Judge, mut go_on: impl FnMut(Appraisal) -> bool) {
        for nodes in HINT_NODES {
            let effort = if judge.player(board.shape()).is_some() { Effort::Usual } else { Effort::Nodes(nodes) };
            let appraisal = self.appraise(board, Limits { judge, effort });
            if self.cancel.is_cancelled()
                || !go_on(appraisal)
                || appraisal.is_exact()
                || appraisal.judge != Judge::Engine
            {
                return;
            }
            if appraisal.solve.is_some() {
                return self.settle(board, go_on);
            }
        }
    }

    pub fn work(&self) -> Work {
        let parts = Shape::ALL.into_iter().filter_map(|shape| Some(self.memories[shape].as_ref()?.work()));
        parts.fold(Work::default(), |sum, more| Work {
            nodes: sum.nodes + more.nodes,
            evaluations: sum.evaluations + more.evaluations,
        })
    }

    /// What a solved table says, if it has the position.
    pub fn look_up(&self, board: &Board) -> Option<Appraisal> {
        self.resources.table.as_ref()?.appraise(board)
    }

    fn predicts_risk(&self, board: &Board) -> bool {
        self.resources.network(board.shape()).predicts() == Predicts::Risk
    }

    /// What the calibration makes a chance from, given [`Self::search`]'s values.
    pub fn evidence(
        &self,
        board: &Board,
        direction: Direction,
        values: &PerDirection<Option<f32>>,
    ) -> Option<Evidence> {
        let (fatal, value) = (losing_chance(board.slide(direction)?.board), values[direction]?);
        if self.predicts_risk(board) {
            Some(Evidence::of_risk(board, fatal, value))
        } else {
            Evidence::of_points(board, fatal, value)
        }
    }

    fn risk_plan(effort: Effort) -> risk::Plan {
        match effort {
            Effort::Usual => risk::Plan::Nodes(USUAL_NODES),
            Effort::Nodes(nodes) => risk::Plan::Nodes(nodes),
            Effort::Depth(depth) => risk::Plan::Depth(depth),
        }
    }

    pub fn search(&mut self, board: &Board, effort: Effort) -> Searched {
        self.search_with(board, effort, &Escapes::of(board))
    }

    fn search_with(&mut self, board: &Board, effort: Effort, escapes: &Escapes) -> Searched {
        let (profile, network) = (Profile::of(board.shape()), self.resources.network(board.shape()));
        let Some(network) = network.tuples().filter(|_| !self.predicts_risk(board)) else {
            return self.search_risk(board, Self::risk_plan(effort));
        };
        let memory = self.memories[board.shape()].get_or_insert_default();
        let searched = (profile.search_points)(network, memory, board, effort, &self.cancel);
        if profile.is_roomy() && !matches!(effort, Effort::Depth(_)) { escapes.weigh(searched) } else { searched }
    }

    fn search_risk(&mut self, board: &Board, plan: risk::Plan) -> Searched {
        let memory = self.memories[board.shape()].get_or_insert_default();
        (Staging::of(board.shape()).search)(self.resources.network(board.shape()), memory, board, plan, &self.cancel)
    }
}

/// Before the first large tile on 4×4 nearly every slide is safe, and the network's choice among them looks aimless. So
/// there the engine and its hints follow the method, unless that adds more risk than this.
pub fn negligible_risk(board: &Board) -> Option<f32> {
    (board.shape() == Shape::Four && risk::large_tiles(board) == 0).then_some(0.0003)
}

/// Whether a search's figures can be believed. Where they can't, only a solved table or the solver has true ones.
pub fn is_network_trusted(board: &Board) -> bool {
    Profile::of(board.shape()).solvable.is_none() && Stage::hard(board).is_none()
}
