//! Finds the board among other lines, such as a title, a score or a list of moves.
//!
//! Everything from the first row to the last must read as one board, and so must any neighbour that could be a damaged
//! row. So a second board, or the rest of a log, is never passed over.

use std::collections::HashSet;
use std::ops::Range;

use rules::{Board, MAX_SQUARES, Shape};

use super::grid::{self, cell_count};
use super::plain::{is_blank_line, is_ruled_line};
use super::squares::{EMPTY_MARKS, has_empty_marks, is_bar, is_plain_square, number, words};
use super::{LONGEST_SIDE, PositionError, is_square, is_unmistakable, names_a_board, short};

/// Adds the boards in a text to `boards`. It fails on a damaged one, so that no other is taken in its place.
pub(super) fn find(text: &str, boards: &mut Vec<Board>) -> Result<(), PositionError> {
    let lines = Vec::from_iter(text.lines().map(bare));
    for line in &lines {
        boards.extend(whole_boards(line)?);
    }
    boards.extend(in_rows(&lines)?);

    // Rows may also each have a label, such as "Row 1:". No two are the same, as marks for empty squares would be.
    let mut labels = HashSet::new();
    let labelled = lines.iter().map(|&line| match split_label(line) {
        _ if is_row(line) => "",
        Some((label, row)) if words(row).len() != 1 && is_row(row) && labels.insert(label) => row,
        _ => line,
    });
    match in_rows(&Vec::from_iter(labelled)) {
        Ok(board) => boards.extend(board),
        Err(error) if boards.is_empty() => return Err(error),
        Err(_) => {}
    }
    Ok(())
}

/// Whether a line is a whole position, or is meant as one.
pub(super) fn is_whole(line: &str) -> bool {
    let is_long_word =
        matches!(words(line)[..], [word] if word.len() > LONGEST_SIDE + 1 && word.chars().all(char::is_alphanumeric));
    is_long_word || whole_boards(bare(line)) != Ok(Vec::new())
}

/// Whether more rows could make a larger board of these lines, as they could of a 3×3 board whose rows end in commas.
pub(super) fn may_continue(lines: &[&str], board: &Board) -> bool {
    let rows = Vec::from_iter(lines.iter().filter(|line| is_row(line)));
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return !is_square(board) };
    let with_more = |count| grid::parse(&(lines.join("\n") + &format!("\n{last}").repeat(count)));
    // Three lines with tiles only in the middle may be one row of tall cells, and a frame may hide blank squares.
    let is_tall = rows.len() == 3 && words(first).is_empty() && words(last).is_empty();
    !is_square(board)
        || first.contains(is_bar) && (is_tall || cell_count(first) == 1 && board.empty_count() == 0)
        || (1..=LONGEST_SIDE / 2).any(|count| matches!(with_more(count), Ok(_) | Err(PositionError::Ambiguous(..))))
}

/// A line without a label that says that a board follows, and without the words that stand beside a row.
pub(super) fn bare(line: &str) -> &str {
    let label = line.split_once([':', '=']).filter(|(label, _)| names_a_board(label) && longest_run(label) < 3);
    let line = label.map_or(line, |(_, rest)| rest);
    let start = split_label(line).filter(|(label, _)| longest_run(label) < 3 && !is_row(label));
    let squares = start.map_or(line, |(_, rest)| rest);
    let Some(word) = words(squares).into_iter().find(|word| is_prose(word)) else { return line };
    let (row, note) = squares.split_at(squares.find(word).unwrap_or(0));
    // One word alone may be a slip, or stand for an empty square.
    let is_phrase = note.contains([':', '=']) || words(note).iter().any(|other| *other != word);
    if is_phrase && !note.contains(is_bar) && is_row(row) { line[..line.len() - note.len()].trim_end() } else { line }
}

