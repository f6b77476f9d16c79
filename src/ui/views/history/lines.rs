//! Sets the chosen games in lines of cards under headings, so that only the lines in sight need be drawn.

use std::ops::Range;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::card;
use crate::ui::tokens::{height, space};
use crate::ui::words::{self, DateStyle, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Today,
    Yesterday,
    /// The rest of the month that begins on this day.
    Month(Date),
}

impl Period {
    pub fn of(seconds: i64, zone: &TimeZone, today: Date) -> Option<Self> {
        Some(match zone.to_datetime(Timestamp::from_second(seconds).ok()?).date() {
            day if day == today => Self::Today,
            day if Some(day) == today.yesterday().ok() => Self::Yesterday,
            day => Self::Month(day.first_of_month()),
        })
    }

    pub fn name(self) -> String {
        match self {
            Self::Today => say!("path-today"),
            Self::Yesterday => say!("path-yesterday"),
            Self::Month(day) => words::civil_date(day, DateStyle::Month),
        }
    }
}

pub struct Line {
    pub top: f32,
    /// Which of the chosen games it has.
    pub games: Range<usize>,
    /// The periods that begin in it, each with the column of its first game.
    pub headings: Vec<(usize, Period)>,
}

impl Line {
    pub fn bottom(&self) -> f32 {
        self.top + card::HEIGHT + if self.headings.is_empty() { 0.0 } else { height::COMPACT }
    }
}

/// Takes each chosen game's period. A period may begin in the middle of a line, so that a game a day fills the window.
pub fn set(periods: &[Option<Period>], per_line: usize) -> Vec<Line> {
    let mut lines = Vec::<Line>::new();
    for first in (0..periods.len()).step_by(per_line) {
        let games = first..periods.len().min(first + per_line);
        let is_new = |&index: &usize| index == 0 || periods[index - 1] != periods[index];
        let headings =
            games.clone().filter(is_new).filter_map(|index| Some((index - first, periods[index]?))).collect();
        lines.push(Line { top: lines.last().map_or(0.0, |line| line.bottom() + space::GAP), games, headings });
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_stands_over_the_first_game_of_its_period() {
        let (today, yesterday) = (Period::Today, Period::Yesterday);
        let lines = set(&[today, today, today, yesterday, yesterday].map(Some), 2);
        let found = Vec::from_iter(lines.iter().map(|line| (line.games.clone(), line.headings.clone())));
        assert_eq!(found, [(0..2, vec![(0, today)]), (2..4, vec![(1, yesterday)]), (4..5, vec![])]);
        assert!(lines.windows(2).all(|pair| pair[0].bottom() < pair[1].top));
    }
}
