//! The positions that a command is given: as arguments, in named files, or on standard input.

use std::fs::File;
use std::io::{self, BufReader};
use std::iter;
use std::path::Path;

use formats::input::InputError;
use formats::position::{self, LineError, PositionError};
use formats::quoted;
use picture::Reading;
use rules::{Board, Square};
use store::game_file::{self, GameFileError, Input};

use super::Failure;
use super::causes::{no_game, no_position};
use super::output::warn;

pub struct Given {
    pub board: Board,
    /// For a picture, the squares that were hard to read.
    pub unsure: Option<Vec<Square>>,
}

impl From<Board> for Given {
    fn from(board: Board) -> Self {
        Self { board, unsure: None }
    }
}

type Boards<'a> = Box<dyn Iterator<Item = Result<Given, Failure>> + 'a>;

/// Each position is read only when it is asked for, so that another program can ask and get an answer in turn.
pub fn read(arguments: &[String]) -> Boards<'_> {
    if !arguments.is_empty() {
        return Box::new(arguments.iter().flat_map(|argument| from_argument(argument)));
    }
    Box::new(position::read_lines(io::stdin().lock()).map(|board| {
        board.map(Given::from).map_err(|error| match error {
            LineError::Io(cause) => Failure::input(format!("can't read standard input: {cause}")),
            error => Failure::input(bad_line(error)),
        })
    }))
}

fn bad_line(error: LineError) -> String {
    match error {
        LineError::Io(cause) => cause.to_string(),
        LineError::Position { line, text, cause } => {
            format!("line {line}: {} is not a position: {}", quoted(text.trim()), no_position(&cause))
        }
    }
}

/// One position, from its text or from the file that the text names.
pub fn read_one(text: &str) -> Result<Board, String> {
    named_file(text).map_or_else(|| spelt_board(text), |path| Ok(board_in(game_file::open_any(path))?.board))
}

fn from_argument(text: &str) -> Boards<'_> {
    match named_file(text) {
        Some(path) => {
            Box::new(from_file(path).map(move |board| board.map_err(|cause| Failure::on("can't read", path, cause))))
        }
        None => Box::new(iter::once(
            spelt_board(text)
                .map(Given::from)
                .map_err(|cause| Failure::input(format!("{} is not a position: {cause}", quoted(text.trim())))),
        )),
    }
}

/// A file holds one position in any form that a paste may have, or else many as standard input does. The many may be
/// the boards of one game.
fn from_file(path: &Path) -> impl Iterator<Item = Result<Given, String>> {
    // A pipe can't be read twice, so it is only a stream.
    let whole = path.is_file().then(|| game_file::open_any(path));
    let is_settled = matches!(
        whole,
        Some(
            Ok(Input::Position(_) | Input::Picture(_) | Input::Analysis(_))
                | Err(GameFileError::Picture(_))
                | Err(GameFileError::Input(InputError::Position(PositionError::Ambiguous(..))))
        )
    );
    let stream = (!is_settled).then(|| File::open(path).map(|file| position::read_lines(BufReader::new(file))));
    let mut boards = stream.into_iter().flatten().flatten().map(|board| board.map(Given::from).map_err(bad_line));
    let (first, rest) = match (boards.next(), whole) {
        (Some(Ok(board)), _) => (Ok(board), Some(boards)),
        (_, Some(whole)) => (board_in(whole), None),
        (first, None) => (first.unwrap_or_else(|| board_in(game_file::open_any(path))), None),
    };
    iter::once(first).chain(rest.into_iter().flatten())
}

fn board_in(file: Result<Input, GameFileError>) -> Result<Given, String> {
    match file.map_err(|cause| no_game(&cause))? {
        Input::Position(board) => Ok(board.into()),
        Input::Picture(Reading { board, unsure, .. }) => {
            for &square in &unsure {
                let (row, column) = board.shape().place_of(square);
                let taken_for = board.tile(square).map_or("an empty square".to_owned(), |tile| tile.to_string());
                warn(&format!(
                    "row {row}, column {column} of the picture was hard to read, and is taken for {taken_for}"
                ));
            }
            Ok(Given { board, unsure: Some(unsure) })
        }
        Input::Analysis(tree) => Ok((*tree.board()).into()),
        Input::Games(_) => Err(no_position(&PositionError::Game)),
    }
}

/// A file comes first, since a name such as `board001.txt` can spell a board. A folder holds no position.
fn named_file(text: &str) -> Option<&Path> {
    Some(Path::new(text)).filter(|path| path.exists() && (!path.is_dir() || position::parse(text).is_err()))
}

/// A mistyped name of a file is no board either: its letters give it away, as tiles that no game could make.
fn spelt_board(text: &str) -> Result<Board, String> {
    let has_extension = Path::new(text).extension().is_some_and(|extension| {
        extension.len() >= 3 && extension.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
    });
    let could_be_made = |board: &Board| usize::from(board.top_exponent()) <= board.shape().square_count() + 1;
    match position::parse(text) {
        board if has_extension && !board.as_ref().is_ok_and(could_be_made) => Err("there is no such file".to_owned()),
        board => board.map_err(|cause| no_position(&cause)),
    }
}
