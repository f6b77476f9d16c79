//! `twenty48 analyse`: a value for every legal move of each position.

use std::io::{self, Write};
use std::sync::mpsc;
use std::time::Duration;

use coach::{Claim, Hint, Home};
use engine::solver::Status;
use engine::{AgentKind, Appraisal, Effort, Engine, Judge, Limits, Measure, Resources, Source};
use formats::{grouped, position};
use rules::{Board, Direction, PerDirection, PerShape, Square};
use serde_json::{Map, json};
use store::random_seed;
use support::Cancel;

use super::agents::{EffortName, agent_parser, known_judge};
use super::output::{Progress, rounded, warn};
use super::positions::{self, Given};
use super::{Context, Failure, depth_parser, lines};
use crate::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// Positions such as 000000000000001b, screenshots, or files that hold positions; without any, those on standard input
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,

    /// Whose opinion to give
    #[arg(long, value_name = "NAME", default_value = "engine", value_parser = agent_parser())]
    agent: AgentKind,

    /// How hard the engine thinks
    #[arg(long, value_enum, default_value = "usual")]
    effort: EffortName,

    /// Search exactly D moves ahead, and solve nothing; the engine counts slides, and expectimax counts new tiles
    #[arg(long, value_name = "D", value_parser = depth_parser())]
    depth: Option<u8>,

    /// Leave out the hint of steady and the peers
    #[arg(long)]
    no_hint: bool,
}

/// After this long without an answer, the user is told why.
const PATIENCE: Duration = Duration::from_secs(3);

struct Opinion {
    best: Option<Direction>,
    values: PerDirection<Option<f64>>,
    /// It is `None` for the agents that know no chances.
    appraisal: Option<Appraisal>,
    hint: Option<Hint>,
    /// Whether a table knows the position. The appraisal can't tell that of a finished game, which has no moves.
    is_exact: bool,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let mut engines = PerShape::<Option<Engine>>::default();
    let mut agent = arguments.agent.create(arguments.depth, &Resources::default(), &Cancel::default());
    agent.reseed(random_seed());
    let mut analyse = |Given { board, unsure }| {
        let judge = arguments.agent.judge().map(|judge| known_judge(judge, board.shape())).transpose()?;
        let opinion = if let Some(judge) = judge {
            let engine = match &mut engines[board.shape()] {
                Some(engine) => engine,
                none => {
                    let resources = arguments.effort.for_answers(context.resources_for(judge, board.shape())?);
                    none.insert(Engine::new(resources, Cancel::default()))
                }
            };
            let limits = Limits { judge, effort: Effort::depth_or_usual(arguments.depth) };
            let appraisal = patiently(arguments.depth, || engine.appraise(&board, limits));
            let appraisal = if arguments.depth.is_none() { solved(engine, &board, appraisal) } else { appraisal };
            let values = PerDirection(appraisal.values.0.map(|value| value.map(f64::from)));
            let hint = (judge != Judge::Engine).then(|| Hint::of(&board, Home::of(&board), &appraisal)).flatten();
            Opinion {
                best: hint.as_ref().map(|hint| hint.direction).or(appraisal.best()),
                values,
                appraisal: Some(appraisal),
                hint: hint.filter(|_| !arguments.no_hint),
                is_exact: appraisal.is_exact() || board.is_over() && engine.look_up(&board).is_some(),
            }
        } else {
            patiently(arguments.depth, || Opinion {
                best: agent.choose(&board),
                values: agent.values(&board),
                appraisal: None,
                hint: None,
                is_exact: false,
            })
        };
        Ok(if context.output.json {
            let mut answer = as_json(&board, &opinion);
            if let Some(unsure) = unsure {
                answer["unsure"] = unsure.into_iter().map(Square::index).collect();
            }
            context.output.print_json(&answer)
        } else {
            print(&mut context.output, &board, &opinion)
        }?)
    };
    positions::read(&arguments.positions).try_for_each(|board| analyse(board?))
}

/// Each position has a solve of its own, so that no answer depends on the positions before it.
fn solved(engine: &Engine, board: &Board, searched: Appraisal) -> Appraisal {
    if searched.solve.is_none() {
        return searched;
    }
    let mut progress = Progress::new();
    let solved = engine.solve(board, |appraisal| {
        progress.show(|| format!("Solving: {} boards", grouped(appraisal.solve.unwrap_or_default().boards)));
    });
    engine.forget_solve();
    solved.unwrap_or(searched)
}

/// Only a depth that the user chose can make a search take long.
fn patiently<T>(depth: Option<u8>, search: impl FnOnce() -> T) -> T {
    let Some(depth) = depth.filter(|&depth| depth > 3) else { return search() };
    let (searching, finished) = mpsc::channel::<()>();
    std::thread::spawn(move || {
        if finished.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout) {
            warn(&format!(
                "still searching at depth {depth}; each step of --depth takes many times as long as the last"
            ));
        }
    });
    let result = search();
    drop(searching);
    result
}

