//! What each new tile would make of a slide.

use rules::{Board, Direction, Spawn, Tile};

use super::Engine;
use crate::appraisal::{Appraisal, Effort, Judge, Limits};

/// A new tile, and the best slide's chance of the milestone after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub spawn: Spawn,
    pub chance: f32,
}

impl Engine {
    /// Like [`Self::deepen`], with the chance after each tile that may follow one of the slides.
    pub fn deepen_slide(
        &mut self,
        board: &Board,
        direction: Direction,
        judge: Judge,
        mut go_on: impl FnMut(Appraisal, &[Arrival]) -> bool,
    ) {
        let limits = Limits { judge, effort: Effort::Usual };
        let (Some(slide), appraisal) = (board.slide(direction), self.appraise(board, limits)) else { return };
        let spawns = slide.board.empty_squares().flat_map(|square| [false, true].map(|four| Spawn::new(square, four)));
        let mut arrivals: Vec<_> = spawns
            .filter_map(|spawn| {
                let next = slide.board.with_spawn(spawn);
                Some(Arrival {
                    spawn,
                    chance: chance_on(&next, appraisal.milestone?, || self.appraise(&next, limits))?,
                })
            })
            .collect();
        if self.cancel.is_cancelled() || !go_on(appraisal, &arrivals) {
            return;
        }
        let Some((solver, tile)) = self.solver.as_ref().zip(appraisal.milestone).filter(|_| appraisal.solve.is_some())
        else {
            return;
        };
        solver.settle(board, self.solve_context(board), |solve| {
            for Arrival { spawn, chance } in &mut arrivals {
                let next = slide.board.with_spawn(*spawn);
                if solve.is_for(&next) {
                    *chance = chance_on(&next, tile, || self.appraise_by(solve, &next)).unwrap_or(*chance);
                }
            }
            go_on(self.appraise_by(solve, board), &arrivals)
        });
    }
}

fn chance_on(board: &Board, milestone: Tile, appraise: impl FnOnce() -> Appraisal) -> Option<f32> {
    match board.biggest_tile() >= Some(milestone) {
        true => Some(1.0),
        false if board.is_over() => Some(0.0),
        false => appraise().chances.best().map(|(_, chance)| chance),
    }
}
