//! Two slides from one board, each with a short line that shows it, and the rule that tells them apart.

use rules::{Board, Direction, Turn};

use crate::{Breach, Home, Line, Rule};

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub worse: Line,
    pub better: Line,
    /// The engine follows no rules, so its comparisons have no grounds but its chances.
    pub grounds: Option<(Home, Breach)>,
}

impl Comparison {
    /// It doesn't check that the second slide is the better. Fails if either is blocked.
    pub fn of(board: &Board, home: Option<Home>, [worse, better]: [Direction; 2]) -> Option<Self> {
        let grounds = home.and_then(|home| Some((home, Breach::of(board, home, worse, better)?)));
        let [better, worse] = match &grounds {
            Some((home, breach)) => breach.lines(board, *home)?,
            None => {
                let line = |slide| Line::of_slides(board, Home::of(board), &[slide], &[]);
                [line(better)?, line(worse)?]
            }
        };
        Some(Self { worse, better, grounds })
    }

    /// Whether a slide does as well as the better one by the rule at stake and by those before it.
    pub fn is_as_good(&self, slide: Direction) -> bool {
        self.grounds.as_ref().is_some_and(|(home, breach)| {
            home.prefers(&self.better.start(), breach.better, slide).is_none_or(|broken| broken > breach.rule)
        })
    }

    pub fn breach(&self) -> Option<&Breach> {
        self.grounds.as_ref().map(|(_, breach)| breach)
    }

    pub fn rule(&self) -> Option<Rule> {
        self.breach().map(|breach| breach.rule)
    }

    /// Makes a game's own moves the worse line.
    pub(crate) fn show_what_followed(&mut self, turns: impl Iterator<Item = Turn>) {
        self.worse = Line::new(&Vec::from_iter(turns), &[], None);
    }
}
