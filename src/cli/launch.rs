//! The window's own arguments.

#[cfg(feature = "window")]
mod open;

use std::path::PathBuf;

use rules::{Mode, Shape};

use crate::program::CommandLine;

#[derive(Default, PartialEq, clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A game to import and replay, or a position or a screenshot to analyse
    file: Option<PathBuf>,

    /// Resume this size's saved game, or start one: 2x4, 3x4, or 3 to 6
    #[arg(long, value_name = "N")]
    size: Option<Shape>,

    /// Resume this mode's saved game, or start one: classic, relaxed, guided, daily or sprint
    #[arg(long, value_parser = parse_mode, conflicts_with_all = ["seed", "position"])]
    mode: Option<Mode>,

    /// Start a practice game whose new tiles follow this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Start a practice game from this position
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,

    /// Offer your own program, such as "python3 agent.py", as an agent of autoplay
    #[arg(long, value_name = "COMMAND")]
    program: Option<CommandLine>,

    /// Speak this language for one run, such as de or zh-Hans
    #[arg(long, value_name = "CODE")]
    language: Option<String>,

    /// For the desktop entry: nobody reads standard error, so the window must report a bad file.
    #[arg(long, hide = true)]
    from_desktop: bool,
}

impl Arguments {
    pub fn any_given(&self) -> bool {
        *self != Self::default()
    }

    #[cfg(not(feature = "window"))]
    pub fn open(self, _: &super::Context) -> Result<(), super::Failure> {
        Err(super::Failure::input("this build has no window; see --help for its commands"))
    }
}

fn parse_mode(text: &str) -> Result<Mode, String> {
    let names = || Mode::resumable().map(|mode| mode.rules().key).collect::<Vec<_>>().join(", ");
    Mode::resumable()
        .find(|mode| mode.rules().key.eq_ignore_ascii_case(text))
        .ok_or_else(|| format!("the modes are {}", names()))
}
