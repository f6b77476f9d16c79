//! `twenty48 solve`: computes the table of perfect play on a small board.

use std::io::Write;

use engine::exact::{self, Solvable, Table};
use formats::grouped;
use rules::Shape;
use serde_json::{Map, json};
use support::Cancel;

use super::output::{self, Progress, rounded};
use super::{Context, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    /// The board: 3x3 or 2x4
    #[arg(long, value_name = "SHAPE", default_value = "3x3")]
    size: Shape,

    /// Solve again even if a sound table exists
    #[arg(long)]
    force: bool,
}

pub fn show_share(progress: &mut Progress, shape: Shape, share: f32) {
    progress.show(|| format!("Solving {shape}: {:.0}%", share * 100.0));
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let shape = arguments.size;
    let solvable = Solvable::of(shape)
        .ok_or_else(|| Failure::usage(format!("{shape} is too large to solve; 2×4 and 3×3 are not")))?;
    let path = context.folders()?.exact_table(shape);
    let existing = Table::open(&path).unwrap_or_else(|cause| {
        output::warn(&format!("rebuilding the {shape} table: {cause}"));
        None
    });
    let summary = match existing.filter(|_| !arguments.force).map(|table| table.summary()) {
        Some(summary) => summary,
        None => {
            let mut progress = Progress::new();
            exact::build(solvable, &path, &Cancel::default(), |share| show_share(&mut progress, shape, share))
                .map_err(|cause| Failure::on("can't build", &path, cause))?
        }
    };
    let chances = solvable.milestones().into_iter().zip(summary.new_game.chances);
    if context.output.json {
        let chances: Map<_, _> = chances.map(|(tile, chance)| (tile.to_string(), json!(rounded(chance, 6)))).collect();
        return Ok(context.output.print_json(&json!({
            "shape": shape.key(),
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
        "{shape} is solved: {} positions and {} afterstates.",
        grouped(summary.positions),
        grouped(summary.afterstates)
    )?;
    writeln!(out, "With best play a new game scores {:.2} on average.", summary.new_game.score)?;
    for (tile, chance) in chances {
        writeln!(out, "The best chance of reaching {tile} is {chance:.6}.")?;
    }
    Ok(writeln!(out, "The table is {}", formats::shown(path.display()))?)
}
