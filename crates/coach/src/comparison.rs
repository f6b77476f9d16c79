//! Two slides played on side by side: where their lines part, and which reason that bears out.

use std::cmp::Reverse;

use engine::{Engine, Judge};
use rules::{Board, Direction, Square, Tile, Turn};

use crate::Habit;
use crate::line::{Line, Promise};
use crate::order::Order;
use crate::reasons::{Explanation, Reason, Safe, explanations};
use crate::review::{glance, holds_corner};
use crate::tries::{Tries, Try};
use crate::tuning::{NOTABLE_GAP, NOTABLE_ROOM, PLAIN_STEPS, STEPS, USUALLY};

/// How the next few moves differ. Where `is_usual` is false, it still happens often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// The better line keeps its promise of this tile, and the worse one mostly doesn't.
    Makes(Tile),
    /// The worse line ends the game.
    Ends { is_usual: bool },
    /// The worse line ends with the biggest tile out of the corners.
    LosesCorner { tile: Tile, is_usual: bool },
    /// The better line usually frees a trapped tile.
    Frees { small: Tile, behind: Tile },
    /// The better line ends with about this many more empty squares.
    WinsRoom(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub better: Line,
    pub worse: Line,
    pub explanation: Explanation,
    pub outcome: Option<Consequence>,
    /// Why the better slide is safe, if it looks as if it weren't.
    pub safe: Option<Safe>,
}

impl Comparison {
    /// Explains why `worse` is worse than `better`, without checking that it is. Fails if either is blocked.
    pub fn of(engine: &mut Engine, judge: Judge, board: &Board, worse: Direction, better: Direction) -> Option<Self> {
        Self::about(engine, judge, board, [worse, better], None)
    }

    /// Gives a reason of this kind, if one is true.
    pub fn about(
        engine: &mut Engine,
        judge: Judge,
        board: &Board,
        [worse, better]: [Direction; 2],
        habit: Option<Habit>,
    ) -> Option<Self> {
        let pair = Pair {
            worse: Tries::play(engine, judge, board, worse)?,
            better: Tries::play(engine, judge, board, better)?,
        };
        let promised = pair.better.promise();
        let outcome = pair.outcome(board, promised.map(|(promise, turns)| (promise, turns.len())));
        let values = glance(engine, judge, board).values;
        let loss = 1.0 - values[worse]? / values[better]?;
        let likeliest = borne_out(board, [worse, better], outcome, loss);
        let mut reasons = [likeliest.clone()].into_iter().chain(explanations(board, worse, better));
        let explanation = reasons.find(|explanation| Some(explanation.reason.habit()) == habit).unwrap_or(likeliest);

        // Each line is long enough to show what is said of it.
        let promised =
            promised.filter(|_| matches!(outcome, None | Some(Consequence::Makes(_) | Consequence::Ends { .. })));
        let steps = match outcome {
            None | Some(Consequence::Makes(_)) => promised.map_or(0, |(_, turns)| turns.len()).max(PLAIN_STEPS),
            Some(_) => STEPS,
        };
        let is_harmed = |one: &Try| outcome.is_some_and(|outcome| harms(outcome, one));
        let turns = promised.map_or_else(|| pair.better.ordinary(steps, |one| !is_harmed(one)), |(_, turns)| turns);
        let line = |turns: &[Turn], marked: &[Square], promise| {
            let is_about_corner = matches!(outcome, Some(Consequence::LosesCorner { .. }));
            let slid = Order::of(&turns[0].before.slide(turns[0].direction)?.board);
            let marked = match (outcome, promised) {
                _ if explanation.reason != Reason::Other => marked.to_vec(),
                (Some(Consequence::LosesCorner { .. }), _) => slid.squares_of(slid.board.biggest_tile()?),
                (Some(Consequence::Frees { small, behind }), _) => {
                    let fits = |[(_, tile), (_, cover)]: &[(Square, Tile); 2]| (*tile, *cover) == (small, behind);
                    slid.covered().filter(fits).flatten().map(|(square, _)| square).collect()
                }
                (_, Some((Promise { tile, .. }, _))) => Line::makings(turns, tile),
                _ => Vec::new(),
            };
            Some(Line::new(if is_about_corner { until_corner_is_settled(turns) } else { turns }, &marked, promise))
        };
        Some(Self {
            better: line(turns, &explanation.marked_better, promised.map(|(promise, _)| promise))?,
            worse: line(pair.worse.ordinary(steps, is_harmed), &explanation.marked_played, None)?,
            explanation,
            outcome,
            safe: Safe::of(board, better),
        })
    }
}

fn until_corner_is_settled(turns: &[Turn]) -> &[Turn] {
    let changes = |turn: &Turn| holds_corner(&turn.before) != holds_corner(&turn.after);
    &turns[..turns.iter().rposition(changes).map_or(0, |last| last + 1).max(PLAIN_STEPS).min(turns.len())]
}

