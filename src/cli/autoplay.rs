//! `twenty48 autoplay`: an agent plays many games, and we report how it did.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Instant;

use serde_json::json;

use super::output::{Progress, rounded};
use super::{Context, Failure, depth_parser, parse_size, thread_count, threads_parser};
use crate::ai::{Agent, AgentKind, Knowledge, Network, Playout};
use crate::cancel::Cancel;
use crate::formats::{grouped, position, quoted};
use crate::rules::{Board, Dealer, Direction, Size, Step, Tile, TurnError};
use crate::session::Practice;
use crate::store::{GameKind, SavedGame, game_file, read_limited};

const MAX_GAMES: u64 = 10_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Who plays
    #[arg(long, value_name = "NAME", default_value = "engine")]
    agent: AgentKind,

    /// The board: 3 to 6 [default: 4, or that of --weights]
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<Size>,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,

    /// The first game's seed; each later game has the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// How far to look: slides for the engine, spawns for expectimax
    #[arg(long, value_name = "D", value_parser = depth_parser())]
    depth: Option<u8>,

    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads_parser())]
    threads: Option<u16>,

    /// Cut each game after this many moves; the engine hardly ever loses on 6×6
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,

    /// Use a network made by `train` instead of the built-in one
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,

    /// Start every game from this position
    #[arg(long, value_name = "TEXT", conflicts_with = "size")]
    position: Option<String>,

    /// Make this move from --position before the agent takes over
    #[arg(long, value_name = "DIRECTION", requires = "position", value_parser = parse_direction)]
    first_move: Option<Direction>,

    /// Write each game to DIR as SEED.ron
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

fn parse_direction(text: &str) -> Result<Direction, &'static str> {
    Direction::ALL
        .into_iter()
        .find(|direction| direction.name() == text)
        .ok_or("directions are up, right, down and left")
}

#[derive(Clone, Copy, serde::Serialize)]
struct Outcome {
    seed: u64,
    score: u64,
    moves: usize,
    biggest_tile: Option<Tile>,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let board = arguments.position.as_deref().map(|text| start_position(text, arguments.first_move)).transpose()?;
    let size = board.map(|board| board.size()).or(arguments.size);
    let (size, knowledge) = match &arguments.weights {
        Some(_) if arguments.agent != AgentKind::Engine => {
            return Err(Failure::usage("only the engine uses --weights"));
        }
        Some(path) => load_weights(path, size)?,
        None if arguments.agent != AgentKind::Engine => (size.unwrap_or_default(), Knowledge::default()),
        None => {
            let size = size.unwrap_or_default();
            let knowledge = context.knowledge(size);
            knowledge.prepare(size);
            (size, knowledge)
        }
    };
    if let Some(folder) = &arguments.record {
        std::fs::create_dir_all(folder).map_err(|cause| Failure::on("can't create", folder, cause))?;
    }
    let started = Instant::now();
    let outcomes = play_all(arguments, Practice { size, board, seed: None }, &knowledge)?;
    let report = Report::of(&outcomes, started.elapsed().as_secs_f64());
    if context.output.json {
        let reached: serde_json::Map<_, _> =
            report.reached.iter().map(|(tile, share)| (tile.to_string(), json!(share))).collect();
        return Ok(context.output.print_json(&json!({
            "games": outcomes,
            "mean_score": report.mean_score,
            "standard_error": report.standard_error.map(|error| rounded(error, 3)),
            "reached": reached,
            "moves_per_second": rounded(report.moves_per_second, 1),
        }))?);
    }
    writeln!(
        context.output,
        "{} on {size}, {} games from seed {}",
        arguments.agent,
        grouped(arguments.games),
        arguments.seed
    )?;
    Ok(report.print(&mut context.output)?)
}

fn start_position(text: &str, first_move: Option<Direction>) -> Result<Board, Failure> {
    let refuse = |cause: &dyn std::fmt::Display| Failure::input(format!("can't start from {}: {cause}", quoted(text)));
    let board =
        Practice::check(position::parse(text).map_err(|cause| refuse(&cause))?).map_err(|cause| refuse(&cause))?;
    match first_move {
        Some(direction) if board.slide(direction).is_none() => Err(refuse(&TurnError::Blocked(direction))),
        _ => Ok(board),
    }
}

fn load_weights(path: &Path, wanted: Option<Size>) -> Result<(Size, Knowledge), Failure> {
    let refuse = |cause: &dyn std::fmt::Display| Failure::on("can't use", path, cause);
    let bytes = read_limited(path, Network::MAX_FILE_BYTES).map_err(|cause| refuse(&cause))?;
    let network = Network::from_file(&bytes).map_err(|cause| refuse(&cause))?;
    let size = network.layout().size();
    match wanted {
        Some(wanted) if wanted != size => Err(refuse(&format!("it is for {size}, not {wanted}"))),
        _ => Ok((size, Knowledge { network: Some(Arc::new(network)), table: None })),
    }
}

