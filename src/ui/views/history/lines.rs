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

#[derive(Debug, PartialEq)]
pub struct Line {
    pub top: f32,
    pub heading: Option<Period>,
    /// Which of the chosen games it has.
    pub games: Range<usize>,
}

impl Line {
    pub fn bottom(&self) -> f32 {
        self.top + self.heading.map_or(0.0, |_| height::COMPACT) + card::HEIGHT
    }
}

/// Takes each chosen game's period, and begins a new line wherever that changes.
pub fn set(periods: impl Iterator<Item = Option<Period>>, per_line: usize) -> Vec<Line> {
    let (mut lines, mut present) = (Vec::<Line>::new(), None);
    for (index, period) in periods.enumerate() {
        let is_new = std::mem::replace(&mut present, period) != period;
        match lines.last_mut() {
            Some(line) if !is_new && line.games.len() < per_line => line.games.end += 1,
            last => {
                let top = last.map_or(0.0, |line| line.bottom() + space::GAP);
                lines.push(Line { top, heading: period.filter(|_| is_new), games: index..index + 1 });
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_ends_when_it_is_full_or_its_period_ends() {
        let (today, yesterday) = (Some(Period::Today), Some(Period::Yesterday));
        let lines = set([today, today, today, yesterday].into_iter(), 2);
        let found = Vec::from_iter(lines.iter().map(|line| (line.heading, line.games.clone())));
        assert_eq!(found, [(today, 0..2), (None, 2..3), (yesterday, 3..4)]);
        assert!(lines.windows(2).all(|pair| pair[0].bottom() < pair[1].top));
    }
}
