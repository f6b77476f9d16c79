//! One guess at where a log has its board, and how the squares are written.

use std::mem::discriminant;

use rules::{Board, MAX_SQUARES, Shape};

use super::chain::Entry;
use super::records::{Coding, Number, Records, Runs, Source};

/// A record with at most this many unreadable squares is a damaged board. One with more is no board at all.
const MOST_SLIPS: usize = 2;

/// This many records show whether two columns are the boards before and after a move.
const PAIRED_RECORDS: usize = 256;

/// How many other numbers the board comes after or before. If those before it vary in number, those after it may not.
#[derive(Clone, Copy)]
enum Place {
    After(usize),
    Before(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    source: &'a Source,
    runs: &'a Runs,
    usual_length: usize,
    place: Place,
    shape: Shape,
    coding: Coding,
}

impl<'a> Column<'a> {
    /// Lists every guess, in the order that breaks ties: the larger board first, and tiles before exponents.
    pub(super) fn all(records: &'a Records) -> impl Iterator<Item = Self> {
        let mut columns = Vec::new();
        for (source, runs) in &records.by_source {
            let (usual_length, varies) = runs.usual_length();
            let is_whole = matches!(source, Source::Grid(_) | Source::AnyList(_) | Source::List(..));
            for shape in Shape::ALL {
                let spare = usual_length.checked_sub(shape.square_count()).filter(|&spare| spare == 0 || !is_whole);
                let others = || spare.into_iter().flat_map(|spare| 0..=spare);
                for place in others().map(Place::After).chain(others().filter(|_| varies).map(Place::Before)) {
                    let column = |coding| Self { source, runs, usual_length, place, shape, coding };
                    columns.extend([Coding::Tiles, Coding::Exponents].map(column));
                }
            }
        }
        columns.sort_by_key(|column| (MAX_SQUARES - column.shape.square_count(), column.coding as u8));
        columns.into_iter()
    }

    pub(super) fn has_every_list(&self) -> bool {
        matches!(self.source, Source::AnyList(_))
    }

    pub(super) fn is_smaller_than(&self, other: &Self) -> bool {
        self.shape.square_count() < other.shape.square_count()
    }

    /// Reads this column of each record, with the record's line.
    pub(super) fn entries(self) -> impl Iterator<Item = (usize, Entry)> {
        self.runs
            .iter()
            .map(move |(line, numbers)| (line, self.entry(numbers).unwrap_or_else(|| self.without_board(numbers))))
    }

    fn entry(&self, numbers: &[Number]) -> Option<Entry> {
        let count = self.shape.square_count();
        let start = match self.place {
            Place::After(others) => others,
            Place::Before(others) => numbers.len().checked_sub(others + count)?,
        };
        let (mut exponents, mut slips) = ([0; MAX_SQUARES], 0);
        for (exponent, number) in exponents.iter_mut().zip(numbers.get(start..start + count)?) {
            match number.exponent(self.coding) {
                Some(read) => *exponent = read,
                None if slips < MOST_SLIPS => slips += 1,
                None => return None,
            }
        }
        if slips > 0 {
            // A spreadsheet pads a title with empty cells.
            return (numbers.len() == self.usual_length && exponents != [0; MAX_SQUARES]).then_some(Entry::Damaged);
        }
        let board = Board::from_exponents(self.shape, &exponents[..count]).ok()?;
        let numbers_the_columns = board.exponents().windows(2).all(|two| two[1] == two[0] + 1);
        (board.top_exponent() > 0 && !numbers_the_columns).then_some(Entry::Board(board))
    }

    /// A word in the place of a square leaves a record one number short.
    fn without_board(&self, numbers: &[Number]) -> Entry {
        let squares = || numbers.iter().filter_map(|number| number.exponent(self.coding));
        let lacks_one = numbers.len() + 1 == self.usual_length && squares().count() + 1 >= self.shape.square_count();
        if lacks_one && squares().any(|exponent| exponent > 0) { Entry::Damaged } else { Entry::Other }
    }

    /// Whether in most records `after` has the board that follows from this one.
    pub(super) fn leads_to(&self, after: &Self) -> bool {
        let kind = |column: &Self| {
            (discriminant(column.source), discriminant(&column.place), column.runs.iter().len(), column.shape)
        };
        let votes = self.entries().zip(after.entries()).take(PAIRED_RECORDS).map(|entries| match entries {
            ((_, Entry::Board(before)), (_, Entry::Board(after))) if before != after => {
                if rules::Turn::between(&before, &after).is_some() { 1 } else { -1 }
            }
            _ => 0,
        });
        kind(self) == kind(after) && votes.sum::<i32>() > 0
    }
}
