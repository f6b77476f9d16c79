//! `twenty48 solve`: computes the table of perfect play on 3×3.

use std::io::Write;

use serde_json::{Map, json};

use super::output::{self, Progress, rounded};
use super::{Context, Failure};
use crate::ai::exact::{self, MILESTONES, Table};
use crate::cancel::Cancel;
use crate::formats::grouped;

#[derive(clap::Args)]
pub struct Arguments {
    /// Solve again even if a sound table exists
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let path = context.folders()?.exact_table();
    let existing = Table::open(&path).unwrap_or_else(|cause| {
        output::warn(&format!("rebuilding the 3×3 table: {cause}"));
        None
    });
    let summary = match existing.filter(|_| !arguments.force).map(|table| table.summary()) {
        Some(summary) => summary,
        None => {
            let mut progress = Progress::new();
            exact::build(&path, &Cancel::default(), |share| {
                progress.show(|| format!("Solving 3×3: {:.0}%", share * 100.0))
            })
            .map_err(|cause| Failure::on("can't build", &path, cause))?
        }
    };
    let chances = MILESTONES.into_iter().zip(summary.new_game.chances);
    if context.output.json {
        let chances: Map<_, _> = chances.map(|(tile, chance)| (tile.to_string(), json!(rounded(chance, 6)))).collect();
        return Ok(context.output.print_json(&json!({
            "positions": summary.positions,
            "afterstates": summary.afterstates,
            "expected_score": rounded(summary.new_game.score, 2),
            "chances": chances,
            "table": path.to_string_lossy(),
        }))?);
    }
    let out = &mut context.output;
    writeln!(
        out,
        "3×3 is solved: {} positions and {} afterstates.",
        grouped(summary.positions),
        grouped(summary.afterstates)
    )?;
    writeln!(out, "With best play a new game scores {:.2} on average.", summary.new_game.score)?;
    for (tile, chance) in chances {
        writeln!(out, "The best chance of reaching {tile} is {chance:.6}.")?;
    }
    Ok(writeln!(out, "The table is {}", path.display())?)
}
