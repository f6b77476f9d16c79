//! Many positions in one stream. This only decides where each ends, and [`parse`] reads it.

use std::io::{self, BufRead, Read};
use std::iter::{self, Peekable};

use rules::Board;

use super::plain::{is_blank_line, open_brackets, plain, visible, without_brackets};
use super::{MAX_LENGTH, PositionError, parse, saves, search};
use crate::text_reader;

/// No drawing of a board has more lines. A longer text isn't read again after each, but only at its end.
const MOST_LINES: usize = 64;

#[derive(Debug)]
pub enum LineError {
    Io(io::Error),
    Position { line: usize, text: String, cause: PositionError },
}

/// Reads no further than it must, so that another program can ask and get an answer in turn.
pub fn read_lines(input: impl Read) -> impl Iterator<Item = Result<Board, LineError>> {
    let (mut lines, mut follows_grid) = ((1..).zip(text_lines(input)).peekable(), false);
    iter::from_fn(move || {
        loop {
            let line = lines.peek()?.0;
            let (text, is_cut) = match next_position(&mut lines) {
                Ok(position) => position,
                Err(error) => return Some(Err(LineError::Io(error))),
            };
            match (std::mem::replace(&mut follows_grid, is_cut), parse(&text)) {
                // A grid is answered before the rest of its frame and its caption have come.
                (_, Err(PositionError::Empty)) | (true, Err(PositionError::NoBoard)) => {}
                (_, board) => return Some(board.map_err(|cause| LineError::Position { line, text, cause })),
            }
        }
    })
}

/// The next position's text, and whether it ended because it is a square grid.
fn next_position(
    lines: &mut Peekable<impl Iterator<Item = (usize, io::Result<String>)>>,
) -> io::Result<(String, bool)> {
    let is_whole = |line: &str| {
        let line = plain(&visible(line));
        let is_list = line.contains(['[', '{']) && parse(&line).is_ok();
        open_brackets(&line) == 0 && (is_list || without_brackets(&line).lines().any(search::is_whole))
    };
    let (mut text, mut open) = (String::new(), 0);
    for count in 1.. {
        // GNOME 2048's save ends with a score, which could pass for a position.
        let gnome_lines = text.lines().next().and_then(saves::gnome_header).map_or(0, |(rows, _)| rows + 2);
        let is_inside = count == 1 || open > 0 || count <= gnome_lines;
        let Some((_, line)) = lines.next_if(|(_, line)| is_inside || !line.as_deref().is_ok_and(is_whole)) else {
            break;
        };
        let (line, was_open) = (line?, open > 0);
        open += open_brackets(&visible(&line));
        text.extend([&line, "\n"]);
        let is_over =
            was_open || is_blank_line(&visible(&line)) || count == 1 && is_whole(&line) || count == gnome_lines;
        if open <= 0 && is_over || text.len() > MAX_LENGTH && text.chars().count() > MAX_LENGTH {
            break;
        } else if open <= 0 && (gnome_lines.max(2)..=MOST_LINES).contains(&count) && is_closed_grid(&text) {
            return Ok((text, true));
        }
    }
    Ok((text, false))
}

fn is_closed_grid(text: &str) -> bool {
    let lines = without_brackets(&plain(&visible(text)));
    let lines = Vec::from_iter(lines.lines().map(search::bare).skip_while(|line| !search::is_row(line)));
    parse(text).is_ok_and(|board| !search::may_continue(&lines, &board))
}

fn text_lines(input: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let mut input = text_reader(input);
    iter::from_fn(move || {
        let mut bytes = Vec::new();
        // This is enough that an endless line is refused as too long.
        let read = input.by_ref().take(8 * MAX_LENGTH as u64).read_until(b'\n', &mut bytes);
        read.map(|count| (count > 0).then(|| String::from_utf8_lossy(&bytes).into_owned())).transpose()
    })
    .flat_map(|text| match text {
        Ok(text) => {
            Vec::from_iter(text.replace("\r\n", "\n").split_terminator(['\n', '\r']).map(|line| Ok(line.into())))
        }
        Err(error) => vec![Err(error)],
    })
}
