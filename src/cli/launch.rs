//! The window's own arguments, checked before it opens.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Context, Failure, parse_size, start_position};
use crate::rules::{Mode, Shape};
use crate::session::{Import, Launch, Practice, SystemClock};
use crate::store::{State, game_file};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A game to import and replay, or a position to analyse
    file: Option<PathBuf>,

    /// Resume this size's saved game, or start one: 2x4, 3x4, or 3 to 6
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<Shape>,

    /// Resume this mode's saved game, or start one: classic, relaxed, daily or sprint
    #[arg(long, value_parser = parse_mode, conflicts_with_all = ["seed", "position"])]
    mode: Option<Mode>,

    /// Start a practice game whose new tiles follow this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Start a practice game from this position
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,

    /// Speak this language for one run, such as de or zh-Hans
    #[arg(long, value_name = "CODE")]
    language: Option<String>,

    /// For the desktop entry: nobody reads standard error, so the window must report a bad file.
    #[arg(long, hide = true)]
    from_desktop: bool,
}

impl Arguments {
    pub fn any_given(&self) -> bool {
        self.file.is_some()
            || self.size.is_some()
            || self.mode.is_some()
            || self.seed.is_some()
            || self.position.is_some()
            || self.language.is_some()
    }

    pub fn into_launch(self, context: &Context) -> Result<Launch, Failure> {
        if let Some(rules) = self.mode.map(Mode::rules)
            && let Some(only) = rules.only_shape.filter(|&only| self.size.is_some_and(|size| size != only))
        {
            return Err(Failure::usage(format!("--mode {} is played only on {only}", rules.key)));
        }
        let board = start_position(self.position.as_deref(), |board| {
            let other = self.size.filter(|&size| size != board.shape());
            other.map(|size| format!("it is a {} board, but --size asks for {size}", board.shape()))
        })?;
        let import = match self.file {
            Some(path) if self.from_desktop => Some(Import::Unread(path)),
            Some(path) => {
                let input = game_file::open_any(&path).map_err(|cause| Failure::on("can't open", &path, cause))?;
                Some(Import::Read(input))
            }
            None => None,
        };
        let folders = context.folders()?;
        Ok(Launch {
            window: State::peek_settings(&folders).window,
            language: self.language,
            folders,
            clock: Arc::new(SystemClock),
            shape: self.size,
            mode: self.mode,
            // A seed names the same game everywhere, so the last size played has no say.
            practice: (board.is_some() || self.seed.is_some()).then_some(Practice {
                shape: self.size.unwrap_or_default(),
                board,
                seed: self.seed,
            }),
            import,
        })
    }
}

fn parse_mode(text: &str) -> Result<Mode, String> {
    let modes = || Mode::ALL.into_iter().filter(|&mode| mode != Mode::Practice);
    let names = || modes().map(|mode| mode.rules().key).collect::<Vec<_>>().join(", ");
    modes().find(|mode| mode.rules().key.eq_ignore_ascii_case(text)).ok_or_else(|| format!("the modes are {}", names()))
}
