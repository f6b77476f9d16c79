//! A desktop 2048 with a built-in engine. `docs/architecture.md` is the map of this crate.
//!
//! The program's commands, flags and files are its interface; the library exports only its entry.

// Without the window, what only the window uses is left over.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod ai;
mod cancel;
mod cli;
mod formats;
mod review;
mod rules;
mod session;
mod store;
#[cfg(feature = "window")]
mod ui;

use std::process::ExitCode;

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    #[cfg(feature = "window")]
    let open_window = ui::open_window;
    #[cfg(not(feature = "window"))]
    let open_window = |_| Err("this build has no window; see --help for its commands".to_owned());
    cli::run(open_window)
}
