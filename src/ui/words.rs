//! Numbers, times and values, as the window writes them.

use crate::ai::{Appraisal, Basis};
use crate::formats::grouped;
use crate::review::{Grade, Judgement};
use crate::rules::{Direction, PerDirection, Shape, Tile};

pub const ARROWS: PerDirection<&str> = PerDirection(["↑", "→", "↓", "←"]);

/// Tiles of more than six digits are shortened in binary steps: 2^20 is `1M` and 2^37 is `128G`.
pub fn tile_label(tile: Tile) -> String {
    match tile.exponent() {
        0..20 => tile.to_string(),
        exponent => format!("{}{}", 1 << (exponent % 10), ["M", "G", "T", "P", "E"][usize::from(exponent / 10 - 2)]),
    }
}

pub fn tile_or_dash(tile: Option<Tile>) -> String {
    tile.map_or("–".to_owned(), tile_label)
}

pub fn points(value: f32) -> String {
    grouped(value.round() as u64)
}

/// Never rounds a doubt to a certainty, or a hope to none.
pub fn percent(share: f32) -> String {
    match share * 100.0 {
        percent if percent > 0.0 && percent < 0.1 => "<0.1%".to_owned(),
        percent if percent > 99.9 && percent < 100.0 => ">99.9%".to_owned(),
        percent if percent > 0.0 && percent < 100.0 => format!("{percent:.1}%"),
        percent => format!("{percent:.0}%"),
    }
}

pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{} {}", grouped(number), if number == 1 { one } else { many })
}

pub fn duration(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn date(seconds: i64, format: &str) -> String {
    jiff::Timestamp::from_second(seconds).map_or("–".to_owned(), |time| {
        time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(format).to_string()
    })
}

/// What the engine's values mean on this size.
pub fn measure(size: Shape) -> &'static str {
    if size <= Shape::Four { "Points to come" } else { "Points if careless" }
}

/// The same at more length, for under the bars.
pub fn meaning(size: Shape) -> &'static str {
    if size <= Shape::Four {
        "The points that the engine expects to score after each move, and how they compare with the best."
    } else {
        "The points that random slides would still score after each move. More means a safer board."
    }
}

pub fn basis(appraisal: &Appraisal) -> String {
    match appraisal.basis {
        Basis::Estimate { depth } => format!("Estimate, depth {depth}"),
        Basis::Exact { milestone: Some(tile), .. } => format!("Exact; % for {tile}"),
        Basis::Exact { .. } => "Exact".to_owned(),
    }
}

/// A move's value, with its chance of the next milestone if that is known.
pub fn move_value(appraisal: &Appraisal, direction: Direction) -> Option<String> {
    let value = points(appraisal.values[direction]?);
    Some(match appraisal.basis {
        Basis::Exact { chances, .. } => {
            chances[direction].map_or(value.clone(), |chance| format!("{value} · {}", percent(chance)))
        }
        Basis::Estimate { .. } => value,
    })
}

/// What the review says of a move, after its number.
pub fn verdict(judgement: &Judgement, size: Shape) -> String {
    let (played, best) = (judgement.played, judgement.best());
    match Grade::of(judgement.loss_of(played, size), size) {
        Some(grade) => format!("{grade}. You slid {played}; {best} was best."),
        None if judgement.values.present().count() == 1 => format!("{played} was forced."),
        None if played == best => format!("you slid {played}, the best move."),
        None if judgement.is_hopeless(size) => format!("you slid {played}; {best} was best, but the end was near."),
        None => format!("you slid {played}; {best} was a little better."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_tiles_are_shortened() {
        assert_eq!(
            [17, 19, 20, 29, 37, 47].map(|exponent| tile_label(Tile::from_exponent(exponent))),
            ["131072", "524288", "1M", "512M", "128G", "128T"]
        );
    }

    #[test]
    fn a_large_loss_in_a_lost_game_is_not_called_little() {
        let said = |played, best| {
            let values = PerDirection([Some(played), Some(best), None, None]);
            verdict(&Judgement { played: Direction::Up, values, exact: false }, Shape::Four)
        };
        assert_eq!(said(10.0, 900.0), "you slid up; right was best, but the end was near.");
        assert_eq!(said(8990.0, 9000.0), "you slid up; right was a little better.");
        assert_eq!(said(100.0, 9000.0), "blunder. You slid up; right was best.");
    }

    #[test]
    fn chances_keep_their_doubt() {
        assert_eq!([0.0, 0.0002, 0.7368, 0.9996, 1.0].map(percent), ["0%", "<0.1%", "73.7%", ">99.9%", "100%"]);
    }

    #[test]
    fn durations_show_hours_only_when_there_are_some() {
        assert_eq!([0, 61_900, 3_723_000].map(duration), ["0:00", "1:01", "1:02:03"]);
    }
}
