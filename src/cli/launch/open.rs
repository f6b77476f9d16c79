//! Checks the window's arguments, and opens it.

use std::sync::Arc;

use rules::Mode;
use store::{Practice, State, game_file};

use super::Arguments;
use crate::cli::agents::start_program;
use crate::cli::causes::no_game;
use crate::cli::{Context, Failure, start_position};
use crate::program::{CommandLine, USUAL_MOVE_TIME};
use crate::session::{Import, Launch, OwnProgram, SystemClock};

impl Arguments {
    pub fn open(self, context: &Context) -> Result<(), Failure> {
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
                let input =
                    game_file::open_any(&path).map_err(|cause| Failure::on("can't open", &path, no_game(&cause)))?;
                Some(Import::Read(input))
            }
            None => None,
        };
        let folders = context.folders()?;
        let start = |command: CommandLine| {
            start_program(&command, USUAL_MOVE_TIME).map(|program| OwnProgram::new(command.name(), program))
        };
        crate::ui::open_window(Launch {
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
            program: self.program.map(start).transpose()?,
        })
        .map_err(Failure::input)
    }
}
