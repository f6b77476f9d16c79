//! `twenty48 calibrate`: a tool for whoever changes a network or the search, and no part of the contract.

use std::io::Write;
use std::path::PathBuf;

use formats::grouped;
use rules::{Game, Shape};
use store::game_file;
use support::atomic;
use training::{Audit, Tenth, calibrate};

use super::causes::no_game;
use super::{Context, Failure, thread_pool, threads_parser};

#[derive(clap::Args)]
pub struct Arguments {
    /// Fit this board's chances to play-outs
    #[arg(long, value_name = "SHAPE", requires = "out", required_unless_present = "check")]
    size: Option<Shape>,

    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Instead, compare the built-in chances with play-outs from positions of these games
    #[arg(long, value_name = "GAME", num_args = 1.., conflicts_with = "size")]
    check: Vec<PathBuf>,

    /// The games are the engine's own, so compare with how they went on, and play nothing
    #[arg(long, requires = "check")]
    as_played: bool,

    /// Play this share of the usual number of play-outs
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    percent: u16,

    #[arg(long, value_name = "N", value_parser = threads_parser())]
    threads: Option<u16>,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let (pool, percent) = (thread_pool(arguments.threads)?, usize::from(arguments.percent));
    if let Some((shape, out)) = arguments.size.zip(arguments.out.as_ref()) {
        let calibration = pool.install(|| calibrate(shape, percent));
        let calibration = calibration.ok_or_else(|| Failure::usage(format!("{shape} has nothing to fit")))?;
        return atomic::write(out, calibration.to_text().as_bytes())
            .map_err(|cause| Failure::on("can't write", out, cause));
    }
    let read = |path: &PathBuf| {
        Ok(game_file::read(path).map_err(|cause| Failure::on("can't open", path, no_game(&cause)))?.game)
    };
    let games = arguments.check.iter().map(read).collect::<Result<Vec<Game>, Failure>>()?;
    let audit = pool
        .install(|| if arguments.as_played { Audit::as_played(&games) } else { Audit::by_play_outs(&games, percent) });

    let out = &mut context.output;
    writeln!(out, "Chance    Cases  Claimed   Made   Points: cases    claimed     scored")?;
    for (index, Tenth { chance, points }) in audit.tenths.iter().enumerate() {
        let [claimed, made] = chance.means().map(|share| 100.0 * share);
        let [promised, scored] = points.means().map(|points| grouped(points as u64));
        let range = format!("{}-{}%", 10 * index, 10 * index + 10);
        writeln!(
            out,
            "{range:<8} {:>6} {claimed:>7.1}% {made:>5.1}% {:>15} {promised:>10} {scored:>10}",
            chance.cases, points.cases
        )?;
    }
    Ok(())
}
