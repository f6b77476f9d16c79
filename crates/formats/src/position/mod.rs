//! Position text: the short form, grids of every sort, and other games' saves.

mod grid;
mod json;
mod lines;
mod plain;
mod saves;
mod search;
mod short;
mod squares;
#[cfg(test)]
mod tests;

use rules::{Board, BoardError, Shape, Tile};

pub(crate) use self::grid::is_ruled_line;
pub use self::lines::{LineError, read_lines};
pub(crate) use self::plain::visible;
pub(crate) use self::squares::{is_bar, number};
use crate::kind::{Foreign, Kind};

/// The longest position text. The largest save of the original game, however it is indented, is shorter.
pub const MAX_LENGTH: usize = 16_384;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PositionError {
    Empty,
    TooLong,
    Game,
    Foreign(Foreign),
    Word,
    Character(char),
    Value(String),
    Row,
    Ragged { row: usize, found: usize, expected: usize },
    SquareCount(usize),
    Shape { rows: usize, columns: usize },
    CutShort,
    Several(usize),
    Ambiguous(Box<Board>, Box<Board>),
    DamagedSave,
    Board(BoardError),
}

crate::wraps!(PositionError: Foreign(Foreign), Board(BoardError));

/// The short form, or the grid if the short form can't hold the board or would be in doubt.
pub fn write(board: &Board) -> String {
    short::write(board).unwrap_or_else(|| {
        let face = |square| board.tile(square).map_or(0, Tile::value).to_string();
        let faces: Vec<_> = board.shape().squares().map(face).collect();
        faces.chunks(board.shape().columns()).map(|row| row.join(" ")).collect::<Vec<_>>().join("/")
    })
}

/// Reads the one position in a text, in any form that people and programs write, and whatever stands around it.
///
/// It is never another board than [`read_lines`] would answer for.
pub fn parse(text: &str) -> Result<Board, PositionError> {
    check_kind_and_length(text)?;
    let streamed = match lines::read_text(text) {
        Ok(boards) if boards.len() > 1 => return Err(PositionError::Several(boards.len())),
        Ok(boards) | Err(boards) => boards,
    };
    let board = parse_alone(text).or_else(|error| search::find(text).unwrap_or(Err(error)))?;
    match streamed.into_iter().find(|&other| other != board) {
        Some(other) => Err(PositionError::Ambiguous(board.into(), other.into())),
        None => Ok(board),
    }
}

fn check_kind_and_length(text: &str) -> Result<(), PositionError> {
    match Kind::of(text) {
        Kind::Position if text.chars().nth(MAX_LENGTH).is_some() => Err(PositionError::TooLong),
        Kind::Position => Ok(()),
        Kind::Foreign(foreign) => Err(foreign.into()),
        Kind::Ron | Kind::Verse | Kind::Next => Err(PositionError::Game),
    }
}

/// Reads a text that is one position and nothing else.
fn parse_alone(text: &str) -> Result<Board, PositionError> {
    check_kind_and_length(text)?;
    if let Some(inner) = json::unescaped(text) {
        return parse_alone(&inner);
    }
    // A browser's console puts quotation marks around a stored value.
    let shown = plain::visible(text);
    let bare = shown.trim().trim_matches(['\'', '"', '`']);
    json::parse(bare).or_else(|| saves::parse(bare)).unwrap_or_else(|| {
        let text = plain::plain(text);
        if text.lines().any(is_list_of_moves) {
            return Err(PositionError::Word);
        }
        short::parse(&text).unwrap_or_else(|| grid::parse(&text))
    })
}

/// Whether a label or a field's name says that a board follows.
fn names_a_board(name: &str) -> bool {
    let name = name.to_lowercase();
    ["board", "position", "grid", "state", "cells", "tiles"].iter().any(|word| name.contains(word))
}

/// Directions that are coded as numbers would pass for exponents.
fn is_list_of_moves(line: &str) -> bool {
    let Some((label, moves)) = line.split_once([':', '=']) else { return false };
    let is_code = |word: &&str| matches!(word.trim_matches(['[', ']']), "0" | "1" | "2" | "3" | "4");
    ["moves", "actions"].iter().any(|name| label.trim_end().to_lowercase().ends_with(name))
        && !names_a_board(label)
        && !moves.contains("[[")
        && squares::words(moves).iter().take_while(|word| is_code(word)).count() > LONGEST_SIDE
}

/// A smaller board's short form may as well be a date or a score.
fn is_unmistakable(board: &Board) -> bool {
    board.shape().square_count() >= Shape::Four.square_count()
}

/// Reads what [`write`] has ever written. Such text is never in doubt.
pub fn parse_stored(text: &str) -> Result<Board, PositionError> {
    short::from_rows(&[text]).or_else(|_| parse(text))
}

/// One row stands for all the squares, row by row; several must be a board's rows.
fn shape_of(row_lengths: &[usize]) -> Result<Shape, PositionError> {
    match *row_lengths {
        [] => Err(PositionError::Empty),
        [count] => {
            Shape::ALL.into_iter().find(|shape| shape.square_count() == count).ok_or(PositionError::SquareCount(count))
        }
        [expected, ..] => match (1..).zip(row_lengths).find(|&(_, &found)| found != expected) {
            Some((row, &found)) => Err(PositionError::Ragged { row, found, expected }),
            None => Shape::new(row_lengths.len(), expected)
                .ok_or(PositionError::Shape { rows: row_lengths.len(), columns: expected }),
        },
    }
}

/// The largest exponent that play can reach: every square holds a step of one chain, which starts with a 4.
fn top_exponent(shape: Shape) -> u8 {
    shape.square_count() as u8 + 1
}

/// The most squares in a row or a column of any board.
pub(crate) const LONGEST_SIDE: usize = Shape::ALL[Shape::COUNT - 1].columns();
