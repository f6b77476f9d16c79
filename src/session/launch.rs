//! What the command line asked the window to start with.

use std::path::PathBuf;

use rules::{Mode, Shape};
use store::game_file::Input;
use store::{Folders, Practice, WindowSize};

use super::clock::SharedClock;
use super::playing::OwnProgram;

#[derive(Clone)]
pub struct Launch {
    pub folders: Folders,
    /// The size that the window last had, which must be known before there is a session.
    pub window: WindowSize,
    /// The language holds for this run only, so it is not a setting.
    pub language: Option<String>,
    pub clock: SharedClock,
    pub shape: Option<Shape>,
    pub mode: Option<Mode>,
    pub practice: Option<Practice>,
    pub import: Option<Import>,
    pub program: Option<OwnProgram>,
}

/// A game to replay or a position to analyse at the launch.
#[derive(Clone)]
pub enum Import {
    Read(Input),
    /// This file is read once the window is open, so that the window can say what is wrong with it.
    Unread(PathBuf),
}
