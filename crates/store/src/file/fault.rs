//! What can go wrong with a file. The English here is the command line's; the window has its own words.

use std::io;

use formats::quoted;
use formats::steps::StepError;
use rules::ReplayError;

/// A file that nests this many brackets is always read, and a deeper one may be refused. Our own files use ten.
pub const MAX_DEPTH: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// With the system's own description.
    #[error("{1}")]
    System(io::ErrorKind, String),
    #[error("it is larger than the limit of {mib} MiB")]
    TooLarge { mib: u64 },
    #[error("it is nested deeper than the limit of {MAX_DEPTH} levels")]
    TooDeep,
    #[error("it was written by a newer twenty48 (format version {0})")]
    Newer(u64),
    #[error("it is not a {0} file")]
    Foreign(&'static str),
    #[error("it is a {} file, not a {expected} file", quoted(found))]
    OtherFormat { found: String, expected: &'static str },
    #[error("line {line} is damaged")]
    Syntax { line: usize },
    #[error("the field {} is missing", quoted(.0))]
    MissingField(&'static str),
    #[error("it is cut short")]
    CutShort,
    #[error("its start is unreadable")]
    Start,
    #[error(transparent)]
    Step(#[from] StepError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("its moves don't lead to the score and position that it states")]
    Inconsistent,
    #[error("it has a game in the place of another board's or mode's")]
    Misplaced,
    #[error("it is one of the data folder's own files")]
    OwnFile,
    #[error("another window is using the saved games")]
    InUse,
    #[error("the work was cancelled")]
    Cancelled,
    /// A thread panicked.
    #[error("twenty48 has a fault")]
    Crashed,
}

impl Fault {
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::System(io::ErrorKind::NotFound | io::ErrorKind::NotADirectory, _))
    }

    /// Whether the file may be sound, although we can't read it.
    pub(crate) fn may_hide_data(&self) -> bool {
        matches!(self, Self::System(..) | Self::TooLarge { .. } | Self::Newer(_))
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::System(error.kind(), error.to_string())
    }
}

impl From<Fault> for io::Error {
    fn from(fault: Fault) -> Self {
        Self::other(fault)
    }
}