/// Whether a try goes as the outcome says that the worse line does.
fn harms(outcome: Consequence, one: &Try) -> bool {
    match outcome {
        Consequence::Makes(tile) => one.steps_to(tile).is_none(),
        Consequence::Ends { .. } => one.end().is_over(),
        Consequence::LosesCorner { .. } => !holds_corner(one.end()),
        Consequence::Frees { small, behind } => {
            Order::of(one.end()).covered().any(|[(_, tile), (_, cover)]| tile == small && cover >= behind)
        }
        Consequence::WinsRoom(_) => false,
    }
}

struct Pair {
    worse: Tries,
    better: Tries,
}

impl Pair {
    /// Finds the weightiest difference between the two sets of tries.
    fn outcome(&self, board: &Board, promised: Option<(Promise, usize)>) -> Option<Consequence> {
        let top = board.biggest_tile()?;
        let harmed = |tries: &Tries, outcome| tries.share(|one| harms(outcome, one));
        let parts =
            |&outcome: &Consequence| harmed(&self.worse, outcome) - harmed(&self.better, outcome) >= NOTABLE_GAP;
        let danger = |outcome: &dyn Fn(bool) -> Consequence| {
            Some(outcome(harmed(&self.worse, outcome(false)) >= USUALLY)).filter(parts)
        };
        let made = promised.filter(|&(promise, steps)| self.worse.share_making(promise.tile, steps) <= 0.5);
        let made = made.map(|(promise, _)| promise.tile);
        let trapped = Order::of(board).buried().into_iter().max_by_key(|[_, (_, behind)]| *behind);
        let freed = trapped.map(|[(_, small), (_, behind)]| Consequence::Frees { small, behind });
        let [less, more] = [&self.worse, &self.better].map(|tries| tries.mean(|one| one.end().empty_count() as f32));
        made.filter(|&tile| tile >= top)
            .map(Consequence::Makes)
            .or_else(|| danger(&|is_usual| Consequence::Ends { is_usual }))
            .or_else(|| danger(&|is_usual| Consequence::LosesCorner { tile: top, is_usual }))
            .or(made.map(Consequence::Makes))
            .or_else(|| freed.filter(|&freed| parts(&freed) && 1.0 - harmed(&self.better, freed) >= USUALLY))
            .or_else(|| (more - less >= NOTABLE_ROOM).then(|| Consequence::WinsRoom((more - less).round() as usize)))
    }
}

/// Of the reasons that are true, the one that leads to the outcome. `loss` is the share that the worse slide gives up.
pub(crate) fn borne_out(
    board: &Board,
    [worse, better]: [Direction; 2],
    outcome: Option<Consequence>,
    loss: f32,
) -> Explanation {
    // A small risk is no reason for a large loss.
    let is_enough = |explanation: &Explanation| match explanation.reason {
        Reason::RiskedLosing(chance) | Reason::ForcedOut { chance, .. } => 2.0 * chance >= loss || loss.is_nan(),
        _ => true,
    };
    let weight = |explanation: &Explanation| match (explanation.reason, outcome) {
        (Reason::RiskedLosing(_) | Reason::LeftCorner(_), _) => u64::MAX,
        (Reason::MissedMerge(tile) | Reason::BrokeChain(tile), Some(Consequence::Makes(made))) if tile <= made => {
            tile.value()
        }
        (Reason::ScatteredCopies(tile), Some(Consequence::Makes(made))) if tile < made => 2 * tile.value() - 1,
        (Reason::StayedOut(_) | Reason::Strayed(_), _) => u64::from(!matches!(outcome, Some(Consequence::Makes(_)))),
        (Reason::ForcedOut { .. } | Reason::OpenedEdge { .. }, Some(Consequence::LosesCorner { .. }))
        | (Reason::BuriedTile { .. }, Some(Consequence::Frees { .. }))
        | (Reason::Crowded { .. }, Some(Consequence::Ends { .. } | Consequence::WinsRoom(_))) => 1,
        _ => 0,
    };
    // A reason that has no habit is too slight to be why a game or its corner is lost.
    let is_dire = matches!(outcome, Some(Consequence::Ends { .. } | Consequence::LosesCorner { .. }));
    let is_slight = |explanation: &Explanation| explanation.reason.habit() == Habit::Other;
    let fitting = explanations(board, worse, better).filter(is_enough).filter(|why| !(is_dire && is_slight(why)));
    // Of reasons with equal weight this takes the first, which is the gravest.
    fitting.min_by_key(|explanation| (is_slight(explanation), Reverse(weight(explanation)))).unwrap_or_default()
}
