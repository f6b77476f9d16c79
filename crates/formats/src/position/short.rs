//! The short form: one base-36 exponent for each square, whole or in a word for each row.

use std::collections::BTreeSet;

use rules::Board;

use super::squares::{EMPTY_MARKS, is_plain_square, words};
use super::{LONGEST_SIDE, PositionError, shape_of, top_exponent};

pub(super) fn write(board: &Board) -> Option<String> {
    let text: String =
        board.exponents().iter().map(|&exponent| char::from_digit(exponent.into(), 36)).collect::<Option<_>>()?;
    (from_parts(&[&text]) == Ok(*board)).then_some(text)
}

/// `None` if the text has too many words to be in the short form.
pub(super) fn parse(text: &str) -> Option<Result<Board, PositionError>> {
    let lines: Vec<_> = text.split(['\n', '/']).map(words).filter(|line| !line.is_empty()).collect();
    let parts = lines.concat();
    // Slashes say that each word is a row. Without them, tile values are tile values, whatever their digits add up to.
    let are_squares = parts.len() > 1 && parts.iter().all(|part| is_plain_square(part));
    match lines.len() {
        _ if parts.len() > LONGEST_SIDE => None,
        1 if are_squares => Some(Err(PositionError::Row)),
        _ if are_squares && !(text.contains('/') && lines.len() == parts.len()) => None,
        // No board has a row of one square.
        _ if parts.len() > 1 && parts.iter().any(|part| part.chars().count() == 1) => None,
        _ => Some(from_parts(&parts)),
    }
}

fn from_parts(parts: &[&str]) -> Result<Board, PositionError> {
    let text = parts.concat();
    let board = match (from_rows(parts), text.strip_prefix("0x").or(text.strip_prefix("0X"))) {
        // "0x" is also an empty square and a tile, but no board has two squares more than another.
        (Err(_), Some(_)) if let Some(first) = parts[0].get(2..) => {
            from_rows(&Vec::from_iter([first].iter().chain(&parts[1..]).copied().filter(|part| !part.is_empty())))
        }
        // Programs print a 4×4 board as a number, without its leading zeros.
        (Ok(board), Some(digits)) if let (..=16, Ok(number)) = (digits.len(), u64::from_str_radix(digits, 16)) => {
            Err(PositionError::Ambiguous(from_rows(&[&format!("{number:016x}")])?.into(), board.into()))
        }
        (as_written, _) => as_written,
    };
    let is_digit = |character: &char| character.is_ascii_hexdigit() || EMPTY_MARKS.contains(character);
    let is_mostly_digits = 4 * text.chars().filter(is_digit).count() >= 3 * text.chars().count();
    match (board, text.chars().find(|mark| EMPTY_MARKS.contains(mark))) {
        (Ok(board), _) if is_word(&board, parts) => Err(PositionError::NoBoard),
        (Ok(_), Some(mark)) if text.contains('0') => Err(PositionError::TwoEmpties(mark.to_string())),
        (Err(_), _) if !is_mostly_digits || (1..=LONGEST_SIDE).contains(&text.len()) => Err(PositionError::NoBoard),
        (board, _) => board,
    }
}

pub(super) fn from_rows(rows: &[&str]) -> Result<Board, PositionError> {
    let exponent = |character: char| match character.to_digit(36) {
        Some(exponent) => Ok(exponent as u8),
        None if EMPTY_MARKS.contains(&character) => Ok(0),
        None => Err(PositionError::Character(character)),
    };
    let exponents = rows.concat().chars().map(exponent).collect::<Result<Vec<_>, _>>()?;
    let shape = shape_of(&rows.iter().map(|row| row.chars().count()).collect::<Vec<_>>())?;
    Ok(Board::from_exponents(shape, &exponents)?)
}

/// `nonsense`, `game.ron` and `Move 1000` have a board's length. They give themselves away by tiles that no game on
/// that board can reach: several on a nearly full board, or one in a row of nothing but letters.
fn is_word(board: &Board, rows: &[&str]) -> bool {
    // Programs that write hexadecimal digits may set up more than play can reach.
    let top = top_exponent(board.shape()).max(0xF);
    let unreachable = BTreeSet::from_iter(board.exponents().iter().filter(|&&exponent| exponent > top));
    let is_caption = |row: &&str| {
        row.chars().all(char::is_alphabetic) && row.chars().any(|tile| !tile.is_digit(u32::from(top).min(35) + 1))
    };
    unreachable.len() > 1 && board.empty_count() <= 2 || rows.len() > 1 && rows.iter().any(is_caption)
}
