//! What can go wrong with a file. The English here is the command line's; the window has its own words.

use std::io;

use formats::steps::StepError;
use rules::ReplayError;

/// A file that nests this many brackets is always read, and a deeper one may be refused. Our own files use ten.
pub const MAX_DEPTH: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// With the system's own description.
    System(io::ErrorKind, String),
    TooLarge {
        mib: u64,
    },
    TooDeep,
    Newer(u64),
    Foreign(&'static str),
    OtherFormat {
        found: String,
        expected: &'static str,
    },
    Syntax {
        line: usize,
    },
    MissingField(&'static str),
    CutShort,
    Start,
    Step(StepError),
    Replay(ReplayError),
    Inconsistent,
    Misplaced,
    OwnFile,
    InUse,
    Cancelled,
    /// A thread panicked.
    Crashed,
}

formats::wraps!(Fault: Step(StepError), Replay(ReplayError));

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
