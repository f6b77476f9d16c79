//! The window's own arguments, checked before it opens.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Context, Failure, parse_size, start_position};
use crate::rules::Shape;
use crate::session::{Import, Launch, Practice, SystemClock};
use crate::store::{State, game_file};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A game to import and replay: .ron, .vrs or .txt
    file: Option<PathBuf>,

    /// Resume this size's saved game, or start one: 3 to 6
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<Shape>,

    /// Start a practice game whose new tiles follow this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Start a practice game from this position
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,

    /// For the desktop entry: nobody reads standard error, so the window must report a bad file.
    #[arg(long, hide = true)]
    from_desktop: bool,
}

impl Arguments {
    pub fn any_given(&self) -> bool {
        self.file.is_some() || self.size.is_some() || self.seed.is_some() || self.position.is_some()
    }

    pub fn into_launch(self, context: &Context) -> Result<Launch, Failure> {
        let board = start_position(self.position.as_deref(), |board| {
            let other = self.size.filter(|&size| size != board.shape());
            other.map(|size| format!("it is a {} board, but --size asks for {size}", board.shape()))
        })?;
        let import = match self.file {
            Some(path) if self.from_desktop => Some(Import::Unread(path)),
            Some(path) => {
                let game = game_file::read(&path).map_err(|cause| Failure::on("can't open", &path, cause))?;
                Some(Import::Read(Box::new(game)))
            }
            None => None,
        };
        let folders = context.folders()?;
        Ok(Launch {
            window: State::peek_settings(&folders).window,
            folders,
            clock: Arc::new(SystemClock),
            shape: self.size,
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
