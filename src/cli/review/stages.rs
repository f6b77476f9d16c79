//! The stages of a 4×4 game that the engine has judged.

use std::io::{self, Write};

use coach::review::{Basis, GameStage, Review, StageFigures, is_by_stage, stages_of};
use formats::grouped;
use rules::Game;
use serde_json::{Value, json};

use crate::cli::output::rounded;

fn all(game: &Game, review: &Review) -> impl Iterator<Item = (GameStage, StageFigures)> {
    let with_figures = |part: GameStage| part.figures(game, review).map(|figures| (part, figures));
    stages_of(game, review.judge()).into_iter().filter_map(with_figures)
}

pub fn as_json(game: &Game, review: &Review) -> Value {
    let stage = |(part, figures): (GameStage, StageFigures)| {
        json!({
            "first_move": part.moves.start + 1,
            "moves": part.moves.len(),
            "large_tiles": part.stage.large_tiles(),
            "solved": figures.basis == Basis::Solved,
            "matched": rounded(figures.matched as f64 / part.moves.len() as f64, 6),
            "cost": rounded(figures.cost, 6),
            "luck": rounded(figures.luck, 6),
        })
    };
    if is_by_stage(game, review.judge()) { all(game, review).map(stage).collect() } else { Value::Null }
}

/// Prints nothing for a game that met no hard stage.
pub fn print(out: &mut impl Write, game: &Game, review: &Review) -> io::Result<()> {
    let (easy, hard): (Vec<_>, Vec<_>) = all(game, review).partition(|(part, _)| part.is_easy());
    if hard.is_empty() {
        return Ok(());
    }
    writeln!(out, "\nCost and luck are in points of the chance of the next tile.")?;
    writeln!(out, "{:<30}{:>8}{:>8}{:>7}{:>8}{:>8}", "Stage", "From", "Moves", "Best", "Cost", "Luck")?;
    let mut line = |name: String, from: String, stages: &[(GameStage, StageFigures)]| {
        let sum =
            |figure: fn(&StageFigures) -> f32| 100.0 * stages.iter().map(|(_, figures)| figure(figures)).sum::<f32>();
        let moves: usize = stages.iter().map(|(part, _)| part.moves.len()).sum();
        let (best, cost, luck) =
            (sum(|one| one.matched as f32) / moves as f32, sum(|one| one.cost), sum(|one| one.luck));
        let basis = if stages[0].1.basis == Basis::Solved { "  solved" } else { "" };
        writeln!(out, "{name:<30}{from:>8}{:>8}{best:>6.0}%{cost:>8.2}{luck:>+8.2}{basis}", grouped(moves))
    };
    if !easy.is_empty() {
        line(format!("Easy stages: {}", easy.len()), String::new(), &easy)?;
    }
    hard.chunks(1).try_for_each(|stage| {
        let tiles: Vec<_> = stage[0].0.stage.tiles().map(|tile| format!("{}K", tile.value() >> 10)).collect();
        line(tiles.join(" "), grouped(stage[0].0.moves.start + 1), stage)
    })
}
