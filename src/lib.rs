//! A desktop 2048 with a built-in engine. `docs/architecture.md` is the map of this crate.
//!
//! The program's commands, flags and files are its interface; the library exports only its entry.

#![warn(missing_docs)]
#![allow(unreachable_pub, reason = "every module is private, so `pub` can only mean the program")]

mod cli;
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only the window counts games"))]
mod path;
mod program;
#[cfg(feature = "window")]
mod session;
#[cfg(feature = "window")]
mod ui;
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only the window says some of them"))]
mod words;

use std::process::ExitCode;

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    cli::run()
}
