//! Position text: the short form, grids of every sort, and other games' saves.
//!
//! There is one reader, [`parse`]. It takes out what other programs have saved ([`json`], [`saves`]), strips the rest
//! of its decoration ([`plain`]), finds the lines that make the board ([`search`]) and reads those ([`grid`]).

mod grid;
mod json;
mod plain;
mod saves;
mod search;
mod short;
mod squares;
mod stream;
#[cfg(test)]
mod tests;

use rules::{Board, BoardError, Shape, Tile};

pub(crate) use self::plain::{is_ruled_line, visible};
pub(crate) use self::squares::{is_bar, number};
pub use self::stream::{LineError, read_lines};
use crate::kind::{Foreign, Kind};

/// The longest position text. The largest save of the original game, however it is indented, is shorter.
pub const MAX_LENGTH: usize = 16_384;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PositionError {
    Empty,
    TooLong,
    Game,
    Foreign(Foreign),
    /// Nothing in the text looks like a board.
    NoBoard,
    /// The message is the parser's own.
    Json(String),
    /// This mark stands for empty squares, and there are zeros too.
    TwoEmpties(String),
    /// A drawing leaves room for empty squares, but doesn't show how many.
    Unmarked,
    Character(char),
    Value(String),
    Row,
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    SquareCount(usize),
    Shape {
        rows: usize,
        columns: usize,
    },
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
pub fn parse(text: &str) -> Result<Board, PositionError> {
    match Kind::of(text) {
        Kind::Position if text.chars().nth(MAX_LENGTH).is_some() => return Err(PositionError::TooLong),
        Kind::Position => {}
        Kind::Foreign(foreign) => return Err(foreign.into()),
        Kind::Ron | Kind::Verse | Kind::Next => return Err(PositionError::Game),
    }
    let text = visible(&json::unescaped(text).unwrap_or_else(|| text.to_owned()));
    if let Some(board) = saves::from_gnome(text.trim()) {
        return board;
    }
    let mut boards = Vec::new();
    let rest = json::take_objects(&text, &mut boards)?;
    let has_json = rest != text;
    let rest = plain::plain(&saves::take_codes(&rest, &mut boards)?);
    let lines = plain::without_brackets(&rest);
    let board = search::find(&lines, &mut boards).and_then(|()| match boards[..] {
        [board] => Ok(board),
        [_, _, ..] => Err(PositionError::Several(boards.len())),
        [] if has_json => Err(Foreign::Json.into()),
        [] if text.contains("://") => Err(Foreign::Link.into()),
        [] if lines.lines().all(search::is_gap) => Err(PositionError::Empty),
        [] => grid::parse(&lines),
    });
    // The first rows of a 4×4 board would make a smaller one.
    let is_whole = board.as_ref().is_ok_and(is_square) && lines.trim().contains('\n');
    if plain::open_brackets(&rest) > 0 && !is_whole && board != Err(PositionError::NoBoard) {
        return Err(PositionError::CutShort);
    }
    board
}

fn is_square(board: &Board) -> bool {
    board.shape().side().is_some()
}

/// Whether a label or a field's name says that a board follows.
fn names_a_board(name: &str) -> bool {
    let name = name.to_lowercase();
    ["board", "position", "grid", "state", "cells", "tiles"].iter().any(|word| name.contains(word))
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
