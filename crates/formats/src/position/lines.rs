//! Many positions in one stream, each given out as soon as its last line has arrived.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use rules::Board;

use super::plain::plain;
use super::squares::words;
use super::{LONGEST_SIDE, MAX_LENGTH, PositionError, grid, parse_alone, saves};
use crate::decode_text;

/// UTF-16 is read whole, so it needs a limit: room for a million positions.
const MAX_UTF16_BYTES: u64 = 64 << 20;

/// Square grids of any one side fit into this many rows a whole number of times.
const MAX_HELD_ROWS: usize = 60;

#[derive(Debug)]
pub enum LineError {
    Io(io::Error),
    Position { line: usize, text: String, cause: PositionError },
}

crate::wraps!(LineError: Io(io::Error));

/// Reads no further than it must, so that another program can ask and get an answer in turn.
pub fn read_lines(input: impl BufRead) -> impl Iterator<Item = Result<Board, LineError>> {
    let mut lines = (1..).zip(text_lines(input));
    let mut gatherer = Gatherer::default();
    std::iter::from_fn(move || {
        while gatherer.done.is_empty() {
            match lines.next() {
                Some((number, Ok(line))) => gatherer.add(number, &line),
                Some((_, Err(error))) => return Some(Err(error.into())),
                None => {
                    gatherer.finish();
                    break;
                }
            }
        }
        gatherer.done.pop_front()
    })
}

/// The boards that [`read_lines`] gives for a text; as an error, those before the first line that it refuses.
pub(super) fn read_text(text: &str) -> Result<Vec<Board>, Vec<Board>> {
    let mut boards = Vec::new();
    for board in read_lines(text.as_bytes()) {
        let Ok(board) = board else { return Err(boards) };
        boards.push(board);
    }
    Ok(boards)
}

fn text_lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let mut decoded = VecDeque::new();
    let mut at_start = true;
    let mut next = move || {
        if decoded.is_empty() {
            let mut bytes = Vec::new();
            if std::mem::take(&mut at_start) && matches!(input.fill_buf()?, [0xFF | 0xFE | 0, ..] | [_, 0, ..]) {
                // UTF-16, as Windows PowerShell writes files, can't be split into lines by its bytes.
                if input.by_ref().take(MAX_UTF16_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_UTF16_BYTES {
                    return Err(io::Error::other(format!("UTF-16 is limited to {} MiB", MAX_UTF16_BYTES >> 20)));
                }
            } else {
                // Enough that an endless line is refused as too long.
                input.by_ref().take(8 * MAX_LENGTH as u64).read_until(b'\n', &mut bytes)?;
            }
            decoded.extend(decode_text(&bytes).replace("\r\n", "\n").split_terminator(['\n', '\r']).map(str::to_owned));
        }
        Ok(decoded.pop_front())
    };
    std::iter::from_fn(move || next().transpose())
}

/// Gathers lines until they make a position.
#[derive(Default)]
struct Gatherer {
    text: String,
    first_line: usize,
    /// The lines of `text` that aren't ruled, without their decoration.
    rows: Vec<String>,
    open_brackets: isize,
    /// The first rows make a square, but may be the top of a larger board, so only the grid's end can tell.
    is_held: bool,
    done: VecDeque<Result<Board, LineError>>,
}

impl Gatherer {
    fn add(&mut self, number: usize, line: &str) {
        let (row, in_brackets) = (plain(line), self.open_brackets > 0);
        if grid::is_blank_line(&row) && !in_brackets {
            return self.finish();
        }
        // A ruled line may have as many dashes as a board has squares.
        let (is_ruled, opened) = (grid::is_ruled_line(&row), grid::open_brackets(&row));
        let is_whole = !in_brackets && self.gnome_header().is_none() && !is_ruled && opened <= 0;
        if is_whole
            && let Ok(board) = parse_alone(line)
            && !self.takes_as_row(&row)
        {
            self.finish();
            return self.done.push_back(Ok(board));
        }
        let is_in_grid = may_be_in_grid(&row);
        // Lines of tabs are a spreadsheet's empty rows only if more such rows follow.
        if self.is_held && !is_in_grid || self.text.trim_start().is_empty() && !line.contains('\t') {
            self.finish();
        }
        if self.text.is_empty() {
            self.first_line = number;
        }
        self.text.extend([line, "\n"]);
        self.rows.extend((!is_ruled).then_some(row));
        self.open_brackets += opened;
        // Ruled lines are no rows, but a grid can't have any number of them.
        if self.is_complete(is_in_grid && !in_brackets && number - self.first_line < MAX_HELD_ROWS) {
            self.finish();
        }
    }

    /// `---- ---- 2048 ----` is a board in the short form, and also a row.
    fn takes_as_row(&self, row: &str) -> bool {
        let Some(length @ 3..=LONGEST_SIDE) = grid::row_length(row) else { return false };
        !row.contains(char::is_alphanumeric)
            || self.rows.last().is_some_and(|last| grid::row_length(last) == Some(length))
    }

    fn is_complete(&mut self, may_go_on: bool) -> bool {
        let rows = self.rows.len();
        if self.text.len() > MAX_LENGTH && self.text.chars().count() > MAX_LENGTH {
            return true;
        }
        if self.open_brackets > 0 {
            return false;
        }
        if let Some((grid_rows, _)) = self.gnome_header() {
            return rows == grid_rows + 2;
        }
        if self.is_held {
            return rows >= MAX_HELD_ROWS;
        }
        // A table may have a header above its rows.
        if !may_go_on || rows > LONGEST_SIDE + 1 {
            return true;
        }
        let is_square = rows > 1 && parse_alone(&self.text).is_ok_and(|board| is_square(&board));
        self.is_held = is_square && grid::may_continue(&plain(&self.text));
        is_square && !self.is_held
    }

    fn gnome_header(&self) -> Option<(usize, usize)> {
        saves::gnome_header(self.rows.first()?)
    }

    /// Square grids of one side that follow each other without a blank line.
    fn squares(&self) -> Option<Vec<Board>> {
        let square = |rows: &[String]| parse_alone(&rows.join("\n")).ok().filter(is_square);
        let mut sides = (3..=LONGEST_SIDE).filter(|&side| self.is_held && self.rows.len().is_multiple_of(side));
        sides.find_map(|side| self.rows.chunks(side).map(square).collect())
    }

    fn finish(&mut self) {
        // The line that closes a table comes after its last row has been answered. Neither it nor a
        // spreadsheet's rows of bare separators are a position.
        if self.rows.iter().any(|row| !words(row).is_empty()) {
            let fault = |cause| LineError::Position { line: self.first_line, text: self.text.clone(), cause };
            match parse_alone(&self.text).map(|board| vec![board]).or_else(|cause| self.squares().ok_or(cause)) {
                Ok(boards) => self.done.extend(boards.into_iter().map(Ok)),
                Err(cause) => self.done.push_back(Err(fault(cause))),
            }
        }
        *self = Self { done: std::mem::take(&mut self.done), ..Self::default() };
    }
}

fn is_square(board: &Board) -> bool {
    board.shape().side().is_some()
}

/// Whether more lines could make a position of this one. If not, it is refused without waiting for them.
fn may_be_in_grid(line: &str) -> bool {
    let is_row = |length: usize| (3..=LONGEST_SIDE + 1).contains(&length);
    let is_short_row = matches!(words(line)[..], [word] if is_row(word.chars().count()));
    let is_table_line = line.contains('|') && !line.contains('/');
    grid::is_ruled_line(line) || is_short_row || is_table_line || grid::row_length(line).is_some_and(is_row)
}
