//! Every number, time and date that the window writes. Nothing else knows a separator or the order of a date.

use icu_calendar::week::WeekInformation;
use icu_datetime::fieldsets::{E, YM, YMD};
use icu_datetime::options::YearStyle;
use icu_datetime::{FixedCalendarDateTimeFormatter, input};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale_core::Locale;
use jiff::Timestamp;
use jiff::civil::{DateTime, Weekday};
use jiff::tz::TimeZone;

use super::{say, whole_percent};
use crate::ui::language::{Formats, formats};

/// Stands for a figure that there isn't.
pub const NOTHING: &str = "–";

#[derive(Clone, Copy)]
pub enum DateStyle {
    /// 9 Mar 2026, as in Britain
    Day,
    /// 9 Mar 2026, 14:05
    DayAndTime,
    /// March 2026
    Month,
    /// Mon
    Weekday,
}

pub fn number(number: impl TryInto<u64>) -> String {
    localised(&number.try_into().unwrap_or(u64::MAX).into())
}

pub fn decimal(value: f64, places: usize) -> String {
    format!("{value:.places$}").parse().map_or(NOTHING.to_owned(), |value| localised(&value))
}

fn localised(value: &Decimal) -> String {
    let Formats { words, numbers, .. } = formats();
    let written = |locale: Locale| DecimalFormatter::try_new(locale.into(), Default::default()).ok();
    let written = |locale| Some(written(locale)?.format(value).to_string());
    written(numbers).filter(|text| can_be_drawn(text)).or_else(|| written(words)).unwrap_or_else(|| value.to_string())
}

/// Whether it needs no other font than Inter, whatever language is spoken.
fn can_be_drawn(text: &str) -> bool {
    text.chars().all(|character| character < '\u{530}' || ['\u{202F}', '’'].contains(&character))
}

pub fn points(value: f32) -> String {
    number(value.round() as u64)
}

/// Writes a share with one decimal. Only 0 and 1 themselves become 0% and 100%.
pub fn percent(share: f32) -> String {
    match f64::from(share * 100.0) {
        percent if percent > 0.0 && percent < 0.1 => say!("percent-below", number = decimal(0.1, 1)),
        percent if percent > 99.9 && percent < 100.0 => say!("percent-above", number = decimal(99.9, 1)),
        percent if percent > 0.0 && percent < 100.0 => say!("percent", number = decimal(percent, 1)),
        _ => whole_percent(share),
    }
}

