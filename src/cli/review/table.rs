//! The review of many games: a row for each, and then each agent's accuracy and habits.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use coach::review::Review;
use coach::{Habits, Story, foreign_four_share};
use engine::Judge;
use formats::{grouped, shown};
use store::AgentName;

use super::batch::Found;
use crate::cli::columns::{self, Align};
use crate::cli::output;
use crate::words;

const HABITS_SHOWN: usize = 3;

/// A slip that comes less often than this in 100 moves is no habit, and its rate would be printed as 0.0.
const LEAST_RATE: f64 = 0.05;

#[derive(Default)]
pub struct Table {
    rows: Vec<Vec<String>>,
    players: BTreeMap<String, Totals>,
    judges: Vec<Judge>,
    by_other_rules: usize,
}

#[derive(Default)]
struct Totals {
    games: usize,
    moves: usize,
    score: u64,
    accuracy: f64,
    slips: Habits,
}

pub fn judged_for(judge: Judge) -> String {
    match judge {
        Judge::Steady => "judged for a steady player".to_owned(),
        Judge::Peer(peer) => format!("judged for a player who makes {} in half of their games", peer.tile()),
        Judge::Engine => "judged for the engine".to_owned(),
    }
}

impl Table {
    pub fn add(&mut self, found: &Found, review: &Review, story: &Story) {
        let (game, file) = (&found.saved.game, shown(found.file.display()));
        let agent = found.saved.agent.as_ref().map(AgentName::to_string);
        self.rows.push(vec![
            found.number.map_or(file.clone(), |number| format!("{file}, game {number}")),
            agent.clone().unwrap_or_default(),
            grouped(game.score()),
            grouped(game.moves()),
            format!("{:.0}%", review.accuracy()),
            story.takeaway.map(words::rule_name).unwrap_or_default(),
        ]);
        // A log names no agent, but its games are those of one player.
        let player = agent.or(found.number.map(|_| file)).unwrap_or_else(|| "Without a name".to_owned());
        let totals = self.players.entry(player).or_default();
        totals.games += 1;
        totals.moves += game.moves();
        totals.score += game.score();
        totals.accuracy += review.accuracy();
        story.habits.iter().for_each(|(&rule, times)| *totals.slips.entry(rule).or_default() += times);
        self.judges.push(review.judge());
        self.by_other_rules += usize::from(foreign_four_share(game).is_some());
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn print(mut self, out: &mut impl Write) -> io::Result<()> {
        let heads = [
            ("File", Align::Left),
            ("Agent", Align::Left),
            ("Score", Align::Right),
            ("Moves", Align::Right),
            ("Accuracy", Align::Right),
            ("Rule to work on", Align::Left),
        ];
        columns::print(out, &heads, self.rows)?;
        self.judges.dedup();
        match self.judges[..] {
            [judge] => writeln!(out, "\nAll are {}.", judged_for(judge))?,
            _ => {
                writeln!(out, "\nEach game has the judge that suits it. To compare accuracies, name one with --judge.")?
            }
        }
        if self.by_other_rules > 0 {
            let games = grouped(self.by_other_rules);
            writeln!(out, "In {games} of them the share of 4s can't be ours, so the chances are for other rules.")?;
        }
        self.players.iter().try_for_each(|(player, totals)| totals.print(out, player))
    }
}

impl Totals {
    fn print(&self, out: &mut impl Write, player: &str) -> io::Result<()> {
        let (games, count) = (output::games(self.games), self.games as f64);
        let (score, accuracy) = (grouped((self.score as f64 / count).round() as u64), self.accuracy / count);
        writeln!(out, "\n{player}: {games}, with a mean score of {score} and a mean accuracy of {accuracy:.0}%")?;
        let rate = |times: usize| 100.0 * times as f64 / self.moves as f64;
        let habits = self.slips.iter().filter(|&(_, &times)| rate(times) >= LEAST_RATE);
        let mut commonest = Vec::from_iter(habits);
        commonest.sort_by_key(|&(_, times)| Reverse(times));
        commonest.into_iter().take(HABITS_SHOWN).try_for_each(|(&rule, &times)| {
            writeln!(out, "  {}: broken {:.1} times in 100 moves", words::rule_heading(rule), rate(times))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_that_is_all_but_never_made_gets_no_advice() {
        let printed = |times| {
            let (slips, mut text) = ([(coach::Rule::KeepCorner, times)].into(), Vec::new());
            Totals { games: 9, moves: 10_000, slips, ..Totals::default() }.print(&mut text, "mine").unwrap();
            String::from_utf8(text).unwrap()
        };
        assert!(!printed(4).contains("times") && printed(5).contains("0.1 times in 100 moves"), "{}", printed(4));
    }
}
