//! A built-in agent as `match` takes it: `NAME` or `NAME:DEPTH`.

use std::ffi::OsStr;
use std::fmt;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Command, Error};
use engine::{AgentKind, MAX_DEPTH};

use crate::cli::agents::agent_parser;
use crate::cli::depth_parser;

#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub kind: AgentKind,
    pub depth: Option<u8>,
}

impl fmt::Display for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        self.depth.map_or(Ok(()), |depth| write!(f, ":{depth}"))
    }
}

/// A plain function would lose the list of names in the help and the completions.
#[derive(Clone)]
pub struct Parser;

impl TypedValueParser for Parser {
    type Value = BuiltIn;

    fn parse_ref(&self, command: &Command, flag: Option<&Arg>, text: &OsStr) -> Result<BuiltIn, Error> {
        let text = text.to_string_lossy();
        let (name, depth) = text.split_once(':').map_or((&*text, None), |(name, depth)| (name, Some(depth)));
        let kind = agent_parser().parse_ref(command, flag, name.as_ref())?;
        let refuse = |cause: &str| Error::raw(ErrorKind::InvalidValue, format!("in --agent {text}, {cause}"));
        if depth.is_some() && !matches!(kind, AgentKind::Engine | AgentKind::Expectimax) {
            return Err(refuse("only engine and expectimax can have a depth"));
        }
        let depth = depth.map(|depth| depth_parser().parse_ref(command, flag, depth.as_ref())).transpose();
        Ok(BuiltIn { kind, depth: depth.map_err(|_| refuse(&format!("the depth must be 1 to {MAX_DEPTH}")))? })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Vec::from_iter(agent_parser().possible_values()?).into_iter()))
    }
}
