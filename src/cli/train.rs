//! `twenty48 train`: makes a network, with checkpoints to resume from.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use engine::{AnyNetwork, Judge};
use formats::grouped;
use rules::Shape;
use serde_json::json;
use store::{read_limited, with_suffix};
use support::atomic;
use training::{CHECKPOINT_MAGIC, Skill, Training, read_checkpoint};

use super::agents::trainable_parser;
use super::output::{rounded, with_shape};
use super::{Context, Failure, thread_pool, threads_parser};
use crate::words;

const CHECKPOINT_EVERY: Duration = Duration::from_secs(300);

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the network; a checkpoint goes to FILE.checkpoint every five minutes
    #[arg(long, value_name = "FILE")]
    out: PathBuf,

    /// The board, such as 4 or 3x4 [default: 4, or that of --resume]
    #[arg(long, value_name = "SHAPE")]
    size: Option<Shape>,

    /// Whose network to train
    #[arg(long, value_name = "NAME", default_value = "engine", conflicts_with = "resume", value_parser = trainable_parser())]
    agent: Judge,

    /// How many games to play; for the engine on 4×4 and 3×4 each is a part of a game [default: what is left of the built-in network's number]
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
    thread_pool(arguments.threads)?.install(|| train(arguments, context))
}

fn train(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let mut trainer = match &arguments.resume {
        Some(path) => resume(path, arguments.size).map_err(|cause| Failure::on("can't resume from", path, cause))?,
        None => {
            let shape = arguments.size.unwrap_or_default();
            training::begin(arguments.agent, shape)
                .ok_or_else(|| Failure::usage(format!("{shape} has no {} judge", arguments.agent.name())))?
                .map_err(|cause| Failure::input(format!("not enough memory to train: {cause}")))?
        }
    };
    let checkpoint = with_suffix(&arguments.out, ".checkpoint");
    let save = |trainer: &dyn Training| {
        atomic::write_with(&checkpoint, |file| trainer.write_checkpoint(file))
            .map_err(|cause| Failure::on("can't write", &checkpoint, cause))
    };
    // Find out now, not after hours, whether the result can be written.
    atomic::check_writable(&arguments.out).map_err(|cause| Failure::on("can't write", &arguments.out, cause))?;

    let before = trainer.experience();
    let target = arguments.games.map_or(trainer.planned_games(), |games| before.games.saturating_add(games));
    let (mut playing, mut saved_at) = (Duration::ZERO, Instant::now());
    while trainer.experience().games < target {
        let started = Instant::now();
        let round = trainer.play_round(target - trainer.experience().games);
        playing += started.elapsed();
        let skill = match round.skill {
            Skill::MeanScore(score) => format!("mean score {}", grouped(score as u64)),
            Skill::Goals(share) => format!("goal made in {:.1}%", 100.0 * share),
            Skill::Survival(share) => format!("{:.2}% of stages survived", 100.0 * share),
        };
        // Each round gets a line, even without a terminal, since these lines are the log of hours of work.
        let _ = writeln!(
            io::stderr(),
            "{} of {} games, {skill}, {} moves a second",
            grouped(trainer.experience().games),
            grouped(target),
            grouped((round.played.moves as f64 / started.elapsed().as_secs_f64()) as u64),
        );
        if saved_at.elapsed() >= CHECKPOINT_EVERY {
            save(&*trainer)?;
            saved_at = Instant::now();
        }
    }
    save(&*trainer)?;
    let weights = trainer.weights_file().map_err(|cause| Failure::on("can't write", &arguments.out, cause))?;
    atomic::write(&arguments.out, &weights).map_err(|cause| Failure::on("can't write", &arguments.out, cause))?;

    let experience = trainer.experience();
    if context.output.json {
        let speed = (experience.moves - before.moves) as f64 / playing.as_secs_f64().max(1e-9);
        let summary = with_shape(
            trainer.shape(),
            json!({ "games": experience.games, "moves": experience.moves, "bytes": weights.len(), "moves_per_second": rounded(speed, 1) }),
        );
        return Ok(context.output.print_json(&summary)?);
    }
    let (games, moves, bytes) = (grouped(experience.games), grouped(experience.moves), grouped(weights.len()));
    Ok(writeln!(
        context.output,
        "Wrote {} ({bytes} bytes), trained on {games} games and {moves} moves.",
        formats::shown(arguments.out.display())
    )?)
}

fn resume(path: &Path, wanted: Option<Shape>) -> io::Result<Box<dyn Training>> {
    let beside = with_suffix(path, ".checkpoint");
    let mut magic = Vec::new();
    match File::open(path) {
        Ok(file) => file.take(CHECKPOINT_MAGIC.len() as u64).read_to_end(&mut magic).map(drop)?,
        // A run that was stopped has left only its checkpoint.
        Err(_) if beside.exists() => {}
        Err(error) => return Err(error),
    }
    let trainer = if magic == CHECKPOINT_MAGIC {
        read_checkpoint(File::open(path)?)?
    } else {
        let read =
            || read_limited(path, AnyNetwork::MAX_FILE_BYTES).map_err(|cause| io::Error::other(words::fault(&cause)));
        let network = path.exists().then(|| AnyNetwork::from_file(&read()?).map_err(io::Error::other));
        match network.transpose()? {
            Some(network) if !beside.exists() => training::resume(&network)?,
            _ => read_checkpoint(File::open(&beside)?)?,
        }
    };
    match wanted {
        Some(wanted) if wanted != trainer.shape() => {
            Err(io::Error::other(format!("it is for {}, not {wanted}", trainer.shape())))
        }
        _ => Ok(trainer),
    }
}