pub fn duration(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `None` for a game without times, whose clock stays at zero.
pub fn time_taken(millis: u64) -> Option<String> {
    (millis > 0).then(|| duration(millis))
}

/// In hundredths of a second, rounded down as a running clock's are.
pub fn race_time(millis: u64) -> String {
    let hundredths = decimal((millis % 1000 / 10) as f64 / 100.0, 2);
    duration(millis) + hundredths.trim_start_matches('0')
}

/// How many seconds later `millis` is than `best`, with its sign.
pub fn time_difference(millis: u64, best: u64) -> String {
    format!("{}{}", if millis <= best { '−' } else { '+' }, decimal(millis.abs_diff(best) as f64 / 1000.0, 2))
}

/// A race's clock starts at its first move, so that one takes no time.
pub fn pace(moves: usize, millis: u64) -> String {
    let rate = moves.saturating_sub(1) as f64 * 1000.0 / millis.max(1) as f64;
    say!("moves-a-second", rate = decimal(rate, 1))
}

/// The day with which a calendar's weeks begin in the player's region.
pub fn first_weekday() -> Weekday {
    let first = WeekInformation::try_new(formats().dates.into()).ok().map(|week| week.first_weekday as i8);
    first.and_then(|day| Weekday::from_monday_one_offset(day).ok()).unwrap_or(Weekday::Monday)
}

/// A stored time, in the system's zone.
pub fn date(seconds: i64, style: DateStyle) -> String {
    Timestamp::from_second(seconds)
        .map_or(NOTHING.to_owned(), |time| civil_date(TimeZone::system().to_datetime(time), style))
}

pub fn civil_date(time: impl Into<DateTime>, style: DateStyle) -> String {
    let (time, Formats { words, dates, .. }) = (time.into(), formats());
    let written = |locale: &Locale, day: YMD| {
        let date = input::Date::try_new_gregorian(time.year().into(), time.month() as u8, time.day() as u8).ok()?;
        let both =
            input::DateTime { date, time: input::Time::try_new(time.hour() as u8, time.minute() as u8, 0, 0).ok()? };
        // Each set of fields is a type of its own, so that only its data is linked.
        macro_rules! with_fields {
            ($fields:expr) => {
                FixedCalendarDateTimeFormatter::try_new(locale.into(), $fields).ok()?.format(&both).to_string()
            };
        }
        Some(match style {
            DateStyle::Day => with_fields!(day),
            DateStyle::DayAndTime => with_fields!(day.with_time_hm()),
            // ICU 2.4's long pattern for Brazil has a week-based year, which it can't format.
            DateStyle::Month if locale.id.language.as_str() == "pt" => with_fields!(YM::medium()),
            DateStyle::Month => with_fields!(YM::long()),
            DateStyle::Weekday => with_fields!(E::medium()),
        })
    };
    // The format of another language is used in figures, since it would name the month in that language.
    let is_foreign = dates.id.language != words.id.language && matches!(style, DateStyle::Day | DateStyle::DayAndTime);
    let figures = is_foreign.then(|| written(&dates, YMD::short().with_year_style(YearStyle::Full))).flatten();
    figures
        .filter(|text| can_be_drawn(text))
        .or_else(|| written(&words, YMD::medium()))
        .unwrap_or_else(|| time.date().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::language;

    #[test]
    fn chances_keep_their_doubt() {
        assert_eq!([0.0, 0.0002, 0.7368, 0.9996, 1.0].map(percent), ["0%", "<0.1%", "73.7%", ">99.9%", "100%"]);
    }

    #[test]
    fn a_race_is_timed_in_hundredths() {
        assert_eq!([0, 161_399].map(race_time), ["0:00.00", "2:41.39"]);
        assert_eq!([time_difference(900, 2100), time_difference(2900, 2100)], ["−1.20", "+0.80"]);
        assert_eq!([pace(0, 0), pace(23, 10_000)], ["0.0 moves a second", "2.2 moves a second"]);
    }

    #[test]
    fn numbers_and_dates_follow_the_region() {
        let written_in = |region: &str| {
            language::wish(|wishes| wishes.system = vec![region.to_owned()]);
            language::follow(None);
            let time = jiff::civil::date(2026, 3, 9).at(14, 5, 0, 0);
            [number(1_234_567u32), decimal(0.5, 2), civil_date(time, DateStyle::DayAndTime)]
        };
        assert_eq!(written_in("en-GB"), ["1,234,567", "0.50", "9 Mar 2026, 14:05"]);
        assert_eq!(written_in("en-DE")[..2], ["1.234.567", "0,50"]);
        assert_eq!(written_in("en-IN")[0], "12,34,567");
        assert!(written_in("en-US")[2].starts_with("Mar 9, 2026, 2:05"));
        assert_eq!(first_weekday(), Weekday::Sunday);
    }

    #[test]
    fn the_systems_formats_hold_in_another_language_where_they_can_be_drawn() {
        let written_in = |format: &str| {
            language::wish(|wishes| (wishes.numbers, wishes.dates) = (Some(format.into()), Some(format.into())));
            language::follow(None);
            let time = jiff::civil::date(2026, 3, 9).at(14, 5, 0, 0);
            [decimal(1234.5, 1), civil_date(time, DateStyle::DayAndTime), civil_date(time, DateStyle::Month)]
        };
        assert_eq!(written_in("de_DE"), ["1.234,5", "09.03.2026, 14:05", "March 2026"]);
        assert_eq!(written_in("ar_EG"), ["1,234.5", "9 Mar 2026, 14:05", "March 2026"]);
    }

    #[test]
    fn durations_show_hours_only_when_there_are_some() {
        assert_eq!([0, 61_900, 3_723_000].map(duration), ["0:00", "1:01", "1:02:03"]);
    }
}
