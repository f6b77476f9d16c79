//! A few moves that show what a slide leads to.

use engine::method::Home;
use rules::{Board, Direction, Spawn, Square, Tile, Turn};

use crate::claim::{Claim, distance};
use crate::tuning::{PLAIN_STEPS, USUALLY};

/// The tile that a line's last step makes, and that most other new tiles allow too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promise {
    pub tile: Tile,
    /// Whether nearly any new tiles allow it. If not, the tile is said to be made "usually".
    pub is_sure: bool,
}

/// A line has one to eight steps. Its new tiles are its own, so it never gives away a game's.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    turns: Vec<Turn>,
    /// The squares to ring at the start, and after each step.
    rings: Vec<Vec<Square>>,
    promise: Option<Promise>,
}

impl Line {
    /// Plays the slides for as long as they are legal, and rings the tiles on `marked`. Fails if the first is blocked.
    pub fn of_slides(board: &Board, home: Home, slides: &[Direction], marked: &[Square]) -> Option<Self> {
        let goes_on = |step: usize, board: &Board| slides.get(step).is_none_or(|&way| board.slide(way).is_some());
        let turns = play(board, home, |step, _| slides.get(step).copied(), |step, board| goes_on(step, board).into());
        Self::following(&turns, marked, None)
    }

    /// Plays a claim's slides, with new tiles that keep out of its way.
    pub fn of_claim(board: &Board, home: Home, claim: &Claim) -> Option<Self> {
        let chance = |step: usize, board: &Board| claim.chance_by(board, &claim.slides[step..]);
        let turns = play(board, home, |step, _| claim.slides.get(step).copied(), chance);
        let (is_made, chance) = (turns.last()?.merges().contains(&(claim.square, claim.tile)), chance(0, board));
        let promise = Promise { tile: claim.tile, is_sure: chance == 1.0 };
        Self::following(&turns, &claim.makings(board), (is_made && chance >= USUALLY).then_some(promise))
    }

    /// Plays one slide, and then a few by the rules.
    pub(crate) fn played_on(board: &Board, home: Home, first: Direction) -> Option<Self> {
        let next = |step: usize, board: &Board| match step {
            0 => Some(first),
            PLAIN_STEPS => None,
            _ => home.choose(board).map(|choice| choice.direction),
        };
        Self::following(&play(board, home, next, |_, _| 1.0), &[], None)
    }

    fn following(turns: &[Turn], marked: &[Square], promise: Option<Promise>) -> Option<Self> {
        let moved = turns.first()?.motions().into_iter().filter(|motion| marked.contains(&motion.from));
        Some(Self::new(turns, &Vec::from_iter(moved.map(|motion| motion.to)), promise))
    }

    /// `marked` are squares of the board as the first slide leaves it. Their tiles are ringed all along the line.
    pub(crate) fn new(turns: &[Turn], marked: &[Square], promise: Option<Promise>) -> Self {
        let arrivals = turns[0].motions().into_iter().filter(|motion| marked.contains(&motion.to));
        let mut rings = vec![arrivals.map(|motion| motion.from).collect(), marked.to_vec()];
        let mut followed: Vec<_> = marked.iter().copied().filter(|&square| square != turns[0].spawn.square()).collect();
        for turn in &turns[1..] {
            let moved = turn.motions().into_iter().filter(|motion| followed.contains(&motion.from));
            followed = moved.map(|motion| motion.to).collect();
            rings.push(followed.clone());
        }
        let made = turns[turns.len() - 1].merges().into_iter();
        let promised = made.filter(|&(_, tile)| promise.is_some_and(|promise| promise.tile == tile));
        rings[turns.len()].extend(promised.map(|(square, _)| square));
        for squares in &mut rings {
            squares.sort_unstable();
            squares.dedup();
        }
        Self { turns: turns.to_vec(), rings, promise }
    }

    pub fn start(&self) -> Board {
        self.turns[0].before
    }

    pub fn direction(&self) -> Direction {
        self.turns[0].direction
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn end(&self) -> Board {
        self.turns[self.turns.len() - 1].after
    }

    /// The squares that matter on the board after this many steps.
    pub fn rings(&self, steps_played: usize) -> &[Square] {
        self.rings.get(steps_played).map_or(&[], Vec::as_slice)
    }

    pub fn promise(&self) -> Option<Promise> {
        self.promise
    }
}

/// Plays the slides that `next` gives. Each new tile is a 2, as far from the home corner as the best `merit` allows.
/// Both are told the number of steps that have been played.
fn play(
    start: &Board,
    home: Home,
    next: impl Fn(usize, &Board) -> Option<Direction>,
    merit: impl Fn(usize, &Board) -> f32,
) -> Vec<Turn> {
    let (shape, corner, mut turns) = (start.shape(), home.corner(), Vec::<Turn>::new());
    loop {
        let (step, board) = (turns.len(), turns.last().map_or(*start, |turn| turn.after));
        let spawn = |slid: &Board| {
            let rank =
                |square| (merit(step + 1, &slid.with_tile(square, Some(Tile::TWO))), distance(shape, square, corner));
            let ranked = slid.empty_squares().map(|square| (square, rank(square)));
            let best = ranked.reduce(|best, next| if next.1 > best.1 { next } else { best });
            Spawn::new(best.map_or(corner, |(square, _)| square), false)
        };
        match next(step, &board).and_then(|way| Turn::play(board, way, spawn).ok()) {
            Some(turn) => turns.push(turn),
            None => return turns,
        }
    }
}
