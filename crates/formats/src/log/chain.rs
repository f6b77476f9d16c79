//! Makes games of a series of boards, and counts how well that goes.

use rules::{Board, Game, Opening, Shape, Turn};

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
            if Turn::between(&last, &board).is_some_and(|turn| game.push(turn.into()).is_ok()) {
                self.moves += 1;
                return;
            }
            // Some programs also show the board before its new tile.
            if last.slides().present().any(|(_, slide)| slide.board == board) {
                return;
            }
            let is_early = board.tile_sum() <= LARGEST_EARLY_SUM && board.tile_sum() < last.tile_sum();
            if !(is_early || last.is_over() || Opening::dealing(&board).is_some()) {
                if last.spawn_to(&board).is_some() {
                    self.error.get_or_insert(LogError::NoSlide { line });
                }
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

    /// `stray_word` finds the word that has damaged the board on a line.
    pub(super) fn into_games(self, stray_word: impl Fn(usize) -> Option<String>) -> Result<Vec<Game>, LogError> {
        match self.error {
            Some(LogError::Break { line, .. }) if let Some(text) = stray_word(line).filter(|_| self.saw_damage) => {
                Err(LogError::Word { line, text })
            }
            error => error.map_or(Ok(self.games), Err),
        }
    }
}
