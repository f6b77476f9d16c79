//! Reads the replays of 2048next: a header, records, and a CRC-32, as bytes or in base 64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use rules::{Board, Direction, Game, Opening, ReplayError, Shape, Spawn, Square, Step};

use crate::steps::known_time;

pub const PREFIX: &str = "REPLAY_v1RPL_B64_";
pub const MAGIC: &[u8] = b"RPL1";

// The header's flags.
const HAS_START_TIME: u8 = 1;
const WIDE_START_TILES: u8 = 8;

// These are the first bytes of the kinds of record. A byte below 128 is a move, and only its time follows.
const UNDO: u8 = 128;
const UNDO_MANY: u8 = 129;
const SNAPSHOT: u8 = 130;
const NOTE: u8 = 131;
const END: u8 = 132;
const WIDE_MOVE: u8 = 133;

// The notes that matter to us.
const MODE_NOTE: u64 = 1;
const RULES_NOTE: u64 = 2;
/// This note makes the next new tile an 8, 16, 32 or 64, whatever the move's own record says.
const LARGE_TILE_NOTE: u64 = 8;
const ORDINARY_RULES: &[u8] = b"pow2";
const ORDINARY_MODES: [&str; 3] = ["standard", "classic", "board"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextError {
    Damaged,
    Variant(String),
    Diagonal,
    Edited(usize),
    LargeTile(usize),
    Shape { rows: usize, columns: usize },
    Replay(ReplayError),
}

crate::wraps!(NextError: Replay(ReplayError));

pub fn read_text(text: &str) -> Result<Game, NextError> {
    let digits: String = text.strip_prefix(PREFIX).ok_or(NextError::Damaged)?.split_whitespace().collect();
    read_bytes(&STANDARD_NO_PAD.decode(digits.trim_end_matches('=')).or(Err(NextError::Damaged))?)
}

pub fn read_bytes(bytes: &[u8]) -> Result<Game, NextError> {
    let (body, checksum) = bytes.split_last_chunk().ok_or(NextError::Damaged)?;
    if crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
        return Err(NextError::Damaged);
    }
    let mut reader = Reader(body.strip_prefix(MAGIC).ok_or(NextError::Damaged)?);
    let mut record = Record::from_header(&mut reader)?;
    while !reader.0.is_empty() {
        record.read_next(&mut reader)?;
    }
    // Some modes differ only in ways that show when they are played through.
    record.play().map_err(|error| record.unusual_mode.map_or(error, NextError::Variant))
}

struct Record {
    shape: Shape,
    start_tiles: Vec<Spawn>,
    /// The moves that have not been undone.
    steps: Vec<Step>,
    /// Boards, each with the number of moves before it.
    snapshots: Vec<(usize, Board)>,
    unusual_mode: Option<String>,
}

impl Record {
    fn from_header(reader: &mut Reader) -> Result<Self, NextError> {
        let (sides, flags, tiles) = (reader.byte()?, reader.byte()?, reader.byte()?);
        let (rows, columns) = (usize::from(sides >> 4), usize::from(sides & 15));
        let shape = Shape::new(rows, columns).ok_or(NextError::Shape { rows, columns })?;
        if flags & HAS_START_TIME != 0 {
            reader.number()?;
        }
        let start_tile = |_| match flags & WIDE_START_TILES {
            0 => reader.byte().and_then(|tile| spawn(shape, (tile & 15).into(), tile & 16 != 0)),
            _ => reader.number().and_then(|tile| spawn(shape, tile >> 1, tile & 1 != 0)),
        };
        let start_tiles = (0..tiles).map(start_tile).collect::<Result<_, _>>()?;
        Ok(Self { shape, start_tiles, steps: Vec::new(), snapshots: Vec::new(), unusual_mode: None })
    }

    fn read_next(&mut self, reader: &mut Reader) -> Result<(), NextError> {
        match reader.byte()? {
            packed @ ..UNDO => self.add_move(packed & 3, (packed >> 2 & 15).into(), packed & 64 != 0, reader.number()?),
            WIDE_MOVE => self.add_move(reader.byte()?, reader.number()?, reader.byte()? != 0, reader.number()?),
            kind @ (UNDO | UNDO_MANY) => {
                let count = if kind == UNDO { 1 } else { reader.number()? };
                // The time that the undo took.
                reader.number()?;
                self.undo(count)
            }
            SNAPSHOT => {
                self.snapshots.push((self.steps.len(), reader.board(self.shape)?));
                Ok(())
            }
            NOTE => {
                let (topic, length) = (reader.number()?, reader.number()?);
                self.note(topic, reader.bytes(length)?)
            }
            END => Ok(()),
            _ => Err(NextError::Damaged),
        }
    }

