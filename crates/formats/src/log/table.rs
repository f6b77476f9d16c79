//! A log as a table, in which an empty cell is an empty square and a quoted cell may hold a whole board.

use super::lists::is_separator;
use super::records::{Number, Records, Source};

const DELIMITERS: [u8; 4] = *b"|\t;,";
const SNIFFED_BYTES: usize = 1 << 16;

/// This is the length of `1,048,576`.
const LONGEST_GROUPED_TILE: usize = 9;

pub(super) fn scan(text: &str, records: &mut Records) {
    delimiters(text).for_each(|delimiter| scan_with(delimiter, text, records));
}

fn scan_with(delimiter: u8, text: &str, records: &mut Records) {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut record, mut row) = (csv::StringRecord::new(), Vec::new());
    while let Ok(true) = reader.read_record(&mut record) {
        // A record's position is before the blank lines that lead up to it.
        let line = record.position().map_or(0, |start| {
            start.line() as usize + text.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n').count()
        });
        row.clear();
        for (column, cell) in record.iter().map(str::trim).enumerate() {
            row.push(number_in(cell).unwrap_or(Number::OTHER));
            if cell.len() > LONGEST_GROUPED_TILE {
                let words = cell.split(is_separator).filter(|word| !word.is_empty());
                records.add(Source::Cell(delimiter, column), line, &Vec::from_iter(words.filter_map(Number::of)));
            }
            if let Some(squares) = Number::short_form(cell) {
                records.add(Source::Cell(delimiter, column), line, &squares);
            }
        }
        records.add(Source::Row(delimiter), line, &row);
    }
}

/// Finds the commonest delimiter outside quotation marks, and any that is in most lines, since one may part the cells
/// and another the squares within a cell. JSON has none, because it is no table.
fn delimiters(text: &str) -> impl Iterator<Item = u8> {
    let start = &text.as_bytes()[..text.len().min(SNIFFED_BYTES)];
    let unquoted = || start.split(|&byte| byte == b'"').step_by(2).flatten();
    let counts = DELIMITERS.map(|delimiter| (unquoted().filter(|&&byte| byte == delimiter).count(), delimiter));
    let (most, lines) =
        (counts.into_iter().max().map_or(0, |(count, _)| count), unquoted().filter(|&&byte| byte == b'\n').count());
    let enough = if text.trim_start().starts_with(['[', '{']) { usize::MAX } else { most.min(lines).max(1) };
    counts.into_iter().filter(move |&(count, _)| count >= enough).map(|(_, delimiter)| delimiter)
}

/// Reads a cell's number, also as a spreadsheet may show it: `2,0`, `1,024` or `1 024`.
fn number_in(cell: &str) -> Option<Number> {
    let plain = Number::of(cell);
    if plain.is_some_and(|number| number != Number::OTHER) || cell.len() > LONGEST_GROUPED_TILE {
        return plain;
    }
    let (whole, last) = cell.rsplit_once([',', '.', ' ', '\u{A0}', '\u{202F}', '\''])?;
    let digits = |text: &str| String::from_iter(text.chars().filter(|character| character.is_alphanumeric()));
    match last.len() {
        _ if cell.starts_with('-') => None,
        _ if last.bytes().all(|digit| digit == b'0') => Number::of(whole),
        3 => Number::of(&digits(cell)),
        _ => None,
    }
}
