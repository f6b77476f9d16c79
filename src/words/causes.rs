//! Why something couldn't be read or written, as a clause that follows a colon.

use std::io::{self, ErrorKind};

use formats::analysis::{self, AnalysisError};
use formats::input::{Foreign, InputError};
use formats::log::{self, LogError};
use formats::next::NextError;
use formats::position::{self, PositionError};
use formats::quoted;
use formats::tablebase::TablebaseError;
use formats::verse::{Record, VerseError};
use picture::PictureError;
use rules::{BoardError, ReplayError, Shape, TurnError};
use store::game_file::GameFileError;
use store::{Fault, MAX_DEPTH};

use super::{direction, say};

#[cfg(test)]
mod tests;

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::System(kind, detail) => system(*kind, detail),
        Fault::TooLarge { mib } => say!("cause-too-large", mib = *mib),
        Fault::TooDeep => say!("cause-too-deep", levels = MAX_DEPTH),
        Fault::Newer(version) => say!("cause-newer", version = *version),
        Fault::Foreign(format) => say!("cause-foreign", expected = quoted(format)),
        Fault::OtherFormat { found, expected } => {
            say!("cause-other-format", found = quoted(found), expected = quoted(expected))
        }
        Fault::Syntax { line } => say!("cause-line-damaged", line = *line),
        Fault::MissingField(field) => say!("cause-missing-field", field = quoted(field)),
        Fault::CutShort => say!("cause-cut-short"),
        Fault::Start => say!("cause-start-unreadable"),
        Fault::Step(error) => say!("cause-move-unreadable", number = error.number, text = quoted(&error.word)),
        Fault::Replay(error) => replay(error),
        Fault::Inconsistent => say!("cause-inconsistent"),
        Fault::Misplaced => say!("cause-misplaced"),
        Fault::OwnFile => say!("cause-own-file"),
        Fault::InUse => say!("cause-in-use"),
        Fault::Cancelled => say!("cause-cancelled"),
        Fault::Crashed => say!("cause-crashed"),
    }
}

fn analysis(error: &AnalysisError) -> String {
    match error {
        AnalysisError::Version => say!("cause-analysis-version"),
        AnalysisError::Position(error) => say!("cause-analysis-position", cause = bad_position(error)),
        AnalysisError::Move { number, text } => say!("cause-analysis-move", number = *number, text = quoted(text)),
        AnalysisError::Brackets => say!("cause-analysis-brackets"),
        AnalysisError::TooLong => say!("cause-analysis-too-long", most = analysis::MAX_MOVES),
    }
}

pub fn io_error(error: &io::Error) -> String {
    system(error.kind(), &error.to_string())
}

