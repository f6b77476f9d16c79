//! `twenty48 train`: makes a network, with checkpoints to resume from.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::json;

use super::output::rounded;
use super::{Context, Failure, parse_size, thread_count, threads_parser};
use crate::ai::Network;
use crate::ai::train::{CHECKPOINT_MAGIC, Recipe, Trainer};
use crate::formats::grouped;
use crate::rules::Shape;
use crate::store::{read_limited, with_suffix, write_atomically, write_atomically_with};

const CHECKPOINT_EVERY: Duration = Duration::from_secs(300);

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the network; a checkpoint goes to FILE.checkpoint every five minutes
    #[arg(long, value_name = "FILE")]
    out: PathBuf,

    /// The board: 3 to 6 [default: 4, or that of --resume]
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<Shape>,

    /// How many games to play [default: what is left of the built-in network's number]
    #[arg(long, value_name = "N")]
    games: Option<u64>,

    /// How many threads learn at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads_parser())]
    threads: Option<u16>,

    /// Go on from a checkpoint, or from a network (with its checkpoint, if that lies beside it)
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(thread_count(arguments.threads)).build().map_err(Failure::input)?;
    pool.install(|| train(arguments, context))
}

fn train(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let mut trainer = match &arguments.resume {
        Some(path) => resume(path, arguments.size).map_err(|cause| Failure::on("can't resume from", path, cause))?,
        None => Trainer::new(arguments.size.unwrap_or_default())
            .map_err(|cause| Failure::input(format!("not enough memory to train: {cause}")))?,
    };
    let checkpoint = with_suffix(&arguments.out, ".checkpoint");
    let save = |trainer: &Trainer| {
        write_atomically_with(&checkpoint, |file| trainer.write_checkpoint(file))
            .map_err(|cause| Failure::on("can't write", &checkpoint, cause))
    };
    // Find out now, not after hours, whether the result can be written.
    if arguments.out.is_dir() {
        return Err(Failure::on("can't write", &arguments.out, "it is a folder"));
    }
    let probe = with_suffix(&arguments.out, ".tmp");
    File::create(&probe)
        .and_then(|_| std::fs::remove_file(&probe))
        .map_err(|cause| Failure::on("can't write", &arguments.out, cause))?;

    let before = trainer.tally();
    let target = arguments.games.map_or(Recipe::of(trainer.shape()).games, |games| before.games.saturating_add(games));
    let (mut playing, mut saved_at) = (Duration::ZERO, Instant::now());
    while trainer.tally().games < target {
        let started = Instant::now();
        let round = trainer.play_round(target - trainer.tally().games);
        playing += started.elapsed();
        // A line for each round, also without a terminal: it is the log of hours of work.
        let _ = writeln!(
            io::stderr(),
            "{} of {} games, mean score {}, {} moves a second",
            grouped(trainer.tally().games),
            grouped(target),
            grouped(round.mean_score as u64),
            grouped((round.played.moves as f64 / started.elapsed().as_secs_f64()) as u64),
        );
        if saved_at.elapsed() >= CHECKPOINT_EVERY {
            save(&trainer)?;
            saved_at = Instant::now();
        }
    }
    save(&trainer)?;
    let weights = trainer.weights_file();
    write_atomically(&arguments.out, &weights).map_err(|cause| Failure::on("can't write", &arguments.out, cause))?;

    let tally = trainer.tally();
    if context.output.json {
        let speed = (tally.moves - before.moves) as f64 / playing.as_secs_f64().max(1e-9);
        let summary = json!({ "size": trainer.shape().side(), "games": tally.games, "moves": tally.moves, "bytes": weights.len(), "moves_per_second": rounded(speed, 1) });
        return Ok(context.output.print_json(&summary)?);
    }
    let (games, moves, bytes) = (grouped(tally.games), grouped(tally.moves), grouped(weights.len()));
    Ok(writeln!(
        context.output,
        "Wrote {} ({bytes} bytes), trained on {games} games and {moves} moves.",
        arguments.out.display()
    )?)
}

fn resume(path: &Path, wanted: Option<Shape>) -> io::Result<Trainer> {
    let beside = with_suffix(path, ".checkpoint");
    let mut magic = Vec::new();
    match File::open(path) {
        Ok(file) => file.take(CHECKPOINT_MAGIC.len() as u64).read_to_end(&mut magic).map(drop)?,
        // A run that was stopped has left only its checkpoint.
        Err(_) if beside.exists() => {}
        Err(error) => return Err(error),
    }
    let trainer = if magic == CHECKPOINT_MAGIC {
        Trainer::read_checkpoint(File::open(path)?)?
    } else {
        let network = path
            .exists()
            .then(|| Network::from_file(&read_limited(path, Network::MAX_FILE_BYTES)?).map_err(io::Error::other));
        match network.transpose()? {
            Some(network) if !beside.exists() => Trainer::from_network(&network)?,
            _ => Trainer::read_checkpoint(File::open(&beside)?)?,
        }
    };
    match wanted {
        Some(wanted) if wanted != trainer.shape() => {
            Err(io::Error::other(format!("it is for {}, not {wanted}", trainer.shape())))
        }
        _ => Ok(trainer),
    }
}