/// What stands before a colon, or else a first word with a letter in it, and the rest of the line.
fn split_label(line: &str) -> Option<(&str, &str)> {
    let is_name = |(word, _): &(&str, &str)| word.contains(char::is_alphabetic) && number(word).is_none();
    line.split_once([':', '=']).or_else(|| line.trim_start().split_once([' ', '\t', ',', ';']).filter(is_name))
}

/// The boards that stand whole in one line: alone, after a label, or as words in the short form.
fn whole_boards(line: &str) -> Result<Vec<Board>, PositionError> {
    if is_gap(line) || is_row(line) {
        return Ok(Vec::new());
    }
    let error = match grid::parse(line) {
        Ok(board) => return Ok(vec![board]),
        Err(error) => error,
    };
    let (label, rest) = line.rsplit_once([':', '=']).filter(|(label, _)| longest_run(label) < 3).unwrap_or(("", line));
    let has_digit = |text: &str| text.contains(|digit: char| digit.is_ascii_digit());
    let mentions = |text: &str| {
        let words = text.split(|character: char| !character.is_alphanumeric()).filter(|word| has_digit(word));
        Vec::from_iter(words.filter_map(|word| short::parse(word)?.ok()))
    };
    // A small board among words may as well be a date, a score or a list of moves.
    let is_meant = |board: &Board| is_unmistakable(board) || names_a_board(line);
    let has_tiles = || words(&rest.replace('/', " ")).iter().all(|word| is_plain_square(word));
    let labelled = grid::parse(rest).ok().filter(|board| has_digit(rest) && (is_meant(board) || has_tiles()));
    let mut boards = mentions(if labelled.is_some() { label } else { line });
    boards.retain(is_meant);
    boards.extend(labelled);
    // A log's lines often start with their board.
    let first = words(line).first().copied().unwrap_or_default();
    let is_code = first.len() > LONGEST_SIDE + 1
        && first.chars().all(char::is_alphanumeric)
        && 2 * first.chars().filter(char::is_ascii_digit).count() > first.len()
        && (first == line.trim() || !mentions(first).is_empty());
    let is_damaged =
        is_code && boards.is_empty() || longest_run(&line.replace('/', " ")) > LONGEST_SIDE && labelled.is_none();
    if is_damaged || matches!(error, PositionError::Ambiguous(..) | PositionError::TwoEmpties(_)) {
        Err(error)
    } else {
        Ok(boards)
    }
}

/// The board that the rows among these lines make.
fn in_rows(lines: &[&str]) -> Result<Option<Board>, PositionError> {
    let Some(first) = lines.iter().position(|line| is_row(line)) else { return Ok(None) };
    let (row, last) = (lines[first], lines.iter().rposition(|line| is_row(line)).unwrap_or(first));
    let is_like_short_row =
        |word: &str| is_short_row(row.trim()) && is_short_row(word) && word.len() == row.trim().len();
    let sure = widened(first..last + 1, lines, |line| is_like_short_row(line.trim()));
    let has_marks = has_empty_marks(&lines[sure.clone()].join(" "));
    let may_belong = |line: &str| may_be_row(line, row, has_marks) || words(line).into_iter().any(is_like_short_row);
    let (all, sure) = (&lines[widened(sure.clone(), lines, may_belong)], &lines[sure]);

    let read = |lines: &[&str]| grid::parse(&lines.join("\n"));
    // A 4×4 board with spaces for its empty squares may have three tiles in each of three rows.
    let is_closed =
        |board: &Board| !may_continue(sure, board) && (board.shape() != Shape::Three || board.empty_count() > 0);
    let board = read(all).or_else(|error| read(sure).ok().filter(is_closed).ok_or(error));
    // A blank line may part two rows, but also two boards.
    let parts = all.split(|line| is_blank_line(line) || !is_row(line) && words(line).iter().any(|word| is_prose(word)));
    let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()).map(read));
    match (parts.iter().flatten().count(), parts.first(), board) {
        (count @ 2.., ..) => Err(PositionError::Several(count)),
        (_, Some(&Ok(top)), Ok(board)) if top != board => Err(PositionError::Ambiguous(board.into(), top.into())),
        (.., board) => board.map(Some),
    }
}

