//! Which key moments become puzzles, when each comes back, and which way round it is then shown.

use std::cmp::Reverse;

use coach::{Moment, Rule, rule_stored_as};
use engine::{Judge, is_network_trusted};
use jiff::{Timestamp, ToSpan};
use rules::{Board, Shape};
use store::{Learning, Puzzle};

use crate::session::clock::Clock;

/// The days until a puzzle comes back after 0, 1, 2 and 3 right answers in a row. After a fourth it is learnt.
const DAYS_AWAY: [i32; 4] = [1, 2, 5, 14];

const ROUND: usize = 5;

/// Beyond this many untried puzzles the oldest go, so that they don't pile up into a chore.
pub const MOST_UNTRIED: usize = 30;

/// A moment that gave up less of the chance has no clear answer.
const LEAST_LOSS: f32 = 0.06;

#[derive(Clone)]
pub struct OwnPuzzle {
    /// The puzzle's key in the file.
    pub name: String,
    /// The board is mirrored or turned another way each time that it is asked.
    pub board: Board,
    pub judge: Judge,
    pub rule: Option<Rule>,
}

impl OwnPuzzle {
    /// Fails if the file has a position that can't be asked.
    fn read(name: &str, puzzle: &Puzzle) -> Option<Self> {
        let board = Puzzle::board_named(name).filter(|board| !board.is_over())?;
        let symmetries = board.shape().symmetries();
        let judge = Judge::named(&puzzle.judge).filter(|judge| judge.knows(board.shape()));
        Some(Self {
            name: name.to_owned(),
            board: board.image(symmetries[puzzle.tally.tries as usize % symmetries.len()]),
            judge: judge.unwrap_or_else(|| Judge::like_player(&board, None)),
            rule: rule_stored_as(&puzzle.reason),
        })
    }
}

/// How the player's puzzles stand now.
pub struct Puzzles {
    /// The puzzles that have come back are first, and then the new ones, starting with the latest game's.
    due: Vec<OwnPuzzle>,
    /// When the next of the others comes back, in seconds since 1970.
    pub next_due: Option<i64>,
    pub learnt: usize,
}

impl Puzzles {
    pub(super) fn of(learning: &Learning, clock: &dyn Clock, may_ask: impl Fn(&Board) -> bool) -> Self {
        let now = clock.wall().as_second();
        let open = learning.puzzles.iter().filter(|(name, puzzle)| !is_learnt(puzzle) || is_suspect(name, puzzle));
        let (mut due, later): (Vec<_>, Vec<_>) = open.partition(|(name, puzzle)| is_due(name, puzzle, now));
        due.sort_by_key(|(_, puzzle)| (is_untried(puzzle), Reverse(puzzle.due)));
        let read = due.iter().filter_map(|(name, puzzle)| OwnPuzzle::read(name, puzzle));
        Self {
            learnt: learning.puzzles.len() - due.len() - later.len(),
            next_due: later.iter().map(|(_, puzzle)| puzzle.due).min(),
            due: read.filter(|puzzle| may_ask(&puzzle.board)).collect(),
        }
    }

    pub fn due(&self) -> usize {
        self.due.len()
    }

    /// The rule that most of the due puzzles are about, and how many are.
    pub fn commonest_rule(&self) -> Option<(Rule, usize)> {
        let count = |rule| (rule, self.due.iter().filter(|puzzle| puzzle.rule == Some(rule)).count());
        Rule::ALL.into_iter().map(count).max_by_key(|&(_, count)| count).filter(|&(_, count)| count > 0)
    }

    pub(super) fn round(self) -> impl Iterator<Item = OwnPuzzle> {
        self.due.into_iter().take(ROUND)
    }
}

pub fn is_any_due(learning: &Learning, clock: &dyn Clock) -> bool {
    let now = clock.wall().as_second();
    learning.puzzles.iter().any(|(name, puzzle)| is_due(name, puzzle, now) && OwnPuzzle::read(name, puzzle).is_some())
}

fn is_due(name: &str, puzzle: &Puzzle, now: i64) -> bool {
    (!is_learnt(puzzle) && (is_untried(puzzle) || puzzle.due <= now)) || is_suspect(name, puzzle)
}

/// Whether the network marked the puzzle where it can't be trusted, and so may have taught the worse slide.
fn is_suspect(name: &str, puzzle: &Puzzle) -> bool {
    !puzzle.is_trusted
        && puzzle.judge == Judge::Engine.name()
        && Puzzle::board_named(name).is_some_and(|board| !is_network_trusted(&board))
}

fn is_learnt(puzzle: &Puzzle) -> bool {
    puzzle.streak as usize >= DAYS_AWAY.len()
}

fn is_untried(puzzle: &Puzzle) -> bool {
    puzzle.tally.tries == 0
}

/// Takes the moments that have a clear answer and a rule to learn. A known position keeps its progress.
pub fn collect_puzzles(learning: &mut Learning, judge: Judge, moments: &[Moment], clock: &dyn Clock) {
    let teaches = |moment: &&Moment| {
        // In an endgame the right move is the lesson, although no rule explains it.
        let is_endgame = judge == Judge::Engine && moment.board().shape() == Shape::Four;
        let (rule, is_costly) = (moment.comparison.rule(), moment.cost() >= LEAST_LOSS * moment.chances[1]);
        // A corner is worth more to a person than a judge can see.
        rule == Some(Rule::KeepCorner) || is_costly && (is_endgame || rule.is_some())
    };
    for moment in moments.iter().filter(teaches) {
        learning.puzzles.entry(Puzzle::name_of(&moment.board())).or_insert_with(|| Puzzle {
            due: clock.wall().as_second(),
            judge: judge.name().to_owned(),
            reason: moment.comparison.rule().map(|rule| rule.key().to_owned()).unwrap_or_default(),
            is_trusted: true,
            ..Puzzle::default()
        });
    }
    let untried = learning.puzzles.iter().filter(|(_, puzzle)| is_untried(puzzle));
    let mut newest_first: Vec<_> = untried.map(|(name, puzzle)| (Reverse(puzzle.due), name.clone())).collect();
    newest_first.sort();
    for (_, name) in newest_first.iter().skip(MOST_UNTRIED) {
        learning.puzzles.remove(name);
    }
}

/// Counts an answer, and sets the day on which the puzzle comes back.
pub fn mark(learning: &mut Learning, name: &str, is_right: bool, clock: &dyn Clock) {
    let Some(puzzle) = learning.puzzles.get_mut(name) else { return };
    puzzle.is_trusted = true;
    puzzle.tally.add(true, is_right);
    puzzle.streak = if is_right { puzzle.streak.saturating_add(1) } else { 0 };
    if let Some(&days) = DAYS_AWAY.get(puzzle.streak as usize) {
        // It is due from the start of that day, so that an evening's puzzle is there the next morning.
        let morning = clock.zone().to_timestamp(clock.today().saturating_add(days.days()).into());
        puzzle.due = morning.unwrap_or(Timestamp::MAX).as_second();
    }
}

#[cfg(test)]
mod testing {
    impl super::Puzzles {
        pub fn first_board(&self) -> Option<rules::Board> {
            self.due.first().map(|puzzle| puzzle.board)
        }
    }
}