    fn add_move(&mut self, direction: u8, square: u64, four: bool, millis: u64) -> Result<(), NextError> {
        let direction = *Direction::ALL.get(usize::from(direction)).ok_or(NextError::Diagonal)?;
        self.steps.push(Step { direction, spawn: spawn(self.shape, square, four)?, millis: known_time(millis) });
        Ok(())
    }

    fn undo(&mut self, count: u64) -> Result<(), NextError> {
        let kept = (self.steps.len() as u64).checked_sub(count).ok_or(NextError::Damaged)? as usize;
        self.steps.truncate(kept);
        self.snapshots.truncate(self.snapshots.partition_point(|&(moves, _)| moves <= kept));
        Ok(())
    }

    fn note(&mut self, topic: u64, contents: &[u8]) -> Result<(), NextError> {
        let name = String::from_utf8_lossy(contents);
        match topic {
            RULES_NOTE if contents != ORDINARY_RULES => return Err(NextError::Variant(name.into())),
            LARGE_TILE_NOTE => return Err(NextError::LargeTile(self.steps.len() + 1)),
            MODE_NOTE if !ORDINARY_MODES.iter().any(|mode| name.starts_with(mode)) => {
                self.unusual_mode = Some(name.into())
            }
            _ => {}
        }
        Ok(())
    }

    fn opening(&self) -> Result<Opening, NextError> {
        let dealt = self.start_tiles.iter().fold(Board::empty(self.shape), |board, &tile| board.with_spawn(tile));
        if dealt.tiles().count() != self.start_tiles.len() {
            return Err(ReplayError::Opening.into());
        }
        // A snapshot before the first move sets up a position.
        let board = self.snapshots.iter().rfind(|(moves, _)| *moves == 0).map_or(dealt, |&(_, board)| board);
        match self.start_tiles[..] {
            [first, second] if board == dealt => Ok(Opening::dealt(self.shape, [first, second])),
            _ if board.biggest_tile().is_none() => Err(NextError::Damaged),
            _ => Ok(Opening::Position(board)),
        }
    }

    fn play(&self) -> Result<Game, NextError> {
        let mut game = Game::replay(self.opening()?, [])?;
        let mut snapshots = self.snapshots.iter().skip_while(|(moves, _)| *moves == 0).peekable();
        for (number, &step) in (1..).zip(&self.steps) {
            game.push(step).map_err(|cause| ReplayError::Move { number, cause })?;
            while let Some((_, board)) = snapshots.next_if(|(moves, _)| *moves == number) {
                if board != game.board() {
                    return Err(NextError::Edited(number));
                }
            }
        }
        Ok(game)
    }
}

fn spawn(shape: Shape, square: u64, four: bool) -> Result<Spawn, NextError> {
    let square = shape.squares().find(|known| known.index() as u64 == square).ok_or(NextError::Damaged)?;
    Ok(Spawn::new(square, four))
}

/// The bytes that are still to be read.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: u64) -> Result<&'a [u8], NextError> {
        self.0.split_off(..count.try_into().or(Err(NextError::Damaged))?).ok_or(NextError::Damaged)
    }

    fn byte(&mut self) -> Result<u8, NextError> {
        self.0.split_off_first().copied().ok_or(NextError::Damaged)
    }

    /// Reads a number of seven bits a byte, the lowest first. A byte's top bit says that more follow.
    fn number(&mut self) -> Result<u64, NextError> {
        let mut number = 0;
        for shift in (0..=56).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 127) << shift;
            if byte < 128 {
                return Ok(number);
            }
        }
        Err(NextError::Damaged)
    }

    /// Reads a board that has five bits for each square's exponent, the lowest first.
    fn board(&mut self, shape: Shape) -> Result<Board, NextError> {
        let bytes = self.bytes((5 * shape.square_count() as u64).div_ceil(8))?;
        let bit = |index: usize| bytes[index / 8] >> (index % 8) & 1;
        let exponent = |square: Square| (0..5).map(|place| bit(5 * square.index() + place) << place).sum::<u8>();
        Board::from_exponents(shape, &shape.squares().map(exponent).collect::<Vec<_>>()).or(Err(NextError::Damaged))
    }
}

#[cfg(test)]
mod tests;