/// Takes in the neighbours that `belong`, also across blank and ruled lines.
fn widened(span: Range<usize>, lines: &[&str], belong: impl Fn(&str) -> bool) -> Range<usize> {
    let is_near = |index: &usize| is_gap(lines[*index]) || belong(lines[*index]);
    let is_filled =
        |index: &usize| !is_blank_line(lines[*index]) && (!is_gap(lines[*index]) || lines[*index].contains(is_bar));
    let start = (0..span.start).rev().take_while(is_near).filter(is_filled).last().unwrap_or(span.start);
    start..(span.end..lines.len()).take_while(is_near).filter(is_filled).last().map_or(span.end, |last| last + 1)
}

pub(super) fn is_gap(line: &str) -> bool {
    is_blank_line(line) || is_ruled_line(line)
}

/// Whether a line is a row of some board, with perhaps its number before it, and no whole board.
pub(super) fn is_row(line: &str) -> bool {
    let (words, cells) = (words(line), cell_count(line));
    let is_marks = |word: &str| word.chars().all(|mark| EMPTY_MARKS.contains(&mark));
    let squares = words.iter().filter(|word| is_square_word(word) || is_marks(word)).count();
    let has_squares = words.len() <= LONGEST_SIDE + 1
        && words.iter().all(|word| number(word).is_some())
        && (words.len() > 2 && 2 * squares > words.len() || cells > words.len().max(2));
    // `---- ---- 2048 ----` is a row, though it could be a board in the short form.
    let is_plain = words.iter().all(|word| is_plain_square(word) || is_marks(word))
        && (cells <= LONGEST_SIDE + 1 || line.contains(is_bar));
    match words[..] {
        _ if is_gap(line) => false,
        // Dashes on both sides of one word make a title.
        [left, _, right] if left.starts_with("--") && left == right && cells == 1 => false,
        _ if has_squares => is_plain || grid::parse(line).is_err(),
        // A score is no row.
        [word] if is_short_row(word) => {
            word.starts_with('0') || word.parse::<f64>().is_err() && word.contains(char::is_numeric)
        }
        _ => false,
    }
}

/// Whether a line that is no clean row could still be meant as one like `row`.
fn may_be_row(line: &str, row: &str, has_marks: bool) -> bool {
    let (words, count, cells) = (words(line), words(row).len(), cell_count(line));
    // A word that we don't know may stand for an empty square.
    let has_squares = words.iter().any(|word| is_square_word(word)) || words.windows(2).any(|two| two[0] == two[1]);
    let is_alike = has_squares && count > 2 && words.len() == count
        || cells > 2
            && cells == cell_count(row)
            && (has_squares || !has_marks && words.len() == 1 || line.contains(is_bar));
    match words[..] {
        // A border may be drawn with marks for empty squares.
        [word] if word.chars().count() > LONGEST_SIDE && !word.contains(char::is_alphanumeric) => false,
        _ => !words.iter().any(|word| is_prose(word)) || longest_run(line) > 2 || is_alike && !line.contains(':'),
    }
}

fn is_prose(word: &str) -> bool {
    word.chars().filter(|letter| letter.is_alphabetic()).count() > 1 && number(word).is_none()
}

/// A tile, an empty square or an exponent.
fn is_square_word(word: &str) -> bool {
    is_plain_square(word) || word.parse().is_ok_and(|exponent: usize| exponent <= MAX_SQUARES + 1)
}

/// With no tile above the 4×4 board's largest, since most short words would do otherwise.
fn is_short_row(word: &str) -> bool {
    (3..=LONGEST_SIDE).contains(&word.chars().count())
        && word.chars().all(|character| character.is_digit(18) || EMPTY_MARKS.contains(&character))
}

/// The most squares that follow each other in a text.
fn longest_run(text: &str) -> usize {
    words(text).split(|word| !is_square_word(word)).map(<[_]>::len).max().unwrap_or(0)
}
