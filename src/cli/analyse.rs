//! `twenty48 analyse`: a value for every legal move of each position.

use std::io::{self, Write};

use serde_json::{Map, json};

use super::output::rounded;
use super::{Context, Failure, depth_parser, positions};
use crate::ai::{AgentKind, Basis, Engine, Knowledge};
use crate::cancel::Cancel;
use crate::formats::{grouped, position};
use crate::rules::{Board, Direction, PerDirection, PerShape, Shape, Tile};
use crate::store::random_seed;

#[derive(clap::Args)]
pub struct Arguments {
    /// Positions such as 000000000000001b, or files that hold some; without any, those on standard input
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,

    /// Whose opinion to give
    #[arg(long, value_name = "NAME", default_value = "engine")]
    agent: AgentKind,

    /// How far to look: slides for the engine, spawns for expectimax
    #[arg(long, value_name = "D", value_parser = depth_parser())]
    depth: Option<u8>,
}

struct Opinion {
    best: Option<Direction>,
    values: PerDirection<Option<f64>>,
    /// `None` for the agents that aren't the engine.
    basis: Option<Basis>,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let mut engines = PerShape::<Option<Engine>>::default();
    let mut agent = arguments.agent.create(arguments.depth, &Knowledge::default(), &Cancel::default());
    agent.reseed(random_seed());
    let mut analyse = |board: Board| {
        let size = board.shape();
        let opinion = if arguments.agent == AgentKind::Engine {
            let engine = engines[size].get_or_insert_with(|| Engine::new(context.knowledge(size), Cancel::default()));
            let appraisal = engine.appraise(&board, arguments.depth.unwrap_or(Engine::default_depth(&board)));
            let values = PerDirection(appraisal.values.0.map(|value| value.map(f64::from)));
            Opinion { best: values.best().map(|(best, _)| best), values, basis: Some(appraisal.basis) }
        } else {
            Opinion { best: agent.choose(&board), values: agent.values(&board), basis: None }
        };
        Ok(if context.output.json {
            context.output.print_json(&as_json(&board, &opinion))
        } else {
            print(&mut context.output, &board, &opinion)
        }?)
    };
    positions::read(&arguments.positions).try_for_each(|board| analyse(board?))
}

fn as_json(board: &Board, opinion: &Opinion) -> serde_json::Value {
    let describe = |direction: Direction| {
        let slide = board.slide(direction)?;
        let value = opinion.values[direction].map(|value| rounded(value, 3));
        let mut fields = json!({ "after": position::write(&slide.board), "points": slide.points, "value": value });
        if let Some(Basis::Exact { milestone, chances }) = opinion.basis {
            fields["milestone"] = json!(milestone.map(Tile::value));
            fields["chance"] = json!(chances[direction].map(|chance| rounded(chance, 6)));
        }
        Some(fields)
    };
    let moves: Map<_, _> =
        Direction::ALL.into_iter().map(|direction| (direction.to_string(), json!(describe(direction)))).collect();
    let exact = matches!(opinion.basis, Some(Basis::Exact { .. }));
    json!({ "position": position::write(board), "best": opinion.best, "exact": exact, "moves": moves })
}

fn print(out: &mut impl Write, board: &Board, opinion: &Opinion) -> io::Result<()> {
    let text = position::write(board);
    let Some(best) = opinion.best else { return writeln!(out, "{text}: no move is left") };
    let meaning = match opinion.basis {
        None => "the agent's own values".to_owned(),
        Some(Basis::Exact { .. }) => "exact expected further points".to_owned(),
        Some(Basis::Estimate { depth }) if board.shape() <= Shape::Four => {
            format!("expected further points, an estimate at depth {depth}")
        }
        Some(Basis::Estimate { depth }) => format!("further points of a careless player, an estimate at depth {depth}"),
    };
    writeln!(out, "{text}: {best} is best ({meaning})")?;
    for direction in Direction::ALL {
        let value = opinion.values[direction].map_or("blocked".to_owned(), |value| {
            if value == 0.0 || (1.0..1e18).contains(&value) {
                grouped(value.round() as u64)
            } else {
                format!("{value:.2}")
            }
        });
        write!(out, "  {direction:<5} {value:>12}")?;
        if let Some(Basis::Exact { milestone: Some(tile), chances }) = opinion.basis
            && let Some(chance) = chances[direction]
        {
            write!(out, "  {:6.2}% to reach {tile}", chance * 100.0)?;
        }
        writeln!(out)?;
    }
    Ok(())
}
