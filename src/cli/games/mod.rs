//! What `autoplay` and `match` share: which games are played, playing them, and their report.

mod report;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use engine::Series;
use formats::{grouped, position};
use rules::{Shape, Tile};
use store::{AgentName, GameKind, SavedGame, game_file};
use support::Cancel;

pub use self::report::{Report, mean_and_error, whole};
use super::agents::Player;
use super::output::{self, Progress};
use super::{Failure, thread_count, threads_parser};
use crate::program::USUAL_MOVE_TIME;
use crate::words;

const MAX_GAMES: u64 = 10_000_000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Games {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,

    /// The first game's seed; each later game has the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads_parser())]
    threads: Option<u16>,

    /// Cut each game after this many moves; the engine hardly ever loses on 6×6
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,

    /// Stop each game once it has this tile
    #[arg(long, value_name = "TILE", value_parser = parse_tile)]
    until: Option<Tile>,

    /// How long a program may take over one move; its start has 30 seconds more [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    move_time: Option<Duration>,
}

fn parse_tile(text: &str) -> Result<Tile, &'static str> {
    text.parse().ok().and_then(Tile::from_value).ok_or("tiles are 2, 4, 8 and so on")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number of seconds above 0, such as 30 or 0.5")
}

/// Where an agent's games are written.
pub struct Recording {
    folder: PathBuf,
    /// This text comes before the seed in each file's name.
    prefix: String,
}

impl Recording {
    pub fn new(folder: PathBuf, prefix: String) -> Result<Self, Failure> {
        std::fs::create_dir_all(&folder).map_err(|cause| Failure::on("can't create", &folder, cause))?;
        Ok(Self { folder, prefix })
    }

    fn write(&self, saved: &SavedGame) -> Result<(), Failure> {
        let path = self.folder.join(format!("{}{}.ron", self.prefix, saved.seed));
        game_file::write(&path, saved).map_err(|cause| Failure::on("can't write", &path, words::game_file(&cause)))
    }
}

impl Games {
    pub fn move_time(&self) -> Duration {
        self.move_time.unwrap_or(USUAL_MOVE_TIME)
    }

    pub fn series(&self, shape: Shape) -> Series {
        let &Self { seed: first_seed, games, until, .. } = self;
        let move_limit = self.max_moves.unwrap_or(usize::MAX);
        Series { shape, start: None, first_move: None, first_seed, games, until, move_limit, keeps_games: false }
    }

    /// Describes the games, as in "4×4, 10 games from seed 1".
    pub fn describe(&self, shape: Shape, played: usize) -> String {
        format!("{shape}, {} from seed {}", output::games(played), self.seed)
    }

    /// Plays the games. Returns `None` if it is cancelled before any has ended.
    pub fn play(
        &self,
        series: Series,
        player: &Player,
        name: &AgentName,
        recording: Option<&Recording>,
        cancel: &Cancel,
    ) -> Result<Option<Report>, Failure> {
        let (mut progress, mut outcomes, started) = (Progress::of_games(self.games), Vec::new(), Instant::now());
        let number_of = |seed: u64| seed.wrapping_sub(self.seed);
        progress.show(|| name.to_string());
        let series = Series { keeps_games: recording.is_some(), ..series };
        let new_agent = |game| match player {
            Player::BuiltIn(kind, depth, resources) => kind.create(*depth, resources, cancel),
            Player::Program(program) => program.agent(game, cancel),
        };
        let mut last_cause = None;
        let counted = series.play(thread_count(self.threads), cancel, new_agent, |mut outcome| {
            let (seed, moves) = (outcome.seed, outcome.moves);
            if let Some((recording, game)) = recording.zip(outcome.game.take()) {
                let saved = SavedGame::new(*game, seed, GameKind::Practice);
                recording.write(&SavedGame { kind: GameKind::Assisted, agent: Some(name.clone()), ..saved })?;
            }
            if let Some(forfeit) = &outcome.forfeit {
                let (game, board) = (number_of(seed), position::write(&outcome.board));
                let is_new = last_cause.replace(forfeit.clone()).as_ref() != Some(forfeit);
                let cause = if is_new { format!(": {forfeit}") } else { ", in the same way".to_owned() };
                progress
                    .warn(&format!("{name} forfeited game {game} (seed {seed}) at move {moves}, on {board}{cause}"));
            }
            outcomes.push(outcome);
            progress.advance();
            Ok::<_, Failure>(())
        })?;
        if counted < self.games {
            progress.warn(&format!("{name} is given up after {} forfeits in a row", Series::MOST_FORFEITS));
            outcomes.retain(|outcome| number_of(outcome.seed) < counted);
        }
        outcomes.sort_by_key(|outcome| number_of(outcome.seed));
        Ok((!outcomes.is_empty()).then(|| Report::of(outcomes, started.elapsed())))
    }
}

pub fn check_no_forfeits(forfeits: usize) -> Result<(), Failure> {
    match forfeits {
        0 => Ok(()),
        1 => Err(Failure::input("one game was forfeited")),
        _ => Err(Failure::input(format!("{} games were forfeited", grouped(forfeits)))),
    }
}
