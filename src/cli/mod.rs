//! The command line. Each command has a file; without one, the window opens.

mod agents;
mod analyse;
mod autoplay;
mod bench;
mod calibrate;
mod causes;
mod columns;
#[cfg(all(windows, feature = "window"))]
mod console;
mod convert;
mod games;
mod interrupt;
mod launch;
mod lines;
#[cfg(target_os = "linux")]
mod manual;
mod matches;
mod output;
mod positions;
mod review;
mod solve;
mod status;
mod train;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Parser, Subcommand};
use engine::exact::{self, Solvable};
use engine::{Judge, MAX_DEPTH, Resources};
use formats::{position, quoted};
use rules::{Board, Shape};
use store::{Folders, Practice};
use support::Cancel;

use self::output::{Failure, Output, Progress};

const MAX_THREADS: i64 = 256;

/// The 2048 puzzle, with a built-in engine that gives hints and reviews your games
///
/// Without a command, the window opens.
#[derive(Parser)]
#[command(name = "twenty48", version)]
struct Arguments {
    #[command(flatten)]
    window: launch::Arguments,

    /// Keep everything, caches too, in DIR instead of the system's folders
    #[arg(long, global = true, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    data_dir: Option<PathBuf>,

    /// Print a command's result as JSON
    #[arg(long, global = true)]
    json: bool,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Show each size's saved game and records
    Status,
    /// Give a value for every move in some positions
    #[command(alias = "analyze")]
    Analyse(analyse::Arguments),
    /// Let an agent play games, and report how it did
    Autoplay(autoplay::Arguments),
    /// Play agents on the same seeds, and compare them
    Match(matches::Arguments),
    /// Train a network by self-play
    Train(train::Arguments),
    /// Solve 3×3 or 2×4 now, and not when first needed, and tell what perfect play achieves
    Solve(solve::Arguments),
    /// Find the key moments of a game, or the habits in many
    Review(review::Arguments),
    /// Write a game in another format
    Convert(convert::Arguments),
    /// Time the engine on fixed positions, and sign its moves
    Bench(bench::Arguments),
    /// Fit the engine's chances to play-outs, or check them
    #[command(hide = true)]
    Calibrate(calibrate::Arguments),
}

/// What every command is given.
struct Context {
    data_dir: Option<PathBuf>,
    output: Output,
}

impl Context {
    fn folders(&self) -> Result<Folders, Failure> {
        match &self.data_dir {
            Some(folder) if folder.is_file() => {
                Err(Failure::on("can't keep data in", folder, "it is a file, not a folder"))
            }
            Some(folder) => Ok(Folders::within(folder)),
            None => Folders::of_system()
                .ok_or_else(|| Failure::input("the system names no home folder; give one with --data-dir")),
        }
    }

    /// Most models of people need nothing that is slow to load.
    fn resources_for(&self, judge: Judge, shape: Shape) -> Result<Resources, Failure> {
        match judge {
            Judge::Steady => Ok(Resources::default()),
            Judge::Peer(peer) if !peer.needs_engine() => Ok(Resources::default()),
            Judge::Peer(_) | Judge::Engine => self.resources(shape),
        }
    }

    /// What the engine needs on this board, loaded: its table, which is solved if it must be, or else its network.
    fn resources(&self, shape: Shape) -> Result<Resources, Failure> {
        let table = Solvable::of(shape).zip(self.folders().ok()).and_then(|(solvable, folders)| {
            let solved = {
                let mut progress = None;
                exact::open_or_solve(solvable, &folders.exact_table(shape), &Cancel::default(), |share| {
                    solve::show_share(progress.get_or_insert_with(Progress::new), shape, share);
                })
            };
            solved.unwrap_or_else(|cause| {
                let remedy = format!("`twenty48 solve --size {}` rebuilds it", shape.key());
                output::warn(&format!("the {shape} table is not used: {cause}; {remedy}"));
                None
            })
        });
        let resources = Resources { table: table.map(Arc::new), ..Resources::default() };
        resources.prepare(shape).map_err(|cause| Failure::input(format!("can't load the {shape} network: {cause}")))?;
        Ok(resources)
    }
}

