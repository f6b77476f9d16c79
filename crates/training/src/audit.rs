//! Holds the engine's claimed chances and points against what it then achieves.

use engine::dice::Dice;
use engine::{Effort, Engine, Measure, Resources};
use rayon::prelude::*;
use rules::{Board, Direction, Game, Tile};
use support::Cancel;

/// This many play-outs are made for each tenth of the range of chances.
const PLAY_OUTS: usize = 400;

/// One play-out in this many goes on to the end of its game, for its points. The rest stop at the milestone.
const WHOLE_EVERY: usize = 40;

/// Play-outs start where the milestone is at most this far, in the tiles' sum, which keeps them affordable.
const REACH: u64 = 2048;

/// How many positions are valued to find play-outs for every tenth.
const CANDIDATES: usize = 80 * PLAY_OUTS;

/// In the engine's own games, one position in this many is valued.
const AS_PLAYED_EVERY: usize = 199;

/// The seeds start here so that they differ from those of training and of the fit.
const FIRST_SEED: u64 = 1 << 56;

#[derive(Clone, Copy, Default)]
pub struct Comparison {
    pub cases: usize,
    claimed: f64,
    found: f64,
}

impl Comparison {
    fn add(&mut self, claimed: f32, found: f64) {
        *self = Self { cases: self.cases + 1, claimed: self.claimed + f64::from(claimed), found: self.found + found };
    }

    /// What was claimed, and what was found.
    pub fn means(&self) -> [f64; 2] {
        [self.claimed, self.found].map(|sum| sum / self.cases.max(1) as f64)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Tenth {
    pub chance: Comparison,
    pub points: Comparison,
}

#[derive(Default)]
pub struct Audit {
    pub tenths: [Tenth; 10],
}

#[derive(Clone, Copy)]
struct Claim {
    board: Board,
    direction: Direction,
    milestone: Tile,
    chance: f32,
    points: Option<f32>,
}

struct Achieved {
    made: bool,
    /// The points scored, if the game was played to its end.
    points: Option<u64>,
}

impl Claim {
    fn tenth(&self) -> usize {
        ((self.chance * 10.0) as usize).min(9)
    }

    fn all_on(engine: &mut Engine, board: Board) -> Vec<Self> {
        let appraisal = engine.appraise(&board, Effort::Usual);
        let claim = |(direction, chance)| {
            let points = appraisal.values[direction].filter(|_| appraisal.measure == Measure::Points);
            Some(Self { board, direction, milestone: appraisal.milestone?, chance, points })
        };
        // Rough chances claim nothing, and the solver has checks of its own.
        appraisal.chances.present().filter(|_| !appraisal.is_rough).filter_map(claim).collect()
    }

    fn play_out(&self, engine: &mut Engine, mut dice: Dice, whole: bool) -> Achieved {
        let (mut board, mut points, mut next) = (self.board, 0, Some(self.direction));
        let is_made = |board: &Board| board.biggest_tile() >= Some(self.milestone);
        while let Some(slide) = next.and_then(|direction| board.slide(direction)).filter(|_| whole || !is_made(&board))
        {
            points += slide.points;
            board = dice.spawn(slide.board);
            next = engine.choose(&board, Effort::Usual);
        }
        Achieved { made: is_made(&board), points: whole.then_some(points) }
    }
}

fn new_engine() -> Engine {
    Engine::new(Resources::default(), Cancel::default())
}

impl Audit {
    /// Plays on from moves that were open in these games, good and bad. A tenth with few moves plays them again.
    pub fn by_play_outs(games: &[Game], percent: usize) -> Self {
        let is_near =
            |board: &Board| engine::milestone(board).is_some_and(|tile| tile.value() <= board.tile_sum() + REACH);
        let boards: Vec<_> =
            games.iter().flat_map(|game| game.turns_from(0)).map(|turn| turn.before).filter(is_near).collect();
        let mut dice = Dice::new(FIRST_SEED);
        // The fuller of two boards is taken, since low chances are found where room is short.
        let fuller = |_| std::cmp::min_by_key(dice.pick(&boards), dice.pick(&boards), Board::empty_count);
        let count = if boards.is_empty() { 0 } else { CANDIDATES * percent / 100 };
        let candidates: Vec<_> = (0..count).map(fuller).collect();
        let claims: Vec<_> = candidates.into_par_iter().map_init(new_engine, Claim::all_on).flatten().collect();

        let in_tenth =
            |tenth| claims.iter().filter(move |claim| claim.tenth() == tenth).cycle().take(PLAY_OUTS * percent / 100);
        let chosen: Vec<_> = (0..10).flat_map(in_tenth).collect();
        let played = chosen.into_par_iter().enumerate().map_init(new_engine, |engine, (number, &claim)| {
            let whole = claim.points.is_some() && number % WHOLE_EVERY == 0;
            (claim, claim.play_out(engine, Dice::new(FIRST_SEED + 1 + number as u64), whole))
        });
        Self::of(played.collect())
    }

    /// Audits whole games by the engine, each of which is a play-out from every one of its positions.
    pub fn as_played(games: &[Game]) -> Self {
        let judged = games.par_iter().map_init(new_engine, |engine, game| {
            let judge = |index| {
                let (standing, turn) = (game.standing_after(index), game.turn(index)?);
                let claim =
                    Claim::all_on(engine, turn.before).into_iter().find(|claim| claim.direction == turn.direction)?;
                let made = game.board().biggest_tile() >= Some(claim.milestone);
                Some((claim, Achieved { made, points: Some(game.score() - standing.score) }))
            };
            (0..game.moves()).step_by(AS_PLAYED_EVERY).filter_map(judge).collect::<Vec<_>>()
        });
        Self::of(judged.flatten().collect())
    }

    fn of(results: Vec<(Claim, Achieved)>) -> Self {
        let mut audit = Self::default();
        for (claim, achieved) in results {
            let tenth = &mut audit.tenths[claim.tenth()];
            tenth.chance.add(claim.chance, achieved.made.into());
            if let Some((claimed, scored)) = claim.points.zip(achieved.points) {
                tenth.points.add(claimed, scored as f64);
            }
        }
        audit
    }
}
