//! Short tasks whose new tiles are the same at every try. `examples/find-challenges.rs` writes their list.

mod goal;
pub mod trial;

use std::fmt;
use std::sync::LazyLock;

pub use goal::{Attempt, CORNER, Goal, SHAPE};
use rules::{Dealer, Direction, Spawn, Square, Tile};

use crate::lessons::written_board;

/// The moves beyond the shortest solution that three, two and one star allow.
const SPARE_MOVES: [usize; 3] = [0, 2, 5];

pub const MOST_STARS: u8 = SPARE_MOVES.len() as u8;

/// No challenge takes more moves, and no hint looks further.
pub const LONGEST: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub start: Attempt,
    pub seed: u64,
    /// The length of its shortest solution.
    pub shortest: usize,
}

impl Challenge {
    /// In the list the kinds of goal take turns, and each kind goes from easy to hard.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Challenge>> = LazyLock::new(|| {
            include_str!("list.txt").lines().map(|line| Challenge::read(line).expect("every line is tested")).collect()
        });
        &ALL
    }

    fn read(line: &str) -> Option<Self> {
        let [position, kind, figure, seed, shortest] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let figure: usize = figure.parse().ok()?;
        let goal = match kind {
            "make" => Goal::Make(Tile::from_value(figure as u64)?),
            "corner" => Goal::Corner,
            "dig-out" => Goal::DigOut(Square::new(figure)),
            "room" => Goal::Room(figure),
            _ => return None,
        };
        let start = Attempt::new(written_board(position), goal);
        Some(Self { start, seed: seed.parse().ok()?, shortest: shortest.parse().ok()? })
    }

    /// The name in files, which stays when the list is put in another order.
    pub fn key(&self) -> String {
        self.start.board.exponents().iter().map(|exponent| format!("{exponent:x}")).collect()
    }

    /// The most moves that earn this many stars, from one to three.
    pub fn moves_for(&self, stars: u8) -> usize {
        self.shortest + SPARE_MOVES[usize::from(MOST_STARS - stars)]
    }

    pub fn stars_for(&self, moves: usize) -> u8 {
        (1..=MOST_STARS).rfind(|&stars| moves <= self.moves_for(stars)).unwrap_or(0)
    }

    /// Makes a whole move with its new tile, unless the slide is blocked.
    pub fn play(&self, attempt: &Attempt, moves_made: usize, direction: Direction) -> Option<(Attempt, Spawn)> {
        let slid = attempt.slide(direction)?;
        let spawn = Dealer::new(self.seed).spawn(moves_made, slid.board.empty_mask());
        Some((slid.with_spawn(spawn), spawn))
    }

    /// How far a try has come after these slides, which must be legal.
    pub fn after(&self, slides: impl Iterator<Item = Direction>) -> Attempt {
        let step = |attempt, (moves_made, way)| self.play(&attempt, moves_made, way).map_or(attempt, |(next, _)| next);
        slides.enumerate().fold(self.start, step)
    }

    /// A shortest way on from `attempt`, of at most `most` moves. It tries the slides toward the corner first.
    pub fn solve(&self, attempt: &Attempt, moves_made: usize, most: usize) -> Option<Vec<Direction>> {
        let mut way = (1..=most.min(LONGEST)).find_map(|moves| self.way_back(attempt, moves_made, moves))?;
        way.reverse();
        Some(way)
    }

    /// A solution of exactly `moves_left` moves, with its last slide first.
    fn way_back(&self, attempt: &Attempt, moves_made: usize, moves_left: usize) -> Option<Vec<Direction>> {
        [Direction::Down, Direction::Right, Direction::Left, Direction::Up].into_iter().find_map(|direction| {
            let mut way = match moves_left {
                1 => attempt.slide(direction)?.is_solved.then(Vec::new)?,
                _ => self.way_back(&self.play(attempt, moves_made, direction)?.0, moves_made + 1, moves_left - 1)?,
            };
            way.push(direction);
            Some(way)
        })
    }

    /// The tile that the challenge's title names.
    pub fn tile(&self) -> Option<Tile> {
        let board = &self.start.board;
        match self.start.goal {
            Goal::Make(tile) => Some(tile),
            Goal::Corner => board.biggest_tile(),
            Goal::DigOut(square) => board.tile(square),
            Goal::Room(_) => None,
        }
    }
}

/// Writes the challenge as a line of the list.
impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, figure) = match self.start.goal {
            Goal::Make(tile) => ("make", tile.value() as usize),
            Goal::Corner => ("corner", CORNER.index()),
            Goal::DigOut(square) => ("dig-out", square.index()),
            Goal::Room(squares) => ("room", squares),
        };
        write!(f, "{} {kind} {figure} {} {}", self.key(), self.seed, self.shortest)
    }
}

#[cfg(test)]
mod tests;
