//! Position text: one base-36 exponent a square, or a grid of face values.

use super::quoted;
use crate::rules::{Board, BoardError, Shape, Tile};

/// The longest position text. The largest grid, however it is padded, is far shorter.
pub const MAX_LENGTH: usize = 4096;

const EMPTY_MARKS: [char; 4] = ['.', '_', '-', '·'];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("it is empty")]
    Empty,
    #[error("it is longer than {MAX_LENGTH} characters")]
    TooLong,
    #[error("{0:?} is not an exponent from 0-9 or a-z")]
    Character(char),
    #[error("{} is not a tile: tiles are 2, 4, 8 and so on, and 0 is an empty square", quoted(.0))]
    Value(String),
    #[error("row {row} has {found} squares, but there are {rows} rows and a board is square")]
    Ragged { row: usize, found: usize, rows: usize },
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// The short form, or the grid if a tile is too large for one character.
pub fn write(board: &Board) -> String {
    let short: Option<String> =
        board.exponents().iter().map(|&exponent| char::from_digit(exponent.into(), 36)).collect();
    short.unwrap_or_else(|| {
        let face = |square| board.tile(square).map_or(0, Tile::value).to_string();
        let faces: Vec<_> = board.shape().squares().map(face).collect();
        faces.chunks(board.shape().columns()).map(|row| row.join(" ")).collect::<Vec<_>>().join("/")
    })
}

pub fn parse(text: &str) -> Result<Board, PositionError> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(PositionError::TooLong);
    }
    let is_decoration = |character| matches!(character, '"' | '\'' | '`' | '[' | '\u{FEFF}' | '\u{200B}');
    let text = text.replace(is_decoration, "");
    let lines: Vec<_> = text.split(['\n', '\r', '/', ']']).collect();
    let rows: Vec<_> = lines.iter().map(|line| words(line)).filter(|row| !row.is_empty()).collect();
    let all = rows.concat();

    if let Some(cells) = spreadsheet_cells(&lines) {
        return from_faces(&cells);
    }
    if all.is_empty() {
        return Err(PositionError::Empty);
    }
    if all.len() <= Shape::Six.columns() {
        return from_short_form(&all);
    }
    if rows.len() > 1 {
        require_square(rows.iter().map(Vec::len))?;
    }
    from_faces(&all)
}

fn shape_with(squares: usize) -> Option<Shape> {
    Shape::PLAYABLE.into_iter().find(|shape| shape.square_count() == squares)
}

fn board_of(exponents: &[u8]) -> Result<Board, BoardError> {
    Board::from_exponents(shape_with(exponents.len()).ok_or(BoardError::SquareCount(exponents.len()))?, exponents)
}

fn words(line: &str) -> Vec<&str> {
    line.split(|character: char| character.is_whitespace() || matches!(character, ',' | ';' | '|'))
        .filter(|word| !word.is_empty())
        .collect()
}

/// Cells copied from a spreadsheet, where an empty square may be an empty cell.
fn spreadsheet_cells<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let rows: Vec<Vec<_>> = lines
        .iter()
        .filter(|line| !line.is_empty())
        .map(|line| line.split(['\t', ',', ';']).map(str::trim).collect())
        .collect();
    (Shape::from_side(rows.len()).is_some() && rows.iter().all(|row| row.len() == rows.len())).then(|| rows.concat())
}

fn require_square(row_lengths: impl ExactSizeIterator<Item = usize>) -> Result<(), PositionError> {
    let rows = row_lengths.len();
    match (1..).zip(row_lengths).find(|&(_, found)| found != rows) {
        Some((row, found)) => Err(PositionError::Ragged { row, found, rows }),
        None => Ok(()),
    }
}

fn from_short_form(parts: &[&str]) -> Result<Board, PositionError> {
    let mut parts = parts.to_vec();
    // "0x" is also an empty square and a tile, but no board has two squares more than another.
    if shape_with(parts.concat().chars().count()).is_none() {
        parts[0] = parts[0].strip_prefix("0x").or(parts[0].strip_prefix("0X")).unwrap_or(parts[0]);
        parts.retain(|part| !part.is_empty());
    }
    let exponent = |character: char| match character.to_digit(36) {
        Some(exponent) => Ok(exponent as u8),
        None if EMPTY_MARKS.contains(&character) => Ok(0),
        None => Err(PositionError::Character(character)),
    };
    let exponents = parts.concat().chars().map(exponent).collect::<Result<Vec<_>, _>>()?;
    let board = board_of(&exponents)?;
    if parts.len() > 1 {
        require_square(parts.iter().map(|part| part.chars().count()))?;
    }
    Ok(board)
}

