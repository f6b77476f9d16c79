//! Whether two agents' scores really differ: Student's interval for the mean of their differences, seed by seed.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use store::AgentName;

use super::Entry;
use crate::cli::games::{mean_and_error, whole};
use crate::cli::output;

pub struct Comparison<'a> {
    pub first: &'a AgentName,
    pub second: &'a AgentName,
    /// The first agent's mean score minus the second's.
    pub difference: f64,
    /// Where the true difference lies, 95 times in 100. One game gives none.
    pub interval: Option<RangeInclusive<f64>>,
    /// The number of seeds that both have played.
    pairs: usize,
    /// How many of those the first and the second forfeited.
    forfeits: [usize; 2],
}

impl<'a> Comparison<'a> {
    /// `None` if they have no seed in common, which only an interruption can cause.
    pub fn of(first: &'a Entry, second: &'a Entry) -> Option<Self> {
        let by_seed: HashMap<_, _> = second.report.outcomes.iter().map(|game| (game.seed, game)).collect();
        let games = first.report.outcomes.iter().filter_map(|game| Some([game, *by_seed.get(&game.seed)?]));
        let pairs = Some(games.clone().count()).filter(|&pairs| pairs > 0)?;
        let forfeits = [0, 1].map(|side| games.clone().filter(|pair| pair[side].forfeit.is_some()).count());
        let (difference, error) = mean_and_error(games.map(|[first, second]| first.score as f64 - second.score as f64));
        let interval = error.map(|error| interval_95(difference, error, pairs));
        Some(Self { first: &first.name, second: &second.name, difference, interval, pairs, forfeits })
    }

    pub fn verdict(&self) -> String {
        let &Self { first, second, pairs, forfeits, .. } = self;
        let sides = || [first, second].into_iter().zip(forfeits).filter(|&(_, forfeits)| forfeits > 0);
        if let Some((name, _)) = sides().find(|&(_, forfeits)| forfeits == pairs) {
            return format!("{first} and {second} can't be compared, since {name} forfeited every game.");
        }
        let caveats = sides().map(|(name, forfeits)| {
            format!(" This rests on forfeits: {name} gave up {forfeits} of the {} early.", output::games(pairs))
        });
        self.by_scores() + &String::from_iter(caveats)
    }

    fn by_scores(&self) -> String {
        let Self { first, second, difference, interval, .. } = self;
        let (ahead, behind, sign) = if *difference < 0.0 { (second, first, -1.0) } else { (first, second, 1.0) };
        let lead = format!("{ahead} scores {} more than {behind}", whole(difference.abs()));
        let Some(interval) = interval else { return format!("{lead}, but one game can't show whether that is luck.") };
        let [low, high] = [sign * interval.start(), sign * interval.end()];
        let [low, high] = [low.min(high), low.max(high)];
        let range =
            format!("95% interval: {}{} to {}", if low <= -0.5 { "-" } else { "" }, whole(low.abs()), whole(high));
        match low > 0.0 {
            true => format!("{lead}, and the difference is real ({range})."),
            false if high == 0.0 => format!("{first} and {second} have the same score in every game."),
            false => format!("{lead}, which may be luck ({range}). More games would tell."),
        }
    }
}

/// The 95% interval around the mean of `count` values, of which there must be two or more.
pub fn interval_95(mean: f64, standard_error: f64, count: usize) -> RangeInclusive<f64> {
    let reach = student_95(count - 1) * standard_error;
    mean - reach..=mean + reach
}

/// From five degrees of freedom on, Fisher's series is right to three decimals.
fn student_95(freedom: usize) -> f64 {
    const FIRST: [f64; 4] = [12.706, 4.303, 3.182, 2.776];
    const SERIES: [f64; 5] = [1.959_964, 2.372_271, 2.822_499, 2.555_850, 1.589_534];
    let by_series = || SERIES.iter().rfold(0.0, |sum, term| sum / freedom as f64 + term);
    FIRST.get(freedom - 1).copied().unwrap_or_else(by_series)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quantiles_are_those_of_the_tables() {
        for (freedom, quantile) in [(4, 2.776), (5, 2.571), (9, 2.262), (30, 2.042), (99, 1.984), (9_999_999, 1.960)] {
            assert!((student_95(freedom) - quantile).abs() < 0.001, "{freedom}");
        }
    }

    #[test]
    fn only_an_interval_without_zero_is_called_real() {
        let [first, second] = &["a", "b"].map(AgentName::new);
        let verdict = |difference, interval| {
            Comparison { first, second, difference, interval, pairs: 9, forfeits: [0; 2] }.verdict()
        };
        let real = "b scores 1,500 more than a, and the difference is real (95% interval: 100 to 2,900).";
        assert_eq!(verdict(-1500.0, Some(-2900.0..=-100.0)), real);
        assert!(verdict(50.0, Some(-10.0..=110.0)).contains("may be luck (95% interval: -10 to 110)"));
        assert!(verdict(0.0, Some(0.0..=0.0)).contains("the same score") && verdict(9.0, None).contains("one game"));
    }
}
