//! Every number, time and date that the window writes. Nothing else knows a separator or the order of a date.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::say;
use crate::formats::grouped;

/// Stands for a figure that there isn't.
pub const NOTHING: &str = "–";

#[derive(Clone, Copy)]
pub enum DateStyle {
    /// 9 Mar 2026
    Day,
    /// 9 Mar 2026, 14:05
    DayAndTime,
}

pub fn number(number: impl TryInto<u64>) -> String {
    grouped(number)
}

pub fn decimal(value: f64, places: usize) -> String {
    format!("{value:.places$}")
}

pub fn points(value: f32) -> String {
    number(value.round() as u64)
}

/// Never rounds a doubt to a certainty, or a hope to none.
pub fn percent(share: f32) -> String {
    match f64::from(share * 100.0) {
        percent if percent > 0.0 && percent < 0.1 => say!("percent-below", number = decimal(0.1, 1)),
        percent if percent > 99.9 && percent < 100.0 => say!("percent-above", number = decimal(99.9, 1)),
        percent if percent > 0.0 && percent < 100.0 => say!("percent", number = decimal(percent, 1)),
        _ => whole_percent(share),
    }
}

pub fn whole_percent(share: f32) -> String {
    say!("percent", number = decimal(f64::from(share) * 100.0, 0))
}

pub fn duration(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A stored time, in the system's zone.
pub fn date(seconds: i64, style: DateStyle) -> String {
    Timestamp::from_second(seconds)
        .map_or(NOTHING.to_owned(), |time| civil_date(TimeZone::system().to_datetime(time), style))
}

pub fn civil_date(time: impl Into<DateTime>, style: DateStyle) -> String {
    let pattern = match style {
        DateStyle::Day => "%-d %b %Y",
        DateStyle::DayAndTime => "%-d %b %Y, %H:%M",
    };
    time.into().strftime(pattern).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_keep_their_doubt() {
        assert_eq!([0.0, 0.0002, 0.7368, 0.9996, 1.0].map(percent), ["0%", "<0.1%", "73.7%", ">99.9%", "100%"]);
    }

    #[test]
    fn durations_show_hours_only_when_there_are_some() {
        assert_eq!([0, 61_900, 3_723_000].map(duration), ["0:00", "1:01", "1:02:03"]);
    }
}
