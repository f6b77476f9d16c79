//! `twenty48 autoplay`: an agent plays many games, and we report how it did.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use engine::solver::{Solve, Solving};
use engine::{AgentKind, AnyNetwork, Peer, Predicts, Resources, Series};
use rules::{Direction, Shape, TurnError};
use store::{AgentName, read_limited};

use super::agents::{EffortName, Player, agent_parser, no_peers, start_program};
use super::games::{Games, Recording, check_no_forfeits};
use super::interrupt::Interrupt;
use super::{Context, Failure, depth_parser, start_position};
use crate::program::CommandLine;
use crate::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// Who plays
    #[arg(long, value_name = "NAME", default_value = "engine", value_parser = agent_parser())]
    agent: AgentKind,

    /// Let your own program play instead, such as "python3 agent.py"
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["agent", "effort", "depth", "weights"])]
    program: Option<CommandLine>,

    /// The board, such as 4 or 3x4 [default: 4, or that of --weights]
    #[arg(long, value_name = "SHAPE")]
    size: Option<Shape>,

    #[command(flatten)]
    games: Games,

    /// How hard the engine thinks
    #[arg(long, value_enum, default_value = "usual")]
    effort: EffortName,

    /// Search exactly D moves ahead; the engine counts slides, and expectimax counts new tiles
    #[arg(long, value_name = "D", value_parser = depth_parser())]
    depth: Option<u8>,

    /// Use a network made by `train` instead of the built-in one
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,

    /// Start every game from this position
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "size")]
    position: Option<String>,

    /// Make this move from --position before the agent takes over
    #[arg(long, value_name = "DIRECTION", requires = "position", value_parser = parse_direction)]
    first_move: Option<Direction>,

    /// Write each game to DIR as SEED.ron
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

fn parse_direction(text: &str) -> Result<Direction, &'static str> {
    Direction::named(text).ok_or("directions are up, right, down and left")
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let board = start_position(arguments.position.as_deref(), |board| {
        let blocked = arguments.first_move.filter(|&direction| board.slide(direction).is_none());
        blocked.map(|direction| TurnError::Blocked(direction).to_string())
    })?;
    let size = board.map(|board| board.shape()).or(arguments.size);
    let (size, resources) = match &arguments.weights {
        Some(_) if arguments.agent != AgentKind::Engine => {
            return Err(Failure::usage("only the engine uses --weights"));
        }
        Some(path) => load_weights(path, size)?,
        None if arguments.agent != AgentKind::Engine || arguments.program.is_some() => {
            (size.unwrap_or_default(), Resources::default())
        }
        None => {
            let size = size.unwrap_or_default();
            (size, context.resources(size)?)
        }
    };
    if matches!(arguments.agent, AgentKind::Peer(_)) && size != Peer::SHAPE {
        return Err(Failure::usage(no_peers(size)));
    }
    let mut resources = arguments.effort.for_play(resources);
    if let (Solving::Alone(_), AgentKind::Engine, Some(board)) = (&resources.solving, arguments.agent, board) {
        let shared = Solve::of_start(resources.network(size), &board);
        resources.solving = Solving::Alone(shared.map(Arc::new));
    }
    let series = Series { start: board, first_move: arguments.first_move, ..arguments.games.series(size) };
    play(arguments, series, resources, context)
}

fn play(arguments: &Arguments, series: Series, resources: Resources, context: &mut Context) -> Result<(), Failure> {
    let Arguments { agent, program, games, depth, record, .. } = arguments;
    let name = program.as_ref().map_or_else(|| AgentName::new(agent.name()), CommandLine::name);
    let player = match program {
        Some(command) => Player::Program(start_program(command, games.move_time())?),
        None => Player::BuiltIn(*agent, *depth, resources),
    };
    let recording = record.clone().map(|folder| Recording::new(folder, String::new())).transpose()?;
    let interrupt = Interrupt::listen()?;
    let Some(report) = games.play(series, &player, &name, recording.as_ref(), &interrupt.cancel)? else {
        return interrupt.check();
    };
    if context.output.json {
        context.output.print_json(&report.to_json())?;
    } else {
        writeln!(context.output, "{name} on {}", games.describe(series.shape, report.outcomes.len()))?;
        report.print(&mut context.output)?;
    }
    interrupt.check().and_then(|()| check_no_forfeits(report.forfeits()))
}

fn load_weights(path: &Path, wanted: Option<Shape>) -> Result<(Shape, Resources), Failure> {
    let refuse = |cause: &dyn std::fmt::Display| Failure::on("can't use", path, cause);
    let bytes = read_limited(path, AnyNetwork::MAX_FILE_BYTES).map_err(|cause| refuse(&words::fault(&cause)))?;
    let network = AnyNetwork::from_file(&bytes).map_err(|cause| refuse(&cause))?;
    match network.predicts() {
        Predicts::SteadyChance => return Err(refuse(&"it is the steady player's judge, not a network for the engine")),
        Predicts::PeerChance(_) => return Err(refuse(&"it is a peer's judge, not a network for the engine")),
        Predicts::Points | Predicts::Risk => {}
    }
    let size = network.shape();
    match wanted {
        Some(wanted) if wanted != size => Err(refuse(&format!("it is for {size}, not {wanted}"))),
        _ => Ok((size, Resources { network: Some(Arc::new(network)), ..Resources::default() })),
    }
}
