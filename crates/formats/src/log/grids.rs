//! A log as a terminal shows it: one grid after another, with or without frames and captions.

use rules::Shape;

use super::lists::is_separator;
use super::records::{Number, Records, Source};
use crate::position::{LONGEST_SIDE, is_bar, is_ruled_line};

/// This is far more than a row of the largest tiles takes.
const LONGEST_LINE: usize = 256;

pub(super) fn scan(text: &str, records: &mut Records) {
    let mut block: Vec<(usize, Vec<Number>)> = Vec::new();
    let (mut blanks, mut spacing) = (0, 0);
    for (number, line) in (1..).zip(text.lines()) {
        if line.trim().is_empty() || is_ruled_line(line) {
            blanks += usize::from(line.trim().is_empty());
            continue;
        }
        // Blank lines may part the rows. Where there are more than between the first two, they part the grids.
        let (row, gap) = (row_in(line), std::mem::take(&mut blanks));
        if block.len() == 1 {
            spacing = gap;
        }
        if gap > spacing || row.as_ref().map(Vec::len) != block.first().map(|(_, first)| first.len()) {
            add_grids(&std::mem::take(&mut block), records);
        }
        block.extend(row.map(|row| (number, row)));
    }
    add_grids(&block, records);
}

fn row_in(line: &str) -> Option<Vec<Number>> {
    let line = Some(line.trim()).filter(|line| line.len() <= LONGEST_LINE)?;
    let row: Option<Vec<_>> = match line.strip_prefix(is_bar).and_then(|line| line.strip_suffix(is_bar)) {
        Some(framed) if framed.contains(is_bar) => framed.split(is_bar).map(|cell| Number::of(cell.trim())).collect(),
        _ => line.split(is_separator).filter(|word| !word.is_empty()).map(Number::of).collect(),
    };
    row.filter(|row| (3..=LONGEST_SIDE).contains(&row.len()))
}

/// Adds a block of rows as grids of every shape that it can be cut into.
fn add_grids(block: &[(usize, Vec<Number>)], records: &mut Records) {
    let Some((_, first)) = block.first() else { return };
    let fits = |shape: &Shape| shape.columns() == first.len() && block.len().is_multiple_of(shape.rows());
    for shape in Shape::ALL.into_iter().filter(fits) {
        for grid in block.chunks(shape.rows()) {
            let numbers = Vec::from_iter(grid.iter().flat_map(|(_, row)| row).copied());
            records.add(Source::Grid(shape.square_count()), grid[0].0, &numbers);
        }
    }
}
