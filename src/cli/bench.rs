//! `twenty48 bench`: times the 4×4 engine on fixed positions, and signs its moves.

use std::io::Write;
use std::time::Instant;

use engine::{Bench, Effort, bench};
use formats::grouped;
use rules::Shape;
use serde_json::json;

use super::{Context, Failure, depth_parser};

#[derive(clap::Args)]
pub struct Arguments {
    /// Search exactly D slides ahead, instead of as far as the danger calls for
    #[arg(long, value_name = "D", value_parser = depth_parser())]
    depth: Option<u8>,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    context.resources(Shape::Four)?;
    let started = Instant::now();
    let Bench { positions, work, signature } = bench(Effort::depth_or_usual(arguments.depth));
    let per_second = |count: u64| (count as f64 / started.elapsed().as_secs_f64()) as u64;
    let [nodes_per_second, evaluations_per_second] = [work.nodes, work.evaluations].map(per_second);
    if context.output.json {
        return Ok(context.output.print_json(&json!({
            "positions": positions,
            "nodes": work.nodes,
            "evaluations": work.evaluations,
            "nodes_per_second": nodes_per_second,
            "evaluations_per_second": evaluations_per_second,
            "signature": format!("{signature:08x}"),
        }))?);
    }
    let out = &mut context.output;
    writeln!(out, "Positions    {}", grouped(positions))?;
    writeln!(out, "Nodes        {}, {} a second", grouped(work.nodes), grouped(nodes_per_second))?;
    writeln!(out, "Evaluations  {}, {} a second", grouped(work.evaluations), grouped(evaluations_per_second))?;
    Ok(writeln!(out, "Signature    {signature:08x}")?)
}