pub fn run() -> ExitCode {
    #[cfg(all(windows, feature = "window"))]
    let errors_are_read = console::attach();
    let done = dispatch();
    #[cfg(all(windows, feature = "window"))]
    if let Err(failure) = &done
        && !errors_are_read
    {
        console::show_in_message_box(failure);
    }
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch() -> Result<(), Failure> {
    #[cfg(target_os = "linux")]
    if let Some(folder) = manual::requested_folder() {
        return manual::write_into(&folder);
    }
    let arguments = parse_arguments()?;
    let mut context = Context { data_dir: arguments.data_dir, output: Output::new(arguments.json) };
    let done = match arguments.command {
        Some(_) if arguments.window.any_given() => {
            Err(Failure::usage("before a command only --data-dir and --json may stand"))
        }
        None if arguments.json => Err(Failure::usage("--json needs a command")),
        None => arguments.window.open(&context),
        Some(Command::Status) => status::run(&mut context),
        Some(Command::Analyse(arguments)) => analyse::run(&arguments, &mut context),
        Some(Command::Autoplay(arguments)) => autoplay::run(&arguments, &mut context),
        Some(Command::Match(arguments)) => matches::run(&arguments, &mut context),
        Some(Command::Train(arguments)) => train::run(&arguments, &mut context),
        Some(Command::Solve(arguments)) => solve::run(&arguments, &mut context),
        Some(Command::Review(arguments)) => review::run(&arguments, &mut context),
        Some(Command::Convert(arguments)) => convert::run(&arguments, &mut context),
        Some(Command::Bench(arguments)) => bench::run(&arguments, &mut context),
        Some(Command::Calibrate(arguments)) => calibrate::run(&arguments, &mut context),
    };
    if engine::solver::was_narrowed() {
        output::warn("the system refused the solver some of its memory, so it looked less widely");
    }
    done.and_then(|()| Ok(context.output.flush()?))
}

fn parse_arguments() -> Result<Arguments, Failure> {
    // `--version` would be a fine 3×3 position.
    let is_flag = |text: &str| text.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic));
    // A position may start with a dash for an empty square. A space before it keeps it from being taken for a flag.
    let shield = |argument: OsString| match argument.to_str() {
        Some(text) if text.starts_with('-') && !is_flag(text) && position::parse(text).is_ok() => {
            format!(" {text}").into()
        }
        _ => argument,
    };
    Arguments::try_parse_from(std::env::args_os().map(shield)).map_err(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        Failure::Arguments(error.to_string())
    })
}

/// Reads `--position`. `objection` may give a cause to refuse a board that could be played.
fn start_position(
    text: Option<&str>,
    objection: impl FnOnce(&Board) -> Option<String>,
) -> Result<Option<Board>, Failure> {
    let Some(text) = text else { return Ok(None) };
    let refuse = |cause: &dyn std::fmt::Display| Failure::input(format!("can't start from {}: {cause}", quoted(text)));
    let board = positions::read_one(text).map_err(|cause| refuse(&cause))?;
    let board = Practice::check(board).map_err(|cause| refuse(&cause))?;
    objection(&board).map_or(Ok(Some(board)), |cause| Err(refuse(&cause)))
}

fn depth_parser() -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(1..=i64::from(MAX_DEPTH))
}

fn threads_parser() -> clap::builder::RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=MAX_THREADS)
}

/// All cores, unless a number is given.
fn thread_count(threads: Option<u16>) -> usize {
    threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
}

fn thread_pool(threads: Option<u16>) -> Result<rayon::ThreadPool, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(thread_count(threads)).build();
    pool.map_err(|cause| Failure::input(format!("can't start threads: {cause}")))
}
