//! Two slides from one board, each with a short line that shows it, and the rule that tells them apart.

use rules::{Board, Direction, Turn};

use crate::claim::Route;
use crate::{Breach, Claim, Fact, Home, Line, Rule};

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

    /// Whether a slide does what the better one is praised for, and breaks no earlier rule.
    pub fn is_as_good(&self, slide: Direction) -> bool {
        let Some((home, breach)) = &self.grounds else { return false };
        let board = self.better.start();
        let fulfils = |claim: &Claim| {
            let routes = Route::all(&board, slide, &Direction::ALL, claim.slides.len());
            routes.iter().any(|route| route.end.tile(claim.square) >= Some(claim.tile))
        };
        home.prefers(&board, breach.better, slide).is_none_or(|broken| {
            broken > breach.rule || broken == breach.rule && breach.claim.as_ref().is_some_and(fulfils)
        })
    }

    pub fn breach(&self) -> Option<&Breach> {
        self.grounds.as_ref().map(|(_, breach)| breach)
    }

    pub fn rule(&self) -> Option<Rule> {
        self.breach().map(|breach| breach.rule)
    }

    /// Whether the worse slide's risk came true when a game played it.
    pub fn is_borne_out_by(&self, turn: &Turn) -> bool {
        self.grounds.as_ref().is_some_and(|(home, breach)| match breach.rule {
            Rule::Survive => turn.after.is_over(),
            Rule::StayFree => home.is_forced_out(&turn.after) && !turn.after.is_over(),
            _ => false,
        })
    }

    /// Gives the worse line the new tile of the game, unless the line is about a risk that didn't come true.
    pub(crate) fn show_as_played(&mut self, turn: Turn) {
        if self.is_borne_out_by(&turn) {
            self.worse = Line::new(&[turn], &[turn.spawn.square()], None);
            if let Some((_, Breach { fact: Fact::Ends { spawn, .. } | Fact::Blocks { spawn, .. }, .. })) =
                &mut self.grounds
            {
                *spawn = turn.spawn;
            }
        } else if !matches!(self.rule(), Some(Rule::Survive | Rule::StayFree)) {
            self.worse = Line::new(&[turn], self.worse.rings(1), None);
        }
    }
}
