//! Why a command refuses its input. The words are the window's, with a pointer to the command that would take it.

use formats::position::PositionError;
use store::game_file::GameFileError;

use crate::words;

pub fn no_game(error: &GameFileError) -> String {
    let pointer = if matches!(error, GameFileError::Position) { "; `twenty48 analyse` reads those" } else { "" };
    words::game_file(error) + pointer
}

pub fn no_position(error: &PositionError) -> String {
    let pointer = if *error == PositionError::Game { "; `twenty48 review` reads those" } else { "" };
    words::bad_position(error) + pointer
}
