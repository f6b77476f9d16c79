//! Reads the two kinds of replay that 2048EndgameTablebase writes: its AI's lists of states, and its site's `.hpr`.

use rules::{Board, Direction, Game, Opening, Shape, Spawn, Step, Tile};
use serde::Deserialize;

use crate::steps::known_time;

/// A state has a 4×4 board in 8 bytes, the score in 4, and the direction that led there in 1.
const STATE_BYTES: usize = 13;
/// A state numbers these from 1, since the first state has no direction.
const STATE_DIRECTIONS: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
/// A state has four bits for a square, and shows 65536 as 32768.
const TOP_STATE_EXPONENT: u8 = 15;

/// A move in an `.hpr` has its direction and new tile in 1 byte, and its milliseconds in 4.
const MOVE_BYTES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablebaseError {
    Damaged,
    Version,
    Mismatch(usize),
}

/// Returns `None` if the bytes are neither kind of replay.
pub(crate) fn read(bytes: &[u8]) -> Option<Result<Game, TablebaseError>> {
    match *bytes {
        // The zero is the top byte of the header's length, and no text has one.
        [b'H', b'P', b'R', version, a, b, c, 0, ref rest @ ..] => {
            Some(read_hpr(version, u32::from_le_bytes([a, b, c, 0]) as usize, rest))
        }
        // There is no header, but the first state has no score and no direction, and the second has a direction.
        [_, _, _, _, _, _, _, _, 0, 0, 0, 0, 0, ref rest @ ..] if matches!(rest.get(STATE_BYTES - 1), Some(1..=4)) => {
            Some(read_states(bytes))
        }
        _ => None,
    }
}

/// An analysis, which holds no whole game, has no header but ends in these four numbers.
pub(crate) fn is_analysis(bytes: &[u8]) -> bool {
    bytes.ends_with([666_666_666u32, 233_333_333, 314_159_265, 987_654_321].map(u32::to_le_bytes).as_flattened())
}

fn read_states(bytes: &[u8]) -> Result<Game, TablebaseError> {
    let ([first, states @ ..], []) = bytes.as_chunks::<STATE_BYTES>() else { return Err(TablebaseError::Damaged) };
    // The top left square is in the highest bits of a little-endian number.
    let exponents =
        |state: &[u8; STATE_BYTES]| Vec::from_iter(state[..8].iter().rev().flat_map(|pair| [pair >> 4, pair & 15]));
    let start = Board::from_exponents(Shape::Four, &exponents(first)).or(Err(TablebaseError::Damaged))?;
    start.biggest_tile().ok_or(TablebaseError::Damaged)?;
    let opening = Opening::dealing(&start).unwrap_or(Opening::Position(start));
    let mut game = Game::replay(opening, []).or(Err(TablebaseError::Damaged))?;
    for (number, state) in (1..).zip(states) {
        let direction = STATE_DIRECTIONS.get(usize::from(state[STATE_BYTES - 1]).wrapping_sub(1));
        let step = direction.and_then(|&direction| step_to(game.board(), direction, &exponents(state)));
        game.push(step.ok_or(TablebaseError::Mismatch(number))?).or(Err(TablebaseError::Mismatch(number)))?;
    }
    Ok(game)
}

/// The step that leads from a board to the next state, if one slide and one new tile do.
fn step_to(board: &Board, direction: Direction, next: &[u8]) -> Option<Step> {
    let slid = board.slide(direction)?.board;
    let shown = |square| slid.tile(square).map_or(0, Tile::exponent).min(TOP_STATE_EXPONENT);
    let mut changed = Shape::Four.squares().filter(|&square| shown(square) != next[square.index()]);
    let (Some(square), None) = (changed.next(), changed.next()) else { return None };
    let exponent = next[square.index()];
    matches!(exponent, 1 | 2).then(|| Step { direction, spawn: Spawn::new(square, exponent == 2), millis: None })
}

#[derive(Deserialize)]
struct Header {
    rules_version: u32,
    variant: String,
    seed: String,
}

fn read_hpr(version: u8, header_bytes: usize, bytes: &[u8]) -> Result<Game, TablebaseError> {
    if !matches!(version, b'1' | b'2') {
        return Err(TablebaseError::Version);
    }
    let (header, moves) = bytes.split_at_checked(header_bytes).ok_or(TablebaseError::Damaged)?;
    let header: Header = serde_json::from_slice(header).or(Err(TablebaseError::Damaged))?;
    let (1, Ok(shape)) = (header.rules_version, header.variant.parse()) else { return Err(TablebaseError::Version) };
    let seed = u128::from_str_radix(&header.seed, 16).ok().filter(|_| moves.len().is_multiple_of(MOVE_BYTES));
    let mut dealer = SiteDealer::new(seed.ok_or(TablebaseError::Damaged)?);

    // The start tiles follow only from the seed. Every later tile is written down too, and has to agree with it.
    let first = dealer.deal(&Board::empty(shape));
    let second = dealer.deal(&Board::empty(shape).with_spawn(first));
    let mut game = Game::replay(Opening::dealt(shape, [first, second]), []).or(Err(TablebaseError::Damaged))?;
    let count = moves.len() / MOVE_BYTES;
    for index in 0..count {
        // Version 2 has the first bytes of all moves, then their second bytes, and so on.
        let byte = |place| moves[if version == b'1' { index * MOVE_BYTES + place } else { place * count + index }];
        let [code, time @ ..] = std::array::from_fn::<_, MOVE_BYTES, _>(byte);
        let direction = Direction::ALL[usize::from(code & 3)];
        let spawn = game.board().slide(direction).map(|slide| dealer.deal(&slide.board));
        let agrees =
            |spawn: &Spawn| usize::from(code >> 2) == spawn.square().index() | usize::from(spawn.is_four()) << 4;
        let spawn = spawn.filter(agrees).ok_or(TablebaseError::Mismatch(index + 1))?;
        let step = Step { direction, spawn, millis: known_time(u32::from_le_bytes(time).into()) };
        game.push(step).or(Err(TablebaseError::Mismatch(index + 1)))?;
    }
    Ok(game)
}

/// Deals tiles as the site does, from Blackman and Vigna's xoshiro128**.
struct SiteDealer([u32; 4]);

impl SiteDealer {
    fn new(seed: u128) -> Self {
        Self([96, 64, 32, 0].map(|shift| (seed >> shift) as u32))
    }

    fn draw(&mut self) -> u32 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ b << 9, (b ^ d).rotate_left(11)];
        b.wrapping_mul(5).rotate_left(7).wrapping_mul(9)
    }

    /// The board must have an empty square, as it has after any slide.
    fn deal(&mut self, board: &Board) -> Spawn {
        let empty = Vec::from_iter(board.empty_squares());
        Spawn::new(empty[self.draw() as usize % empty.len()], self.draw() <= u32::MAX / 10)
    }
}

#[cfg(test)]
mod tests;
