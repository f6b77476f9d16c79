//! How commands print: results, progress, warnings and the one line of a failure.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

#[derive(Debug)]
pub enum Failure {
    Input(String),
    Usage(String),
    /// Whoever read our output has gone, which is no fault.
    PipeClosed,
}

impl Failure {
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    pub fn on(attempt: &str, path: &Path, cause: impl Display) -> Self {
        Self::Input(format!("{attempt} {}: {cause}", path.display()))
    }

    pub fn report(self) -> ExitCode {
        let (cause, status) = match self {
            Self::Input(cause) => (cause, 1),
            Self::Usage(cause) => (cause, 2),
            Self::PipeClosed => return ExitCode::SUCCESS,
        };
        warn(&cause);
        ExitCode::from(status)
    }
}

/// For errors of standard output; those of files go through [`Failure::on`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::PipeClosed
        } else {
            Self::Input(format!("can't print: {error}"))
        }
    }
}

pub fn warn(message: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "twenty48: {}", message.replace(['\n', '\r'], " "));
}

pub struct Output {
    pub json: bool,
    stdout: io::Stdout,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json, stdout: io::stdout() }
    }

    pub fn print_json(&mut self, value: &serde_json::Value) -> io::Result<()> {
        self.write_all(format!("{value}\n").as_bytes())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

/// Keeps JSON free of digits that mean nothing.
pub fn rounded(value: impl Into<f64>, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    (value.into() * scale).round() / scale
}

/// A line on the terminal that long work rewrites, and that is gone afterwards.
pub struct Progress {
    on_terminal: bool,
    last_shown: Instant,
    width: usize,
}

impl Progress {
    pub fn new() -> Self {
        Self { on_terminal: io::stderr().is_terminal(), last_shown: Instant::now(), width: 0 }
    }

    pub fn show(&mut self, text: impl FnOnce() -> String) {
        if self.on_terminal && self.last_shown.elapsed() >= Duration::from_millis(200) {
            self.last_shown = Instant::now();
            self.draw(&text());
        }
    }

    fn draw(&mut self, text: &str) {
        // Progress is a courtesy, so a failure to show it stops nothing.
        let _ = write!(io::stderr(), "\r{text:width$}\r", width = self.width);
        self.width = text.chars().count();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            self.draw("");
        }
    }
}
