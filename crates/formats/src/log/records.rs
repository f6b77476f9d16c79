//! The runs of numbers in a log that may hold a board, kept apart by where they were found.

use std::collections::BTreeMap;
use std::ops::Range;

use rules::{MAX_SQUARES, Shape, Tile};

use crate::position;

/// Four boards of the largest size with a value for each square and direction would fit.
pub const MAX_RECORD_NUMBERS: usize = 1024;

/// This limit keeps a file in which every key is different from making a column for each.
const MAX_SOURCES: usize = 256;

const FEWEST_SQUARES: usize = Shape::ALL[0].square_count();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coding {
    Tiles,
    Exponents,
}

/// The exponent that a number would stand for, in each coding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Number([u8; 2]);

impl Number {
    const UNFIT: u8 = u8::MAX;
    /// A number that keeps its place among the others, but can't be a square.
    pub(super) const OTHER: Self = Self([Self::UNFIT; 2]);

    /// Returns `None` for a word that is no number.
    pub(super) fn of(word: &str) -> Option<Self> {
        let Some(value) = word.parse().ok().or_else(|| position::number(word)) else {
            return word.parse::<f64>().ok().map(|_| Self::OTHER);
        };
        let as_tile = Tile::from_value(value).map(Tile::exponent).or((value == 0).then_some(0));
        let as_exponent = u8::try_from(value).ok();
        let fit = |exponent: Option<u8>| exponent.filter(|&exponent| usize::from(exponent) <= MAX_SQUARES + 1);
        Some(Self([as_tile, as_exponent].map(|exponent| fit(exponent).unwrap_or(Self::UNFIT))))
    }

    /// The squares of a word in the short form.
    pub(super) fn short_form(word: &str) -> Option<Vec<Self>> {
        let digits = word.strip_prefix("0x").unwrap_or(word);
        // Most words of a board's length are names.
        (is_board_sized(digits.len()) && digits.contains(|digit: char| digit.is_ascii_digit())).then_some(())?;
        digits.chars().map(|digit| Some(Self([digit.to_digit(36)? as u8; 2]))).collect()
    }

    pub(super) fn exponent(self, coding: Coding) -> Option<u8> {
        Some(self.0[coding as usize]).filter(|&exponent| exponent != Self::UNFIT)
    }
}

pub(super) fn is_board_sized(count: usize) -> bool {
    Shape::ALL.iter().any(|shape| shape.square_count() == count)
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    /// A row of the table that this delimiter makes, with a number for each cell.
    Row(u8),
    /// The cell in this column of such a table, where it holds many numbers.
    Cell(u8, usize),
    Line,
    /// An object or a list, without those inside it.
    Fields,
    /// A grid with this many squares, over several lines.
    Grid(usize),
    /// Every list of this length.
    AnyList(usize),
    /// The lists of this length that have this name.
    List(usize, String),
}

#[derive(Default)]
pub(super) struct Records {
    pub by_source: BTreeMap<Source, Runs>,
    /// The line of each source's first run that had too many numbers.
    overlong: BTreeMap<Source, usize>,
    /// The first such line whose source had a second long run. A single one may be a whole file on one line.
    pub overlong_line: Option<usize>,
}

#[derive(Default)]
pub(super) struct Runs {
    numbers: Vec<Number>,
    /// Each run's line, and its range in `numbers`.
    runs: Vec<(usize, Range<usize>)>,
}

impl Records {
    pub(super) fn add(&mut self, source: Source, line: usize, numbers: &[Number]) {
        let is_one_of_many = matches!(source, Source::Cell(..) | Source::List(..));
        let has_room = !is_one_of_many || self.by_source.len() < MAX_SOURCES || self.by_source.contains_key(&source);
        if numbers.len() > MAX_RECORD_NUMBERS {
            self.overlong_line = self.overlong_line.or(self.overlong.get(&source).copied());
            self.overlong.entry(source).or_insert(line);
        } else if has_room && numbers.len() >= FEWEST_SQUARES {
            let runs = self.by_source.entry(source).or_default();
            runs.runs.push((line, runs.numbers.len()..runs.numbers.len() + numbers.len()));
            runs.numbers.extend_from_slice(numbers);
        }
    }

    /// Adds a list that has a board's length. It may be one short if the board is too large for that to be chance.
    pub(super) fn add_list(&mut self, name: &str, line: usize, numbers: &[Number]) {
        let fits = |&squares: &usize| is_board_sized(squares) && (squares == numbers.len() || squares >= 12);
        if let Some(squares) = [numbers.len(), numbers.len() + 1].into_iter().find(fits) {
            self.add(Source::AnyList(squares), line, numbers);
            if !name.is_empty() {
                self.add(Source::List(squares, name.to_owned()), line, numbers);
            }
        }
    }
}

impl Runs {
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (usize, &[Number])> {
        self.runs.iter().map(|(line, range)| (*line, &self.numbers[range.clone()]))
    }

    /// The median length, and whether any run has another.
    pub(super) fn usual_length(&self) -> (usize, bool) {
        let mut lengths = Vec::from_iter(self.runs.iter().map(|(_, range)| range.len()));
        let usual = *lengths.select_nth_unstable(self.runs.len() / 2).1;
        (usual, lengths.iter().any(|&length| length != usual))
    }
}