/// The rare ones are left in the system's own words.
fn system(kind: ErrorKind, detail: &str) -> String {
    match kind {
        ErrorKind::NotFound => say!("cause-not-found"),
        ErrorKind::PermissionDenied => say!("cause-not-allowed"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("cause-disk-full"),
        ErrorKind::ReadOnlyFilesystem => say!("cause-read-only"),
        ErrorKind::IsADirectory => say!("cause-is-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => say!("cause-file-in-the-way"),
        ErrorKind::OutOfMemory => say!("cause-no-memory"),
        _ => say!("cause-system", detail),
    }
}

pub fn game_file(error: &GameFileError) -> String {
    match error {
        GameFileError::Io(error) => io_error(error),
        GameFileError::File(error) => fault(error),
        GameFileError::Position => say!("cause-is-position"),
        GameFileError::Several(count) => say!("cause-several-replays", count = *count),
        GameFileError::Unwritable(_) => say!("cause-starts-from-position"),
        GameFileError::Extension => say!("cause-extension"),
        GameFileError::Picture(error) => bad_picture(error),
        GameFileError::Input(InputError::Empty) => say!("cause-empty"),
        GameFileError::Input(InputError::Position(PositionError::NoBoard)) => say!("cause-no-board"),
        GameFileError::Input(InputError::Position(error)) => say!("cause-neither", cause = bad_position(error)),
        GameFileError::Input(InputError::Log(error)) => log(error),
        GameFileError::Input(InputError::Analysis(error)) => analysis(error),
        GameFileError::Input(InputError::Verse(error)) => verse(error),
        GameFileError::Input(InputError::Next(error)) => next(error),
        GameFileError::Input(InputError::Tablebase(error)) => tablebase(error),
        GameFileError::Input(InputError::Foreign(error)) => foreign(error),
    }
}

fn bad_picture(error: &PictureError) -> String {
    match *error {
        PictureError::TooLarge { width, height } => {
            say!("cause-picture-too-large", width, height, millions = picture::MAX_PIXELS / 1_000_000)
        }
        PictureError::Damaged(ref detail) => say!("cause-picture-damaged", detail = detail.as_str()),
        PictureError::NoBoard => say!("cause-picture-no-board"),
        PictureError::OtherShape { rows, columns } => other_shape(rows, columns),
    }
}

fn log(error: &LogError) -> String {
    match *error {
        LogError::Break { line, game, number } => say!("cause-log-break", line, game, number),
        LogError::NoSlide { line } => say!("cause-log-no-slide", line),
        LogError::Word { line, ref text } => say!("cause-log-word", line, text = quoted(text)),
        LogError::TooManyGames => say!("cause-log-too-many", games = log::MAX_GAMES),
        LogError::TooManyNumbers { line } => say!("cause-log-too-wide", line, numbers = log::MAX_RECORD_NUMBERS),
    }
}

pub fn bad_position(error: &PositionError) -> String {
    match error {
        PositionError::Empty => say!("cause-empty"),
        PositionError::TooLong => say!("cause-too-long"),
        PositionError::Game => say!("cause-is-game"),
        PositionError::Foreign(error) => foreign(error),
        PositionError::NoBoard => say!("cause-no-board"),
        PositionError::Json(detail) => say!("cause-bad-json", detail = detail.as_str()),
        PositionError::TwoEmpties(mark) => say!("cause-two-empties", mark = quoted(mark)),
        PositionError::Unmarked => say!("cause-unmarked"),
        PositionError::Character(character) => say!("cause-not-exponent", text = quoted(&character.to_string())),
        PositionError::Value(text) => say!("cause-not-tile", text = quoted(text)),
        PositionError::Row => say!("cause-one-row"),
        PositionError::Ragged { row, found, expected } => {
            say!("cause-ragged", row = *row, found = *found, expected = *expected)
        }
        PositionError::SquareCount(squares) | PositionError::Board(BoardError::SquareCount(squares)) => {
            say!("cause-square-count", squares = *squares, boards = boards())
        }
        PositionError::Shape { rows, columns } => other_shape(*rows, *columns),
        PositionError::CutShort => say!("cause-cut-short"),
        PositionError::Several(count) => say!("cause-several-positions", count = *count),
        PositionError::Ambiguous(first, second) => {
            say!("cause-ambiguous", first = position::write(first), second = position::write(second))
        }
        PositionError::DamagedSave => say!("cause-damaged-save"),
        PositionError::Board(BoardError::TooLarge) => say!("cause-tiles-too-large"),
    }
}

fn boards() -> String {
    Shape::ALL.map(|shape| shape.to_string()).join(", ")
}

fn other_shape(rows: usize, columns: usize) -> String {
    say!("cause-other-shape", rows, columns, boards = boards())
}

fn foreign(error: &Foreign) -> String {
    match error {
        Foreign::Andstatus => say!("cause-andstatus"),
        Foreign::TablebaseAnalysis => say!("cause-tablebase-analysis"),
        Foreign::NextVersion => say!("cause-next-version"),
        Foreign::Link => say!("cause-link"),
        Foreign::Json => say!("cause-json"),
        Foreign::Binary => say!("cause-binary"),
    }
}

fn verse(error: &VerseError) -> String {
    use Record::{Move, StartTile};
    match *error {
        VerseError::NoHeader => say!("cause-no-header"),
        VerseError::Shape { rows, columns } => other_shape(rows as usize, columns as usize),
        VerseError::Fibonacci => say!("cause-fibonacci"),
        VerseError::Several(count) => say!("cause-several-replays", count),
        VerseError::Character { record: Move(number), character } => {
            say!("cause-move-unreadable", number, text = quoted(&character.to_string()))
        }
        VerseError::Tile(Move(number)) => say!("cause-move-odd-tile", number),
        VerseError::OffBoard(Move(number)) => say!("cause-move-off-board", number),
        VerseError::Character { record: StartTile(_), .. }
        | VerseError::Tile(StartTile(_))
        | VerseError::OffBoard(StartTile(_)) => say!("cause-start-unreadable"),
        VerseError::CutShort(_) => say!("cause-cut-short"),
        VerseError::Replay(error) => replay(&error),
    }
}

fn next(error: &NextError) -> String {
    match error {
        NextError::Damaged => say!("cause-next-damaged"),
        NextError::Variant(name) => say!("cause-next-variant", name = quoted(name)),
        NextError::Diagonal => say!("cause-next-diagonal"),
        NextError::LargeTile(number) => say!("cause-move-odd-tile", number = *number),
        NextError::Edited(number) => say!("cause-next-edited", number = *number),
        NextError::Shape { rows, columns } => other_shape(*rows, *columns),
        NextError::Replay(error) => replay(error),
    }
}

fn tablebase(error: &TablebaseError) -> String {
    match *error {
        TablebaseError::Damaged => say!("cause-tablebase-damaged"),
        TablebaseError::Version => say!("cause-tablebase-version"),
        TablebaseError::Mismatch(number) => say!("cause-tablebase-mismatch", number),
    }
}

fn replay(error: &ReplayError) -> String {
    let ReplayError::Move { number, cause } = *error else { return say!("cause-start-unreadable") };
    match cause {
        TurnError::Blocked(way) => say!("cause-move-blocked", number, direction = direction(way)),
        TurnError::SpawnOutside => say!("cause-move-off-board", number),
        TurnError::SpawnOnTile => say!("cause-move-on-tile", number),
    }
}
