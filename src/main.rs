//! The `twenty48` program.

// No console opens behind the game. Commands print to the console that they were started from.
#![cfg_attr(all(feature = "window", not(test)), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    twenty48::run()
}
