//! Text that is one board and nothing else: the short form, rows of words, cells from a spreadsheet, or a table.

use rules::{Board, Shape};

use super::plain::{is_blank_line, is_ruled_line};
use super::squares::{self, has_empty_marks, is_bar, words};
use super::{PositionError, is_square, shape_of, short};

type Row<'a> = Vec<&'a str>;

pub(super) fn parse(text: &str) -> Result<Board, PositionError> {
    let lines = lines(text);
    // A sparse table has as few words as the short form, but its empty cells show.
    let is_table = lines.len() > 1 && cells(&lines).iter().any(|row| row.len() > 2 && row.contains(&""));
    if let Some(board) = short::parse(text).filter(|_| !is_table) {
        return board;
    }
    // Between bars, dashes that stand without any are a border and no row of empty squares.
    let has_bars = lines.iter().any(|line| line.contains(is_bar) && !is_ruled_line(line));
    let is_rule = |line: &&str| is_ruled_line(line) || has_bars && line.chars().all(|stroke| "-_– ".contains(stroke));
    let bands: Vec<_> = lines.split(is_rule).filter(|band| !band.is_empty()).collect();
    let rows = from_tall_cells(&bands).unwrap_or_else(|| Ok(bands.concat()))?;
    // Where each tile has a box of its own, the room between the boxes would pass for squares.
    let has_boxes = |rule: &str| {
        ["++", "+ +", "|+"].iter().any(|two| rule.contains(two))
            || rule.chars().skip(1).any(|corner| "┌╭╔┏".contains(corner))
    };
    if lines.iter().any(|line| is_rule(line) && has_boxes(line.trim())) && !has_empty_marks(&rows.join(" ")) {
        return Err(PositionError::Unmarked);
    }
    match without_markdown_header(&lines) {
        Some(body) if !rows.is_empty() => one_of(from_lines(&rows), from_lines(&body)),
        _ => from_lines(&rows),
    }
}

/// One line from each band between ruled lines, if the table's cells are several lines high.
fn from_tall_cells<'a>(bands: &[&[&'a str]]) -> Option<Result<Vec<&'a str>, PositionError>> {
    let [first @ [_, _, ..], _, ..] = bands else { return None };
    let row = |band: &&[&'a str]| match Vec::from_iter(band.iter().filter(|line| !words(line).is_empty()))[..] {
        [] => Some(band[0]),
        [line] => Some(*line),
        _ => None,
    };
    let rows = bands.iter().map(row).collect::<Option<_>>()?;
    Some(if bands.iter().all(|band| band.len() == first.len()) { Ok(rows) } else { Err(PositionError::CutShort) })
}

pub(super) fn cell_count(line: &str) -> usize {
    cells(&[line])[0].len()
}

fn lines(text: &str) -> Vec<&str> {
    let lines: Vec<_> = text.split(['\n', '/']).filter(|line| !is_blank_line(line)).collect();
    // On one line, as in `2 0 0; 0 0 0; 0 0 0`, semicolons or bars end the rows.
    let ends_row = |character| character == ';' || is_bar(character);
    match lines[..] {
        [line] if line.split(ends_row).any(|part| words(part).len() > 1) => {
            line.split(ends_row).filter(|part| !part.trim().is_empty()).collect()
        }
        _ => lines,
    }
}

/// Markdown needs a header with a ruled line under it, so a table may have rows that are not the board's.
fn without_markdown_header<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let [header, rule, body @ ..] = lines else { return None };
    let is_rule = rule.contains('-') && rule.contains('|') && rule.chars().all(|character| "|-: ".contains(character));
    let dashes_are_squares = !is_ruled_line(rule) && body.iter().chain([header]).any(|line| line.contains('-'));
    if !is_rule || dashes_are_squares || body.iter().any(|line| is_ruled_line(line)) {
        return None;
    }
    let header_is_row = words(header).iter().all(|word| squares::is_plain_square(word)) && !words(header).is_empty();
    Some(header_is_row.then_some(*header).into_iter().chain(body.iter().copied()).collect())
}

