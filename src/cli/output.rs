//! How commands print: results, progress, warnings and the one line of a failure.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use formats::{grouped, is_unseen, shown};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rules::Shape;
use serde_json::{Value, json};
use support::signals::Signal;

#[derive(Debug)]
pub enum Failure {
    Input(String),
    Usage(String),
    /// clap refused the command line, and this is its message of several lines.
    Arguments(String),
    /// Whoever read our output has gone, which is no fault.
    PipeClosed,
    Interrupted(Signal),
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
            Self::Arguments(message) => {
                let _ = message.lines().try_for_each(|line| writeln!(io::stderr(), "{}", shown(line)));
                return ExitCode::from(2);
            }
            Self::PipeClosed => return ExitCode::SUCCESS,
            Self::Interrupted(signal) => {
                warn("interrupted; only the finished games are counted");
                signal.end_program()
            }
        };
        warn(&cause);
        ExitCode::from(status)
    }
}

/// Converts an error of standard output. Errors of files go through [`Failure::on`].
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
    let _ = writeln!(io::stderr(), "twenty48: {}", shown(message.replace(['\n', '\r'], " ")));
}

pub struct Output {
    pub json: bool,
    stdout: io::Stdout,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json, stdout: io::stdout() }
    }

    pub fn print_json(&mut self, value: &Value) -> io::Result<()> {
        let mut line = String::new();
        // JSON needs only some of these escaped, but it is read in terminals too.
        for character in value.to_string().chars() {
            match is_unseen(character) {
                true => line += &format!("\\u{:04x}", u32::from(character)),
                false => line.push(character),
            }
        }
        self.write_all((line + "\n").as_bytes())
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

pub fn games(count: usize) -> String {
    format!("{} {}", grouped(count), if count == 1 { "game" } else { "games" })
}

/// Puts `size`, which is null for a rectangle, and `shape` before an object's other fields.
pub fn with_shape(shape: Shape, fields: Value) -> Value {
    let Value::Object(fields) = fields else { return fields };
    [("size".to_owned(), json!(shape.side())), ("shape".to_owned(), json!(shape.key()))]
        .into_iter()
        .chain(fields)
        .collect()
}

/// A line on the terminal that long work rewrites, and that is gone afterwards. Elsewhere it is silent.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        Self::styled(ProgressBar::new_spinner(), "{spinner} {msg} ({elapsed})")
    }

    /// Makes a bar for work that [advances](Self::advance) by whole games.
    pub fn of_games(games: u64) -> Self {
        Self::styled(ProgressBar::new(games), "{msg} [{bar:24}] {human_pos} of {human_len} games ({elapsed})")
    }

    fn styled(bar: ProgressBar, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        let style = style.tick_chars("|/-\\ ").progress_chars("=> ");
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            // The time keeps running even while the work has nothing to report.
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Self(bar)
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }

    /// Prints a warning above the progress line, where it stays.
    pub fn warn(&self, message: &str) {
        self.0.suspend(|| warn(message));
    }

    pub fn show(&mut self, text: impl FnOnce() -> String) {
        if !self.0.is_hidden() {
            self.0.set_message(text());
        }
    }
}
