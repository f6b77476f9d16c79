//! The boards in JSON objects, whatever other fields stand around them.

use rules::Board;
use serde::Deserialize;
use serde_json::{Deserializer, Value};

use super::squares::board_of_tiles;
use super::{PositionError, grid, is_unmistakable, names_a_board, parse, shape_of};

/// What a JSON string holds, if it has escapes. Without any, its quotation marks are only decoration.
pub(super) fn unescaped(text: &str) -> Option<String> {
    serde_json::from_str(text.trim()).ok().filter(|_| text.contains('\\'))
}

/// Adds the boards in a text's objects to `boards`, and returns the text without the objects.
pub(super) fn take_objects(text: &str, boards: &mut Vec<Board>) -> Result<String, PositionError> {
    let is_name = |name: &str| name.starts_with(['"', '\\']) && name.ends_with('"');
    let has_field = |object: &str| object.split_once(':').is_some_and(|(name, _)| is_name(name.trim()));
    let (mut found, mut rest, mut text) = (Found::default(), String::new(), text.to_owned());
    while let Some((start, _)) = text.match_indices('{').find(|&(start, _)| has_field(&text[start + 1..])) {
        rest.extend([&text[..start], "\n"]);
        // A browser's console escapes a stored value, and Python writes numbers that JSON doesn't have.
        text =
            if text[start..].starts_with("{\\") { text[start..].replace("\\\"", "\"") } else { text[start..].into() };
        if Deserializer::from_str(&text).into_iter::<Value>().next().is_some_and(|object| object.is_err()) {
            text = text.replace("NaN", "\"NaN\"").replace("Infinity", "1e99");
        }
        let mut objects = Deserializer::from_str(&text).into_iter();
        match objects.next().unwrap_or(Ok(Value::Null)) {
            Ok(object) => found.search(&object, false)?,
            Err(error) if error.is_eof() => return Err(PositionError::CutShort),
            Err(error) => return Err(PositionError::Json(error.to_string())),
        }
        text = text[objects.byte_offset()..].to_owned();
    }
    let shape = found.meant.first().map(Board::shape);
    // Beside a board, only one of its own shape can be a rival.
    found.possible.retain(|other| shape.map_or(is_unmistakable(other), |shape| other.shape() == shape));
    boards.extend(found.meant.into_iter().chain(found.possible));
    boards.sort_by(|first, second| first.exponents().cmp(second.exponents()));
    boards.dedup();
    Ok(rest + &text)
}

#[derive(Default)]
struct Found {
    /// In rows, or in a field that is named as a board is.
    meant: Vec<Board>,
    /// These could also be an id, a date or a list of moves.
    possible: Vec<Board>,
}

impl Found {
    /// Fails on a damaged board, so that no other is taken in its place.
    fn search(&mut self, value: &Value, is_named: bool) -> Result<(), PositionError> {
        match value {
            Value::Object(fields) => match fields.get("cells").filter(|cells| is_game_state(cells)) {
                Some(cells) => self.meant.push(from_game_state(cells)?),
                None => fields.iter().try_for_each(|(name, field)| self.search(field, names_a_board(name)))?,
            },
            Value::String(text) => self.add(parse(text), is_named || text.contains(['\n', '/', '[']))?,
            Value::Array(items) => {
                let rows = items.iter().map(as_row).collect::<Option<Vec<_>>>().filter(|rows| !rows.is_empty());
                let in_rows = rows.is_some();
                let board = rows.map(|rows| rows.join("\n")).or_else(|| as_row(value)).map(|text| grid::parse(&text));
                match board {
                    Some(board @ (Ok(_) | Err(PositionError::Ambiguous(..)))) => {
                        self.add(board, is_named || in_rows)?
                    }
                    Some(Err(
                        error @ (PositionError::Value(_) | PositionError::Ragged { .. } | PositionError::TwoEmpties(_)),
                    )) if is_named && in_rows => {
                        return Err(error);
                    }
                    _ => items.iter().try_for_each(|item| self.search(item, is_named))?,
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, board: Result<Board, PositionError>, is_meant: bool) -> Result<(), PositionError> {
        match board {
            Ok(board) if is_meant => self.meant.push(board),
            Ok(board) => self.possible.push(board),
            Err(error @ (PositionError::Ambiguous(..) | PositionError::Several(_))) if is_meant => return Err(error),
            Err(_) => {}
        }
        Ok(())
    }
}

/// The words of a list that has no other inside it.
fn as_row(list: &Value) -> Option<String> {
    let word = |item: &Value| match item {
        Value::Array(_) | Value::Object(_) => None,
        _ => Some(item.to_string().replace("\"\"", "_").replace('"', "")),
    };
    Some(list.as_array()?.iter().map(word).collect::<Option<Vec<_>>>()?.join(" "))
}

/// The original game's `gameState` has an object for each tile.
fn is_game_state(cells: &Value) -> bool {
    let mut squares = cells.as_array().into_iter().flatten().filter_map(Value::as_array).flatten();
    squares.any(Value::is_object)
}

#[derive(Deserialize)]
struct Cell {
    value: Value,
}

/// Its cells go column by column.
fn from_game_state(cells: &Value) -> Result<Board, PositionError> {
    let columns = Vec::<Vec<Option<Cell>>>::deserialize(cells).or(Err(PositionError::DamagedSave))?;
    let rows = columns.first().map_or(0, Vec::len);
    if rows < 2 || columns.iter().any(|column| column.len() != rows) {
        return Err(PositionError::DamagedSave);
    }
    let shape = shape_of(&vec![columns.len(); rows])?;
    let value = |square| match &columns[shape.column_of(square)][shape.row_of(square)] {
        Some(cell) => cell.value.to_string().replace('"', ""),
        None => "0".to_owned(),
    };
    let values: Vec<_> = shape.squares().map(value).collect();
    board_of_tiles(shape, &values.iter().map(String::as_str).collect::<Vec<_>>())
}
