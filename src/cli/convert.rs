//! `twenty48 convert`: writes a game in the format that the new name asks for.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};

use formats::{grouped, log, position, shown};
use serde_json::json;
use store::SavedGame;
use store::game_file::{self, GameFileError};
use support::atomic;

use super::causes::no_game;
use super::output::with_shape;
use super::{Context, Failure};
use crate::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game: .ron, a replay, or a log of boards
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// Where to write it: .ron for our own format, .vrs for a 2048Verse replay, .csv for a table of boards and moves
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

pub fn run(Arguments { input, output }: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let saved = game_file::read_unchanged(input).map_err(|cause| Failure::on("can't open", input, no_game(&cause)))?;
    if let Ok(folders) = context.folders() {
        folders.check_not_own(output).map_err(|cause| Failure::on("can't write", output, words::fault(&cause)))?;
    }
    write(output, &saved).map_err(|cause| Failure::on("can't write", output, cause))?;
    let game = &saved.game;
    if context.output.json {
        let summary =
            json!({ "moves": game.moves(), "score": game.score(), "final_position": position::write(game.board()) });
        return Ok(context.output.print_json(&with_shape(game.shape(), summary))?);
    }
    Ok(writeln!(
        context.output,
        "Wrote {}: {}, {} points in {} moves.",
        shown(output.display()),
        game.shape(),
        grouped(game.score()),
        grouped(game.moves())
    )?)
}

fn write(path: &Path, saved: &SavedGame) -> Result<(), Box<dyn Error>> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
        return Ok(atomic::write(path, log::write(&saved.game)?.as_bytes())?);
    }
    game_file::write(path, saved).map_err(|cause| match cause {
        GameFileError::Extension => "its name must end in .ron, .vrs or .csv, to say which format to write".into(),
        cause => words::game_file(&cause).into(),
    })
}
