//! A game: its opening and each move with its spawn and time. That record is the truth.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::turn::place;
use crate::{Board, Dealer, Direction, Shape, Spawn, Tile, Turn, TurnError};

const CHAPTER_MOVES: usize = 256;

/// Reaching a position replays fewer moves than this.
const WAYPOINT_MOVES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// Two tiles on an empty board.
    Dealt(Shape, [OpeningTile; 2]),
    /// A position that someone set up.
    Position(Board),
}

impl Opening {
    pub fn dealt(shape: Shape, spawns: [Spawn; 2]) -> Self {
        Self::Dealt(shape, spawns.map(|spawn| OpeningTile { spawn, millis: None }))
    }

    /// Returns `None` unless the board has just two tiles, each a 2 or a 4.
    pub fn dealing(board: &Board) -> Option<Self> {
        let spawn = |(square, tile)| (tile <= Tile::FOUR).then(|| Spawn::new(square, tile == Tile::FOUR));
        Some(Self::dealt(board.shape(), board.tiles().map(spawn).collect::<Option<Vec<_>>>()?.try_into().ok()?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningTile {
    pub spawn: Spawn,
    /// This time means nothing to us, but replay files have it and a round trip keeps it.
    pub millis: Option<u32>,
}

/// Files write the start tiles like moves, with a direction that means nothing.
impl OpeningTile {
    pub fn as_step(self) -> Step {
        Step { direction: Direction::Up, spawn: self.spawn, millis: self.millis }
    }

    pub fn from_step(step: Step) -> Self {
        Self { spawn: step.spawn, millis: step.millis }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub direction: Direction,
    pub spawn: Spawn,
    /// Time since the move before, if known.
    pub millis: Option<u32>,
}

impl From<Turn> for Step {
    fn from(turn: Turn) -> Self {
        Self { direction: turn.direction, spawn: turn.spawn, millis: None }
    }
}

/// When a tile was first made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileMade {
    pub tile: Tile,
    pub moves: usize,
    pub millis: u64,
}

impl TileMade {
    /// Smaller tiles come within seconds.
    pub const FIRST: Tile = Tile::from_exponent(6);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("the two start tiles are not on two squares of the board")]
    Opening,
    #[error("move {number} is illegal: {cause}")]
    Move { number: usize, cause: TurnError },
}

/// Where a game stands after some number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub board: Board,
    pub score: u64,
    /// Playing time so far.
    pub millis: u64,
}

impl Standing {
    fn play(&mut self, step: Step) -> Result<Turn, TurnError> {
        let turn = Turn::play(self.board, step.direction, |_| step.spawn)?;
        self.board = turn.after;
        self.score += turn.points;
        self.millis += u64::from(step.millis.unwrap_or(0));
        Ok(turn)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Chapter {
    /// Where the game stands at the chapter's start, and after every [`WAYPOINT_MOVES`] moves of it.
    waypoints: Vec<Standing>,
    steps: Vec<Step>,
}

/// A record in which every move is legal.
///
/// Its moves are kept in chapters that know where they start and that clones share. So a game of
/// any length is cheap to hand to another thread, and any of its positions is quick to reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    opening: Opening,
    full_chapters: Arc<Vec<Arc<Chapter>>>,
    last_chapter: Chapter,
    now: Standing,
    tiles_made: Vec<TileMade>,
}

impl Game {
    pub fn deal(shape: Shape, dealer: Dealer) -> Self {
        Self::replay(dealer.opening(shape), []).expect("a dealer puts its tiles on empty squares")
    }

    pub fn from_position(board: Board) -> Self {
        Self::starting(Opening::Position(board), board)
    }

    /// Checks a record by playing it through.
    pub fn replay(opening: Opening, steps: impl IntoIterator<Item = Step>) -> Result<Self, ReplayError> {
        let board = match opening {
            Opening::Position(board) => board,
            Opening::Dealt(shape, tiles) => tiles
                .into_iter()
                .try_fold(Board::empty(shape), |board, tile| place(board, tile.spawn))
                .map_err(|_| ReplayError::Opening)?,
        };
        let mut game = Self::starting(opening, board);
        for (number, step) in (1..).zip(steps) {
            game.push(step).map_err(|cause| ReplayError::Move { number, cause })?;
        }
        Ok(game)
    }

    fn starting(opening: Opening, board: Board) -> Self {
        let now = Standing { board, score: 0, millis: 0 };
        let last_chapter = Chapter { waypoints: vec![now], steps: Vec::new() };
        Self { opening, full_chapters: Arc::default(), last_chapter, now, tiles_made: Vec::new() }
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    pub fn shape(&self) -> Shape {
        self.now.board.shape()
    }

    pub fn standing(&self) -> Standing {
        self.now
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn score(&self) -> u64 {
        self.now.score
    }

    pub fn millis(&self) -> u64 {
        self.now.millis
    }

    pub fn moves(&self) -> usize {
        self.full_chapters.len() * CHAPTER_MOVES + self.last_chapter.steps.len()
    }

    pub fn tiles_made(&self) -> &[TileMade] {
        &self.tiles_made
    }

    /// The move that made the goal tile, if one did.
    pub fn goal_made(&self) -> Option<TileMade> {
        self.tiles_made.iter().copied().find(|made| made.tile == self.shape().goal())
    }

    /// The step that sliding in `direction` would be, or `None` if that slide is blocked.
    pub fn next_step(&self, direction: Direction, dealer: Dealer, millis: Option<u32>) -> Option<Step> {
        let slid = self.board().slide(direction)?.board;
        Some(Step { direction, spawn: dealer.spawn(self.moves(), slid.empty_mask()), millis })
    }

    pub fn push(&mut self, step: Step) -> Result<Turn, TurnError> {
        let turn = self.now.play(step)?;
        self.last_chapter.steps.push(step);
        if self.last_chapter.steps.len() == CHAPTER_MOVES {
            let next = Chapter { waypoints: vec![self.now], steps: Vec::with_capacity(CHAPTER_MOVES) };
            Arc::make_mut(&mut self.full_chapters).push(Arc::new(std::mem::replace(&mut self.last_chapter, next)));
        } else if self.last_chapter.steps.len().is_multiple_of(WAYPOINT_MOVES) {
            self.last_chapter.waypoints.push(self.now);
        }
        if let Some(tile) = turn.after.biggest_tile()
            && tile >= TileMade::FIRST
            && Some(tile) > turn.before.biggest_tile()
        {
            self.tiles_made.push(TileMade { tile, moves: self.moves(), millis: self.now.millis });
        }
        Ok(turn)
    }

    /// Keeps the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        if moves >= self.moves() {
            return;
        }
        self.now = self.standing_after(moves);
        if let Some(chapter) = self.full_chapters.get(moves / CHAPTER_MOVES) {
            self.last_chapter = Chapter::clone(chapter);
            Arc::make_mut(&mut self.full_chapters).truncate(moves / CHAPTER_MOVES);
        }
        self.last_chapter.steps.truncate(moves % CHAPTER_MOVES);
        self.last_chapter.waypoints.truncate(moves % CHAPTER_MOVES / WAYPOINT_MOVES + 1);
        self.tiles_made.retain(|made| made.moves <= moves);
    }

    /// How many moves two games have in common from the start, or `None` if they start differently.
    pub fn shared_moves(&self, other: &Self) -> Option<usize> {
        // Chapters that are one in memory are equal without a look at their moves.
        let chapters = self.full_chapters.iter().zip(other.full_chapters.iter()).take_while(|(a, b)| a == b).count();
        let start = chapters * CHAPTER_MOVES;
        let more = self.steps_from(start).zip(other.steps_from(start)).take_while(|(a, b)| a == b).count();
        (self.opening == other.opening).then_some(start + more)
    }

    fn chapter(&self, number: usize) -> &Chapter {
        self.full_chapters.get(number).map_or(&self.last_chapter, |chapter| chapter)
    }

    /// Where the game stood after `moves` moves, or at its end if it has fewer.
    pub fn standing_after(&self, moves: usize) -> Standing {
        let moves = moves.min(self.moves());
        let (chapter, within) = (self.chapter(moves / CHAPTER_MOVES), moves % CHAPTER_MOVES);
        let mut standing = chapter.waypoints[within / WAYPOINT_MOVES];
        for &step in &chapter.steps[within - within % WAYPOINT_MOVES..within] {
            standing.play(step).expect("every step was checked when it was added");
        }
        standing
    }

    /// The steps from the one with this index (from 0) to the end.
    pub fn steps_from(&self, index: usize) -> impl Iterator<Item = Step> {
        (index..self.moves()).map(|index| self.chapter(index / CHAPTER_MOVES).steps[index % CHAPTER_MOVES])
    }

    pub fn turns_from(&self, index: usize) -> impl Iterator<Item = Turn> {
        let mut standing = self.standing_after(index);
        self.steps_from(index).map_while(move |step| standing.play(step).ok())
    }

    pub fn turn(&self, index: usize) -> Option<Turn> {
        self.turns_from(index).next()
    }
}
