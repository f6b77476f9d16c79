//! `twenty48 match`: agents play the same seeds, and we say whether their scores really differ.

mod built_in;
mod comparison;
mod names;
mod plot;
mod results;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use engine::{AgentKind, Peer};
use rules::Shape;
use store::AgentName;
use support::atomic;

use self::built_in::BuiltIn;
use self::results::{Entry, Results, most_games};
use super::agents::{Player, no_peers, start_program};
use super::games::{Games, Recording, check_no_forfeits};
use super::interrupt::Interrupt;
use super::{Context, Failure};
use crate::program::CommandLine;
use crate::words;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A built-in agent that plays, such as heuristic or expectimax:2; give it once for each
    #[arg(long = "agent", value_name = "NAME[:DEPTH]", value_parser = built_in::Parser)]
    agents: Vec<BuiltIn>,

    /// A program of your own that plays, such as "python3 agent.py"; give it once for each
    #[arg(long = "program", value_name = "COMMAND")]
    programs: Vec<CommandLine>,

    /// A name for each program, in their order [default: the last file name in its command, and the words that tell it from a namesake]
    #[arg(long = "name", value_name = "NAME", allow_hyphen_values = true, value_parser = names::parse)]
    names: Vec<AgentName>,

    /// The board, such as 4 or 3x4
    #[arg(long, value_name = "SHAPE", default_value = "4")]
    size: Shape,

    #[command(flatten)]
    games: Games,

    /// Write a row for each agent and seed
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    /// Draw the scores and tiles
    #[arg(long, value_name = "FILE.svg", value_parser = parse_svg_path)]
    plot: Option<PathBuf>,

    /// Write each game to DIR as NAME-SEED.ron
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

fn parse_svg_path(text: &str) -> Result<PathBuf, &'static str> {
    let is_svg = Path::new(text).extension().is_none_or(|extension| extension.eq_ignore_ascii_case("svg"));
    is_svg.then(|| text.into()).ok_or("the plot is an SVG, so its name must end in .svg")
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    check(arguments)?;
    let players = players(arguments, context)?;
    let names = names::of(arguments);
    let recording = |prefix| arguments.record.clone().map(|folder| Recording::new(folder, prefix)).transpose();
    let recordings: Vec<_> = names::file_prefixes(&names).into_iter().map(recording).collect::<Result<_, _>>()?;
    // Find out now, not after hours, whether the results can be written.
    for path in arguments.csv.iter().chain(&arguments.plot) {
        atomic::check_writable(path).map_err(|cause| Failure::on("can't write", path, cause))?;
        let is_ours = context.folders().map_or(Ok(()), |folders| folders.check_not_own(path));
        is_ours.map_err(|cause| Failure::on("can't write", path, words::fault(&cause)))?;
    }

    let (interrupt, mut entries) = (Interrupt::listen()?, Vec::new());
    for ((player, name), recording) in players.into_iter().zip(names).zip(recordings) {
        let series = arguments.games.series(arguments.size);
        let report = arguments.games.play(series, &player, &name, recording.as_ref(), &interrupt.cancel)?;
        entries.extend(report.map(|report| Entry { name, report }));
    }
    let Some(games) = most_games(&entries) else { return interrupt.check() };
    let results = Results { title: arguments.games.describe(arguments.size, games), entries };

    // Neither a full disk nor a closed pipe may cost the other its results.
    let written = [
        write(arguments.csv.as_deref(), |file| results.write_csv(file)),
        write(arguments.plot.as_deref(), |file| file.write_all(plot::svg(&results)?.as_bytes())),
    ];
    let out = &mut context.output;
    let printed = if out.json { out.print_json(&results.to_json()) } else { results.print(out) };
    written.into_iter().collect::<Result<(), _>>()?;
    printed?;
    interrupt
        .check()
        .and_then(|()| check_no_forfeits(results.entries.iter().map(|entry| entry.report.forfeits()).sum()))
}

fn check(Arguments { agents, programs, names, size, csv, plot, .. }: &Arguments) -> Result<(), Failure> {
    let cause = if agents.is_empty() && programs.is_empty() {
        "say who plays, as in --agent heuristic --program \"python3 agent.py\"".to_owned()
    } else if !names.is_empty() && names.len() != programs.len() {
        "give --name once for each --program, or not at all".to_owned()
    } else if agents.iter().any(|agent| matches!(agent.kind, AgentKind::Peer(_))) && *size != Peer::SHAPE {
        no_peers(*size)
    } else if csv.is_some() && csv == plot {
        "--csv and --plot name the same file".to_owned()
    } else {
        return Ok(());
    };
    Err(Failure::usage(cause))
}

fn players(arguments: &Arguments, context: &Context) -> Result<Vec<Player>, Failure> {
    let built_in = arguments.agents.iter().map(|&agent| {
        let resources = (agent.kind == AgentKind::Engine).then(|| context.resources(arguments.size)).transpose()?;
        Ok(Player::BuiltIn(agent.kind, agent.depth, resources.unwrap_or_default()))
    });
    let own = arguments.programs.iter().map(|command| start_program(command, arguments.games.move_time()));
    built_in.chain(own.map(|program| program.map(Player::Program))).collect()
}

fn write(path: Option<&Path>, fill: impl FnOnce(&mut std::fs::File) -> io::Result<()>) -> Result<(), Failure> {
    path.map_or(Ok(()), |path| atomic::write_with(path, fill).map_err(|cause| Failure::on("can't write", path, cause)))
}