fn as_json(board: &Board, opinion: &Opinion) -> serde_json::Value {
    let is_chance = opinion.appraisal.is_some_and(|appraisal| appraisal.measure == Measure::Chance);
    let describe = |direction: Direction| {
        let (slide, appraisal) = (board.slide(direction)?, opinion.appraisal.as_ref());
        Some(json!({
            "after": position::write(&slide.board),
            "points": slide.points,
            "value": opinion.values[direction].map(|value| rounded(value, if is_chance { 6 } else { 3 })),
            "milestone": appraisal.and_then(|appraisal| appraisal.milestone),
            "chance": appraisal.and_then(|appraisal| appraisal.chances[direction]).map(|chance| rounded(chance, 6)),
            "proven": appraisal.and_then(|appraisal| appraisal.proven(direction)).map(|bound| rounded(bound, 6)),
        }))
    };
    let moves: Map<_, _> =
        Direction::ALL.into_iter().map(|direction| (direction.to_string(), json!(describe(direction)))).collect();
    let hint = opinion.hint.as_ref().map(|hint| {
        json!({
            "text": words::hint(hint),
            "home": hint.plan.home.corner().index(),
            "rule": hint.why.key(),
            "claim": hint.claim.as_ref().map(lines::claim_as_json),
            "line": lines::as_json(&hint.line),
            "promise": lines::promise_as_json(&hint.line),
        })
    });
    let solve = opinion.appraisal.and_then(|appraisal| appraisal.solve).filter(|solve| solve.boards > 0);
    let is_rough = opinion.appraisal.is_some_and(|appraisal| appraisal.is_rough);
    json!({ "position": position::write(board), "best": opinion.best, "exact": opinion.is_exact, "moves": moves, "hint": hint, "settled": solve.map(|solve| solve.is_settled), "rough": is_rough })
}

fn meaning(appraisal: &Appraisal) -> String {
    if let Judge::Peer(peer) = appraisal.judge {
        return match appraisal.chances.best() {
            Some(_) => format!("chances for {}, an estimate", peer.name()),
            None => format!("{} has made its tile, so these are the chances that it takes each slide", peer.name()),
        };
    }
    let measure = match appraisal.measure {
        Measure::Points => "expected further points",
        Measure::Chance => "chances for a steady player",
        Measure::CarelessPoints => "further points of a careless player, marked down for disorder",
    };
    let basis = match appraisal.source() {
        Some(Source::Table) | None => format!("exact {measure}"),
        Some(Source::Search { depth }) => format!("{measure}, an estimate at depth {depth}"),
        Some(Source::Solver(_)) => {
            let Status { boards, is_settled, .. } = appraisal.solve.unwrap_or_default();
            format!(
                "{measure}, solved over {} boards, {}",
                grouped(boards),
                if is_settled { "settled" } else { "not yet settled" }
            )
        }
    };
    if appraisal.is_rough { format!("{basis}; rough, since this board needs a solve") } else { basis }
}

fn print(out: &mut impl Write, board: &Board, opinion: &Opinion) -> io::Result<()> {
    let text = position::write(board);
    let Some(best) = opinion.best else { return writeln!(out, "{text}: no move is left") };
    let meaning = opinion.appraisal.as_ref().map_or("the agent's own values".to_owned(), meaning);
    writeln!(out, "{text}: {best} is best ({meaning})")?;
    if let Some(hint) = &opinion.hint {
        writeln!(out, "  {}\n  {}", words::hint(hint), lines::as_text(&hint.line))?;
        if let Some(Claim { square, .. }) = hint.claim {
            let (row, column) = board.shape().place_of(square);
            writeln!(out, "  The marked square is in row {row}, column {column}")?;
        }
    }
    for direction in Direction::ALL {
        let value = opinion.values[direction].map_or("blocked".to_owned(), |value| {
            if value == 0.0 || (1.0..1e18).contains(&value) {
                grouped(value.round() as u64)
            } else {
                format!("{value:.2}")
            }
        });
        let is_chance = opinion.values[direction].is_some()
            && opinion.appraisal.is_some_and(|appraisal| appraisal.chances == appraisal.values);
        if is_chance { write!(out, "  {direction:<5}") } else { write!(out, "  {direction:<5} {value:>12}") }?;
        if let Some((tile, chance)) =
            opinion.appraisal.and_then(|appraisal| appraisal.milestone.zip(appraisal.chances[direction]))
        {
            write!(out, "  {:6.2}% to reach {tile}", chance * 100.0)?;
        }
        if let Some(bound) = opinion.appraisal.and_then(|appraisal| appraisal.proven(direction)) {
            write!(out, ", {:.2}% proven", bound * 100.0)?;
        }
        writeln!(out)?;
    }
    Ok(())
}