/// An empty cell may be an empty square, or only what follows a row's last separator.
fn from_lines(lines: &[&str]) -> Result<Board, PositionError> {
    let cells = cells(lines);
    let words: Vec<Row> = lines.iter().map(|line| words(line)).filter(|row| !row.is_empty()).collect();
    if let Some(rows) = without_labels(&cells).or_else(|| without_labels(&words)) {
        return from_rows(&rows);
    }
    let has_gaps = cells.iter().any(|row| row.windows(2).any(|two| two[0].is_empty() && !two[1].is_empty()));
    let (by_words, has_marks) = (from_rows(&words), has_empty_marks(&lines.join(" ")));
    if words.is_empty() || !cells.concat().contains(&"") || lines.len() == 1 && !has_gaps {
        return by_words;
    }
    // A spreadsheet may add an empty column, or empty rows.
    let narrower = Vec::from_iter(cells.iter().map(|row| row.strip_suffix(&[""]).unwrap_or(row).to_vec()));
    let filled = cells.iter().rposition(|row| !row.concat().is_empty()).map_or(0, |last| last + 1);
    let by_cells =
        from_rows(&cells).or_else(|error| from_rows(&narrower).or(from_rows(&cells[..filled])).or(Err(error)));
    let is_sure = by_cells.as_ref().is_ok_and(is_square);
    match by_cells {
        // Text that marks its empty squares seldom also leaves them blank.
        Ok(_) if has_marks && !is_sure && !has_gaps => by_words.or(by_cells),
        Ok(_) if !has_marks && (is_sure || has_gaps || filled < cells.len() || lines[0].contains(is_bar)) => by_cells,
        Err(_) if has_marks || !has_gaps && words.len() == lines.len() => by_words,
        Err(_) if by_words.is_ok() => Err(PositionError::Unmarked),
        _ => one_of(by_cells, by_words),
    }
}

/// The squares of a table whose rows and columns are numbered, as pandas prints one.
fn without_labels<'a>(rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let counts = |labels: &[&str]| {
        [0, 1].into_iter().any(|first: usize| (first..).zip(labels).all(|(number, label)| label.parse() == Ok(number)))
    };
    let [header, body @ ..] = rows else { return None };
    let columns = header.strip_prefix(&[""]).unwrap_or(header);
    let is_labelled = columns.len() > 2
        && counts(columns)
        && body.iter().all(|row| row.len() == columns.len() + 1)
        && counts(&Vec::from_iter(body.iter().map(|row| row[0])));
    (is_labelled && body.len() > 1).then(|| body.iter().map(|row| row[1..].to_vec()).collect())
}

/// Splits each line at the strongest separator that any has, and drops a table's borders.
fn cells<'a>(lines: &[&'a str]) -> Vec<Row<'a>> {
    let separators: [fn(char) -> bool; 4] = [is_bar, |c| c == '\t', |c| c == ';', |c| c == ','];
    let separator =
        separators.into_iter().find(|&separator| lines.iter().any(|line| line.contains(separator))).unwrap_or(is_bar);
    let all = |test: fn(&str) -> bool| lines.iter().all(|line| test(line));
    let both_borders = all(|line| line.trim().starts_with(is_bar) && line.trim().ends_with(is_bar));
    let left_border = both_borders || all(|line| line.starts_with(is_bar));
    let split = |line: &&'a str| {
        let row: Row = line.split(separator).map(str::trim).skip(left_border.into()).collect();
        row[..(row.len() - usize::from(both_borders)).max(1)].to_vec()
    };
    lines.iter().map(split).collect()
}

fn from_rows(rows: &[Row]) -> Result<Board, PositionError> {
    let words = rows.concat();
    let unknown = Vec::from_iter(words.iter().filter(|word| squares::number(word).is_none()));
    // A stray word is a better cause to give than the rows that it makes uneven, but only in what is otherwise a board.
    if let Some(&&word) = unknown.first() {
        let is_board = words.len() >= Shape::ALL[0].square_count() && 2 * unknown.len() < words.len();
        return Err(if is_board { PositionError::Value(word.to_owned()) } else { PositionError::NoBoard });
    }
    let shape = shape_of(&rows.iter().map(Vec::len).collect::<Vec<_>>())?;
    squares::board_of_tiles_or_exponents(shape, &words)
}

/// The board, if two readings of a text give only one.
fn one_of(first: Result<Board, PositionError>, second: Result<Board, PositionError>) -> Result<Board, PositionError> {
    match (first, second) {
        (Ok(first), Ok(second)) if first != second => Err(PositionError::Ambiguous(first.into(), second.into())),
        (Err(_), Ok(board)) => Ok(board),
        (first, _) => first,
    }
}