fn from_faces(faces: &[&str]) -> Result<Board, PositionError> {
    let exponent = |face: &&str| {
        if face.chars().all(|character| character == '0' || EMPTY_MARKS.contains(&character)) {
            return Ok(0);
        }
        face.parse()
            .ok()
            .and_then(Tile::from_value)
            .map(Tile::exponent)
            .ok_or_else(|| PositionError::Value((*face).to_owned()))
    };
    Ok(board_of(&faces.iter().map(exponent).collect::<Result<Vec<_>, _>>()?)?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::{any_board, seeded};

    #[test]
    fn every_way_of_writing_a_position_reads_the_same() {
        for text in [
            "100000000020001b",
            " 100000000020001B\r\n",
            "0x100000000020001b",
            "0X1000 0000 0020 001B",
            "1000/0000/0020/001b",
            "1000\r\n0000\r\n0020\r\n001b\r\n",
            "1... .... ..2. ..1b",
            "\u{FEFF}\"100000000020001b\"",
            "2 0 0 0 0 0 0 0 0 0 4 0 0 0 2 2048",
            "2 . . . / _ _ _ _ / - - 4 - / 0 0 2 2048",
            "2,0,0,0\n0,0,0,0\n0,0,4,0\n0,0,2,2048\n",
            "2, 0, 0, 0,\n0, 0, 0, 0,\n\n0, 0, 4, 0,\n0, 0, 2, 2048",
            "2\t0\t0\t0\r\n0\t0\t0\t0\r\n0\t0\t4\t0\r\n0\t0\t2\t2048",
            "2\t\t\t\r\n\t\t\t\r\n\t\t4\t\r\n\t\t2\t2048\r\n",
            "2\u{A0}0 0 0/0 0 0 0/0 0 4 0/0 0 2 2048",
            "[[2, 0, 0, 0], [0, 0, 0, 0], [0, 0, 4, 0], [0, 0, 2, 2048]]",
        ] {
            assert_eq!(parse(text).map(|board| write(&board)).as_deref(), Ok("100000000020001b"), "{text:?}");
        }
    }

    #[test]
    fn a_board_may_start_with_an_empty_square_and_exponent_x() {
        let text = format!("0x{}", "0".repeat(34));
        assert_eq!(parse(&text).unwrap().exponents()[1], 33);
        assert_eq!(parse(&format!("0x{text}")), parse(&text));
    }

    #[test]
    fn errors_name_their_cause() {
        for (text, cause) in [
            (" \n", "it is empty"),
            ("0000000000", "it has 10 squares"),
            ("00000000?", "'?' is not an exponent"),
            ("2 2 2/2 3 2/2 2 2", "\"3\" is not a tile"),
            ("1 0 0/0 0 0/0 0 0", "\"1\" is not a tile"),
            ("2 2 2 2/2 2/2 2 2", "row 1 has 4 squares"),
            ("0000/00/000", "row 1 has 4 squares"),
            ("2 2 2 2 2 2 2", "it has 7 squares"),
            ("9223372036854775808 0 0/0 0 0/0 0 0", "too large"),
            (&"0".repeat(5000), "longer than 4096"),
        ] {
            let message = parse(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{text:?} gave {message:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn written_positions_read_back(board in any_board(37)) {
            prop_assert_eq!(parse(&write(&board)), Ok(board));
        }

        #[test]
        fn any_text_gives_a_board_or_one_line(text in "[0-9a-zX ./,\t\n_é·\\[\\]-]{0,60}") {
            match parse(&text) {
                Ok(board) => prop_assert_eq!(parse(&write(&board)), Ok(board)),
                Err(error) => prop_assert!(!error.to_string().contains('\n')),
            }
        }
    }
}
