//! One move that is worth a word: two of its slides, and what the judge makes of each.

use engine::Judge;
use rules::{Board, Direction, Game, Tile};

use crate::review::{Grade, Judgement};
use crate::story::turns_with_homes;
use crate::{Comparison, Home};

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The move's index, from 0.
    pub index: usize,
    pub comparison: Comparison,
    pub milestone: Tile,
    /// The chances of the milestone after the worse slide, and after the better.
    pub chances: [f32; 2],
}

impl Moment {
    /// `slides` are the worse and the better. Fails if they don't fit the game.
    pub fn in_game(
        game: &Game,
        judge: Judge,
        index: usize,
        slides: [Direction; 2],
        milestone: Tile,
        chances: [f32; 2],
    ) -> Option<Self> {
        let (turn, home) = turns_with_homes(game).nth(index)?;
        let home = (judge != Judge::Engine).then_some(home);
        let comparison = Comparison::of(&turn.before, home, slides).filter(|_| slides.contains(&turn.direction))?;
        Some(Self { index, comparison, milestone, chances })
    }

    /// Gives a moment only for a move that a review would call a mistake or a blunder.
    pub fn of_mistake(index: usize, board: &Board, judgement: &Judgement) -> Option<Self> {
        let (appraisal, [worse, better]) = (judgement.appraisal, [judgement.played, judgement.best()]);
        judgement.grade_of(worse).filter(|&grade| grade >= Grade::Mistake)?;
        let home = (appraisal.judge != Judge::Engine).then(|| Home::of(board));
        Some(Self {
            index,
            comparison: Comparison::of(board, home, [worse, better])?,
            milestone: appraisal.milestone?,
            chances: [appraisal.chances[worse]?, appraisal.chances[better]?],
        })
    }

    /// The board before the move.
    pub fn board(&self) -> Board {
        self.comparison.better.start()
    }

    pub fn worse(&self) -> Direction {
        self.comparison.worse.direction()
    }

    pub fn better(&self) -> Direction {
        self.comparison.better.direction()
    }

    /// The chance that the worse slide gives up.
    pub fn cost(&self) -> f32 {
        self.chances[1] - self.chances[0]
    }
}