fn play_all(arguments: &Arguments, start: Practice, knowledge: &Knowledge) -> Result<Vec<Outcome>, Failure> {
    let next_game = AtomicU64::new(0);
    let (sender, finished) = mpsc::channel();
    std::thread::scope(|scope| {
        for sender in vec![sender; thread_count(arguments.threads).min(arguments.games as usize)] {
            let numbers = std::iter::repeat_with(|| next_game.fetch_add(1, Relaxed))
                .take_while(|&number| number < arguments.games);
            scope.spawn(move || {
                let mut agent = arguments.agent.create(arguments.depth, knowledge, &Cancel::default());
                // Sending fails once the report has been given up.
                numbers
                    .map(|number| play(&mut *agent, arguments, start, arguments.seed.wrapping_add(number)))
                    .try_for_each(|outcome| sender.send(outcome))
            });
        }
        let mut progress = Progress::new();
        let mut outcomes = Vec::new();
        for outcome in finished {
            outcomes.push(outcome?);
            progress.show(|| format!("Played {} of {} games", grouped(outcomes.len()), grouped(arguments.games)));
        }
        outcomes.sort_by_key(|outcome| outcome.seed.wrapping_sub(arguments.seed));
        Ok(outcomes)
    })
}

fn play(agent: &mut dyn Agent, arguments: &Arguments, start: Practice, seed: u64) -> Result<Outcome, Failure> {
    // The agent's dice must not be the dealer's.
    agent.reseed(!seed);
    let dealer = Dealer::new(seed);
    let mut saved = SavedGame { kind: GameKind::Assisted, ..Practice { seed: Some(seed), ..start }.into_game() };
    if let Some(step) = arguments.first_move.and_then(|direction| saved.game.next_step(direction, dealer, None)) {
        saved.game.push(step).map_err(Failure::input)?;
    }
    let (mut score, moves_made) = (saved.game.score(), saved.game.moves());
    let mut playout = Playout { agent, dealer, board: *saved.game.board(), moves_made };
    for turn in playout.by_ref().take(arguments.max_moves.unwrap_or(usize::MAX).saturating_sub(moves_made)) {
        score += turn.points;
        if arguments.record.is_some() {
            saved
                .game
                .push(Step { direction: turn.direction, spawn: turn.spawn, millis: None })
                .map_err(Failure::input)?;
        }
    }
    if let Some(folder) = &arguments.record {
        let path = folder.join(format!("{seed}.ron"));
        game_file::write(&path, &saved).map_err(|cause| Failure::on("can't write", &path, cause))?;
    }
    Ok(Outcome { seed, score, moves: playout.moves_made, biggest_tile: playout.board.biggest_tile() })
}

struct Report {
    mean_score: f64,
    /// One game has none.
    standard_error: Option<f64>,
    best_score: u64,
    /// The share of games that made each tile, from the largest that all made.
    reached: Vec<(Tile, f64)>,
    moves_per_second: f64,
}

impl Report {
    fn of(outcomes: &[Outcome], seconds: f64) -> Self {
        let games = outcomes.len() as f64;
        let scores = || outcomes.iter().map(|outcome| outcome.score);
        let mean_score = scores().sum::<u64>() as f64 / games;
        let variance = scores().map(|score| (score as f64 - mean_score).powi(2)).sum::<f64>() / (games - 1.0);
        let exponents = || outcomes.iter().filter_map(|outcome| outcome.biggest_tile).map(Tile::exponent);
        let share = |exponent| {
            (Tile::from_exponent(exponent), exponents().filter(|&top| top >= exponent).count() as f64 / games)
        };
        Self {
            mean_score,
            standard_error: (outcomes.len() > 1).then(|| (variance / games).sqrt()),
            best_score: scores().max().unwrap_or(0),
            reached: (exponents().min().unwrap_or(1)..=exponents().max().unwrap_or(0)).map(share).collect(),
            moves_per_second: outcomes.iter().map(|outcome| outcome.moves).sum::<usize>() as f64 / seconds.max(1e-9),
        }
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let whole = |number: f64| grouped(number.round() as u64);
        let error = self.standard_error.map_or(String::new(), |error| format!(" ± {} (standard error)", whole(error)));
        writeln!(out, "Mean score     {}{error}", whole(self.mean_score))?;
        writeln!(out, "Best score     {}", grouped(self.best_score))?;
        for (tile, share) in &self.reached {
            writeln!(out, "Reached {:<6} {:.1}%", tile.value(), share * 100.0)?;
        }
        writeln!(out, "Speed          {} moves a second", whole(self.moves_per_second))
    }
}
