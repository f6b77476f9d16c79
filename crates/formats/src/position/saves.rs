//! Positions as other programs keep them: a 2048Verse link, TDL2048+'s number, and GNOME 2048's save.

use rules::Board;

use super::squares::board_of_tiles;
use super::{PositionError, shape_of, short};

const VERSE_LINK: &str = "2048verse.com/p/";

/// Adds the boards of links to `boards`, and returns the text without them.
pub(super) fn take_codes(text: &str, boards: &mut Vec<Board>) -> Result<String, PositionError> {
    // TDL2048+ prints sixteen hexadecimal digits in brackets, with the top left square last. Others mean it to be first.
    for digits in text.split('[').skip(1).filter_map(|list| Some(list.split_once(']')?.0.trim())) {
        let backwards: String = digits.chars().rev().collect();
        if digits.len() == 16 && digits.chars().all(|digit| digit.is_ascii_hexdigit()) && digits != backwards {
            let (first, last) = (short::from_rows(&[digits])?, short::from_rows(&[&backwards])?);
            return Err(PositionError::Ambiguous(first.into(), last.into()));
        }
    }
    let mut rest = String::new();
    for word in text.split_inclusive(char::is_whitespace) {
        let lower = word.to_lowercase();
        for code in lower.split(VERSE_LINK).skip(1).filter_map(|end| end.split(|c: char| !c.is_alphanumeric()).next()) {
            boards.push(short::parse(code).unwrap_or(Err(PositionError::Empty))?);
            // A link in Markdown often stands twice.
            boards.dedup();
        }
        let is_link = lower.contains(VERSE_LINK) || lower.contains("://");
        rest.push_str(if is_link { word.trim_start_matches(|c: char| !c.is_whitespace()) } else { word });
    }
    Ok(rest)
}

/// The rows and columns on the first line of GNOME 2048's save. No board has a row of two to mistake for it.
pub(super) fn gnome_header(line: &str) -> Option<(usize, usize)> {
    match *line.trim().as_bytes() {
        [rows @ b'2'..=b'9', b' ', columns @ b'3'..=b'9'] => Some(((rows - b'0').into(), (columns - b'0').into())),
        _ => None,
    }
}

/// The header, the grid, and then the score, which older versions leave out.
pub(super) fn from_gnome(text: &str) -> Option<Result<Board, PositionError>> {
    let (header, text) = text.split_once('\n')?;
    let (rows, columns) = gnome_header(header)?;
    let lines = text.lines().map(|line| Vec::from_iter(line.split_whitespace()));
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    Some(shape_of(&vec![columns; rows]).and_then(|shape| {
        let (grid, after) = lines.split_at_checked(rows).ok_or(PositionError::CutShort)?;
        if grid.iter().any(|row| row.len() != columns) || after.concat().len() > 1 {
            return Err(PositionError::DamagedSave);
        }
        board_of_tiles(shape, &grid.concat())
    }))
}
