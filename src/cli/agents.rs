//! The agents and judges as the command line names and explains them.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use engine::solver::Solving;
use engine::{AgentKind, Judge, Peer, Resources};
use rules::{Board, Shape};

use super::Failure;
use crate::program::{CommandLine, Program};

/// Who plays the games of `autoplay` or `match`.
pub enum Player {
    /// A built-in agent, with the depth that was asked for.
    BuiltIn(AgentKind, Option<u8>, Resources),
    Program(Arc<Program>),
}

pub fn start_program(command: &CommandLine, move_time: Duration) -> Result<Arc<Program>, Failure> {
    let executable = Path::new(command.executable());
    Program::start(command, move_time).map_err(|cause| {
        let cause = match cause.kind() {
            _ if executable.is_file() => {
                format!("{cause}; give a script with its interpreter, as in \"python3 agent.py\", and a program with its folder, as in ./agent")
            }
            ErrorKind::NotFound => "there is no such program; a path with spaces needs quotes of its own".to_owned(),
            _ => cause.to_string(),
        };
        Failure::on("can't start", executable, cause)
    })
}

pub fn no_peers(shape: Shape) -> String {
    format!("the peers know only {}, not {shape}", Peer::SHAPE)
}

pub fn known_judge(judge: Judge, shape: Shape) -> Result<Judge, Failure> {
    match judge {
        _ if judge.knows(shape) => Ok(judge),
        Judge::Peer(_) => Err(Failure::input(no_peers(shape))),
        _ => Err(Failure::input(format!("{shape} has no {} judge; the engine judges it", judge.name()))),
    }
}

/// Reads one of `all` by its name, and lists them in the help.
fn one_of<T: Copy + Send + Sync + 'static>(
    all: Vec<T>,
    describe: fn(T) -> PossibleValue,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&choice| describe(choice)))
        .try_map(move |name| all.iter().copied().find(|&choice| describe(choice).get_name() == name).ok_or(name))
}

fn describe_agent(agent: AgentKind) -> PossibleValue {
    PossibleValue::new(agent.name()).help(match agent {
        AgentKind::Random => "Any legal move".to_owned(),
        AgentKind::Heuristic => "The slide that leaves the best snake of tiles".to_owned(),
        AgentKind::Expectimax => "The best snake a few moves ahead".to_owned(),
        AgentKind::Steady => "A careful person, who keeps a corner and looks one move ahead".to_owned(),
        AgentKind::Peer(peer) => format!("A person who makes {} in half of their games; only 4×4", peer.tile()),
        AgentKind::Engine => "A trained network under search; perfect on 2×4 and 3×3".to_owned(),
    })
}

fn agents() -> impl Iterator<Item = AgentKind> {
    AgentKind::ALL.into_iter().chain(Peer::ALL.map(AgentKind::Peer))
}

pub fn agent_parser() -> impl TypedValueParser<Value = AgentKind> {
    one_of(agents().collect(), describe_agent)
}

/// The agents that have a judge to train.
pub fn trainable_parser() -> impl TypedValueParser<Value = Judge> {
    let trainable = agents().filter(|agent| agent.judge().is_some());
    one_of(trainable.collect(), describe_agent).try_map(|agent| agent.judge().ok_or("it has no judge"))
}

/// A judge as `review` names it, since which peer it is follows from the game.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Reviewer {
    /// Assumes that a careful person plays on; 4×4 and larger
    Steady,
    /// Assumes that the engine plays on
    Engine,
    /// Assumes a player who makes the game's next tile in half of their games; only 4×4, and the engine from 8192 on
    Peer,
}

impl Reviewer {
    /// For a game that ended on this board.
    pub fn judge(self, end: &Board) -> Result<Judge, Failure> {
        match self {
            Self::Steady => known_judge(Judge::Steady, end.shape()),
            Self::Engine => Ok(Judge::Engine),
            Self::Peer if end.shape() == Peer::SHAPE => Ok(Judge::like_player(end, None)),
            Self::Peer => Err(Failure::input(no_peers(end.shape()))),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum EffortName {
    /// Quick: a millisecond a move in a game, and a few seconds of solving for an answer that needs it
    Usual,
    /// Solves the 4×4 stages with four or more large tiles: in a game too, and until an answer has settled. Takes up to 1 GiB
    Deep,
}

impl EffortName {
    /// Sets an engine up for chances and verdicts, which are solved at any effort wherever the network can't be
    /// trusted.
    pub fn for_answers(self, resources: Resources) -> Resources {
        Resources { solving: Solving::Alone(None), is_patient: self == Self::Deep, ..resources }
    }

    pub fn for_play(self, resources: Resources) -> Resources {
        Resources { solving: if self == Self::Deep { Solving::Alone(None) } else { Solving::Never }, ..resources }
    }
}
