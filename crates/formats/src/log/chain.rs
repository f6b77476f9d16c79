//! Makes games of a series of boards, and counts how well that goes.

use rules::{Board, Direction, Game, Opening, Shape, Spawn, Square, Step, Tile};

use super::{LogError, MAX_GAMES};

/// A sample ends after the first number of records, or once the second number have counted for or against it.
const SAMPLE_RECORDS: usize = 4096;
const SAMPLE_EVIDENCE: usize = 64;

/// Fewer moves on a small board can be an accident, in a corner of a larger one.
const FEWEST_SMALL_MOVES: usize = 3;

/// A log that begins after the first move starts with at most this sum: two start tiles and one new tile, all 4s.
const LARGEST_EARLY_SUM: u64 = 12;

#[derive(Clone, Copy)]
pub(super) enum Entry {
    Board(Board),
    Damaged,
    /// A heading, a summary or an empty board.
    Other,
}

#[derive(Default)]
pub(super) struct Chain {
    games: Vec<Game>,
    current: Option<Game>,
    moves: usize,
    breaks: usize,
    /// Boards that are part of no move.
    strays: usize,
    saw_damage: bool,
    error: Option<LogError>,
}

impl Chain {
    pub(super) fn of(entries: impl Iterator<Item = (usize, Entry)>) -> Self {
        Self::until(entries, |_| false)
    }

    pub(super) fn sample(entries: impl Iterator<Item = (usize, Entry)>) -> Self {
        Self::until(entries.take(SAMPLE_RECORDS), |chain| chain.moves + chain.breaks + chain.strays >= SAMPLE_EVIDENCE)
    }

    fn until(entries: impl Iterator<Item = (usize, Entry)>, is_enough: fn(&Self) -> bool) -> Self {
        let mut chain = Self::default();
        for (line, entry) in entries {
            match entry {
                Entry::Board(board) => chain.add(line, board),
                Entry::Damaged => {
                    chain.saw_damage = true;
                    chain.note_break(line);
                    chain.end_game();
                }
                Entry::Other => {}
            }
            if is_enough(&chain) {
                break;
            }
        }
        chain.end_game();
        chain
    }

    fn add(&mut self, line: usize, board: Board) {
        if let Some(game) = &mut self.current {
            let last = *game.board();
            if board == last {
                return;
            }
            if step_between(&last, &board).is_some_and(|step| game.push(step).is_ok()) {
                self.moves += 1;
                return;
            }
            // Some programs also show the board before its new tile.
            if last.slides().present().any(|(_, slide)| slide.board == board) {
                return;
            }
            let is_early = board.tile_sum() <= LARGEST_EARLY_SUM && board.tile_sum() < last.tile_sum();
            if !(is_early || last.is_over() || Opening::dealing(&board).is_some()) {
                self.note_break(line);
            }
        }
        self.end_game();
        let game = Opening::dealing(&board).and_then(|opening| Game::replay(opening, []).ok());
        self.current = Some(game.unwrap_or_else(|| Game::from_position(board)));
    }

    fn note_break(&mut self, line: usize) {
        let (game, number) = (self.games.len() + 1, self.current.as_ref().map_or(0, Game::moves) + 1);
        self.error.get_or_insert(LogError::Break { line, game, number });
        self.breaks += 1;
    }

    fn end_game(&mut self) {
        match self.current.take() {
            Some(game) if game.moves() == 0 => self.strays += 1,
            Some(_) if self.games.len() == MAX_GAMES => _ = self.error.get_or_insert(LogError::TooManyGames),
            game => self.games.extend(game),
        }
    }

    pub(super) fn is_log(&self) -> bool {
        let is_small = |game: &Game| game.shape().square_count() < Shape::Four.square_count();
        let is_thin = self.moves < FEWEST_SMALL_MOVES && self.games.iter().any(is_small);
        self.moves > self.breaks.max(self.strays) && !is_thin
    }

    /// A board in the wrong place may add a move by chance, but then it also adds a break.
    pub(super) fn merit(&self) -> i64 {
        self.moves as i64 - 2 * self.breaks as i64
    }

    /// Whether it has all of the `best` one's moves, and also a damaged board that the other passed over.
    pub(super) fn sees_more_than(&self, best: &Self) -> bool {
        self.saw_damage && self.moves == best.moves && best.error.is_none()
    }

    pub(super) fn into_games(self) -> Result<Vec<Game>, LogError> {
        self.error.map_or(Ok(self.games), Err)
    }
}

/// Finds the first slide and new tile that lead from one board to the other.
pub(super) fn step_between(before: &Board, after: &Board) -> Option<Step> {
    matches!(after.tile_sum().checked_sub(before.tile_sum()), Some(2 | 4)).then_some(())?;
    Direction::ALL.into_iter().find_map(|direction| {
        let slid = before.slide(direction)?.board;
        let square = Square::new(slid.exponents().iter().zip(after.exponents()).position(|(old, new)| old != new)?);
        let spawn = Spawn::new(square, after.tile(square) == Some(Tile::FOUR));
        (slid.tile(square).is_none() && slid.with_spawn(spawn) == *after).then_some(Step {
            direction,
            spawn,
            millis: None,
        })
    })
}
