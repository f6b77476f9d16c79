//! Plays guided games as a casual player who takes the coach's slide whenever it speaks, and prints how they went.
//!
//!     cargo run --release --example check-guide -- [GAMES] [FIRST-SEED]
//!
//! It fails unless 90% make 2048 within three returns to a checkpoint, with the coach speaking in one move of 12 or less.

use std::process::ExitCode;

use coach::Home;
use coach::guide::{Objection, WayBack};
use engine::dice::Dice;
use engine::{Engine, Resources};
use rules::Direction::{self, Down, Left, Right, Up};
use rules::{Board, Dealer, Game, Shape, Square};
use support::Cancel;

const SHAPE: Shape = Shape::Four;
const MOST_RETURNS: usize = 3;

/// Each corner, with the two slides that lead to it.
const CORNERS: [(usize, [Direction; 2]); 4] =
    [(12, [Down, Left]), (15, [Down, Right]), (0, [Up, Left]), (3, [Up, Right])];

/// The shares of moves that the players make at random.
const SLIPS: [f32; 3] = [0.005, 0.02, 0.05];

/// A player who is greedy for merges, and fond of two slides and their corner. It learns nothing from the coach.
struct Casual {
    corner: Square,
    liked: [Direction; 2],
    slips: f32,
    dice: Dice,
}

impl Casual {
    fn new(seed: u64) -> Self {
        let (corner, liked) = CORNERS[seed as usize % CORNERS.len()];
        Self { corner: Square::new(corner), liked, slips: SLIPS[seed as usize % SLIPS.len()], dice: Dice::new(seed) }
    }

    fn choose(&mut self, board: &Board) -> Option<Direction> {
        if self.dice.share() < self.slips {
            return self.dice.random_slide(*board).map(|(direction, _)| direction);
        }
        let appeals =
            Direction::ALL.into_iter().filter_map(|direction| Some((direction, self.appeal(board, direction)?)));
        appeals.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(direction, _)| direction)
    }

    fn appeal(&mut self, board: &Board, direction: Direction) -> Option<f32> {
        let slide = board.slide(direction)?;
        let following = self.liked.iter().filter_map(|&next| Some(slide.board.slide(next)?.points)).max().unwrap_or(0);
        let habit = match direction {
            _ if self.liked.contains(&direction) => 5.0,
            Left | Right => -6.0,
            Up | Down => -1000.0,
        };
        let corner = if slide.board.tile(self.corner) == slide.board.biggest_tile() { 60.0 } else { 0.0 };
        Some(slide.points as f32 + 0.8 * following as f32 + habit + corner + 3.0 * self.dice.share())
    }
}

#[derive(Default)]
struct Tally {
    /// The games that were won after no return, one return, and so on.
    wins: [usize; MOST_RETURNS + 1],
    moves: usize,
    objections: usize,
    /// The objections that could name no rule.
    ruleless: usize,
}

impl Tally {
    fn play(&mut self, engine: &mut Engine, seed: u64) {
        let (mut player, mut dealer) = (Casual::new(seed), Dealer::new(seed));
        let mut game = Game::deal(SHAPE, dealer);
        for returns in 0..=MOST_RETURNS {
            // The coach isn't told which corner the player likes.
            let mut home = Home::usual(SHAPE).through(&game);
            while let Some(mut direction) = player.choose(game.board()) {
                if let Some(objection) = Objection::to(engine, game.board(), home, direction) {
                    direction = objection.better;
                    self.objections += 1;
                    self.ruleless += usize::from(objection.breach.is_none());
                }
                let step = game.next_step(direction, dealer, None).expect("only legal slides are chosen");
                home = home.after(&game.push(step).expect("the step was dealt for this board").after);
                self.moves += 1;
                if game.goal_made().is_some() {
                    return self.wins[returns] += 1;
                }
            }
            game.truncate(WayBack::of(engine, &game).map_or(0, |way| way.moves));
            dealer = Dealer::new(player.dice.below(usize::MAX) as u64);
        }
    }
}

fn main() -> Result<ExitCode, std::num::ParseIntError> {
    let argument = |index, usual: u64| std::env::args().nth(index).map_or(Ok(usual), |text| text.parse());
    let (games, first) = (argument(1, 240)?, argument(2, 0)?);
    let (mut engine, mut tally) = (Engine::new(Resources::default(), Cancel::default()), Tally::default());
    (first..first + games).for_each(|seed| tally.play(&mut engine, seed));

    let Tally { wins, moves, objections, ruleless } = tally;
    let (won, period) = (wins.iter().sum::<usize>() as f64 / games as f64, moves as f64 / objections as f64);
    println!("2048 in {:.1}% of {games} games; after 0 to {MOST_RETURNS} returns: {wins:?}", 100.0 * won);
    println!("The coach spoke in one move of {period:.1}: {objections} times, {ruleless} of them without a rule");
    Ok(if won >= 0.9 && period >= 12.0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
